export interface TreeFile {
  kind: 'file';
  size: number;
  /** Called only when a script opens the file, so a large workspace costs no more than its listing. */
  read(): Uint8Array;
  executable: boolean;
  modifiedAt: number;
}

export type TreeEntry = TreeFile | { kind: 'folder' } | { kind: 'link'; target: string };

/** All that an engine sees, by absolute path. An engine replaces entries and never alters one. */
export type FileTree = Map<string, TreeEntry>;

/** A difference between two trees. The path is relative to the folder that was compared. */
export type FileChange = { path: string } & (
  | { kind: 'file'; bytes: Uint8Array; executable: boolean }
  | { kind: 'link'; target: string }
  | { kind: 'folder' | 'removed' }
);

/** A file for a `FileTree`. */
export function treeFile(bytes: Uint8Array, { executable = false, modifiedAt = Date.now() } = {}): TreeFile {
  return { kind: 'file', size: bytes.length, read: () => bytes, executable, modifiedAt };
}

/** Adds an entry and the folders above it. */
export function addEntry(tree: FileTree, path: string, entry: TreeEntry): void {
  const parent = path.slice(0, path.lastIndexOf('/'));
  if (parent !== '' && !tree.has(parent)) addEntry(tree, parent, { kind: 'folder' });
  tree.set(path, entry);
}

/** What became different below `folder`: first the removals, a folder's after those of its contents. */
export function treeChanges(before: FileTree, after: FileTree, folder: string): FileChange[] {
  const prefix = `${folder}/`;
  const changes: FileChange[] = [];
  for (const [path, { kind }] of before) {
    if (path.startsWith(prefix) && after.get(path)?.kind !== kind) {
      changes.push({ path: path.slice(prefix.length), kind: 'removed' });
    }
  }
  changes.sort((a, b) => b.path.length - a.path.length);
  for (const [fullPath, entry] of after) {
    if (!fullPath.startsWith(prefix)) continue;
    const path = fullPath.slice(prefix.length);
    const previous = before.get(fullPath);
    if (entry.kind === 'folder' && previous?.kind !== 'folder') changes.push({ path, kind: 'folder' });
    if (entry.kind === 'link' && entry !== previous) changes.push({ path, ...entry });
    if (entry.kind === 'file' && entry !== previous) {
      changes.push({ path, kind: 'file', bytes: entry.read(), executable: entry.executable });
    }
  }
  return changes;
}
