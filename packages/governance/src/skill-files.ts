import { joinPath, listSkillFiles, type Folder, type OpenedSkill } from '@skillhelm/core';

export async function readFiles(skill: Pick<OpenedSkill, 'folder'> | undefined): Promise<Map<string, Uint8Array>> {
  const contents = new Map<string, Uint8Array>();
  if (!skill) return contents;
  const { folder } = skill;
  for (const { path } of await listSkillFiles(folder, { skillFiles: Infinity, skillBytes: Infinity })) {
    contents.set(path, await folder.files.read(joinPath(folder.path, path)));
  }
  return contents;
}

/** Copies the files that `keep` chooses. Programs stay executable. */
export async function copyFiles(
  { folder }: Pick<OpenedSkill, 'folder'>,
  to: Folder,
  keep: (path: string) => boolean,
): Promise<void> {
  for (const { path, executable } of await listSkillFiles(folder, { skillFiles: Infinity, skillBytes: Infinity })) {
    if (!keep(path)) continue;
    await to.files.write(joinPath(to.path, path), await folder.files.read(joinPath(folder.path, path)), { executable });
  }
}

/** `undefined` for a binary file. A script or a Markdown file is text whatever it holds, so that a NUL cannot hide it. */
export function asText(path: string, bytes: Uint8Array = new Uint8Array()): string | undefined {
  const hasShebang = bytes[0] === 0x23 && bytes[1] === 0x21;
  const isBinary = !hasShebang && !/\.(md|py|sh|bash|[cm]?[jt]s)$/i.test(path) && bytes.includes(0);
  return isBinary ? undefined : new TextDecoder().decode(bytes);
}
