/** A path of the host, and where a guest sees it. */
export interface Mount {
  source: string;
  target: string;
}

/** Replaces each folder's `from` path by its `to` path, wherever it stands as a whole path or the start of one. */
export function movePaths(text: string, folders: readonly Mount[], from: keyof Mount, to: keyof Mount): string {
  if (folders.every(({ source, target }) => source === target)) return text;
  // The longest comes first, so that a skill inside the workspace is not taken for a part of it.
  const paths = folders.map((folder) => folder[from]).sort((a, b) => b.length - a.length);
  const choices = paths.map((path) => path.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  const pattern = new RegExp(`(?<![\\w.-])(?:${choices})(?![\\w.-])`, 'g');
  return text.replaceAll(pattern, (path) => folders.find((folder) => folder[from] === path)?.[to] ?? path);
}
