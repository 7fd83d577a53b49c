import { fileSha256Hex, sha256Hex } from '#sha256';
import { toBytes } from './bytes.ts';
import { joinPath } from './files/paths.ts';
import type { Files, Folder } from './files/port.ts';
import { listSkillFiles, type SkillSizeLimits } from './files/walk.ts';
import { compareText } from './json.ts';

/** `sha256:` and 64 hexadecimal digits. */
export async function sha256(content: string | Uint8Array): Promise<string> {
  return `sha256:${await sha256Hex(toBytes(content))}`;
}

/** The `sha256` of a file. Node holds one chunk of it at a time. */
export async function digestFile(files: Files, path: string): Promise<string> {
  return `sha256:${await fileSha256Hex(files, path)}`;
}

export interface FileDigest {
  path: string;
  digest: string;
}

/**
 * The one digest of a skill, which runs, grants, lock files and versions all store, so its recipe never changes.
 * It leaves out the execute bit and the Unicode form of names, which differ between systems.
 */
export function combineDigests(files: readonly FileDigest[]): Promise<string> {
  const pairs = files.map(({ path, digest }) => [path.normalize('NFC'), digest] as const);
  return sha256(JSON.stringify(pairs.sort(([a], [b]) => compareText(a, b))));
}

/** The digest that names a version of a skill, and that an approval covers. */
export async function digestSkillFolder(folder: Folder, limits?: SkillSizeLimits): Promise<string> {
  const digests: FileDigest[] = [];
  for (const { path } of await listSkillFiles(folder, limits)) {
    digests.push({ path, digest: await sha256(await folder.files.read(joinPath(folder.path, path))) });
  }
  return combineDigests(digests);
}
