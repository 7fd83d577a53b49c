import {
  combineDigests,
  digestFile,
  joinPath,
  listSkillFiles,
  sha256,
  type FileEntry,
  type Folder,
  type SkillFile,
} from '@skillhelm/core';
import { mapConcurrently } from '../concurrency.ts';
import { differingFiles } from '../contents.ts';
import { decodeText } from '../documents.ts';
import { lockFileName } from '../names.ts';
import type { IntegrityProblem, SkillManifest } from '../types.ts';
import type { InstallFolder } from './work-area.ts';

// What is on the disk is compared whatever its size: the limits were for letting it in.
const unlimited = { skillFiles: Infinity, skillBytes: Infinity };

/** A skill's files, and its links, since the walk passes over bad ones in silence. */
async function listWithLinks({ files, path }: Folder): Promise<{ listed: SkillFile[]; links: string[] }> {
  const root = (await files.realPath?.(path)) ?? path;
  const links: string[] = [];
  async function list(folder: string): Promise<FileEntry[]> {
    const entries = await files.list(folder);
    for (const { name, kind } of entries) {
      if (kind === 'link' && name !== 'node_modules') links.push(joinPath(folder, name).slice(root.length + 1));
    }
    return entries;
  }
  return { listed: await listSkillFiles({ files: { ...files, list }, path: root }, unlimited), links };
}

/**
 * The digest of each file of a folder. `undefined` where there is no folder. No install makes a link, so each is the
 * user's: one that gives no file, as it dangles or leaves the folder, is listed as "link".
 */
export async function digestFiles({ files, path }: Folder): Promise<Record<string, string> | undefined> {
  if ((await files.stat(path))?.kind !== 'folder') return undefined;
  const { listed, links } = await listWithLinks({ files, path });
  const digests = await mapConcurrently(listed, async (file) => [
    file.path.normalize('NFC'),
    await digestFile(files, joinPath(path, file.path)),
  ]);
  return Object.fromEntries([...links.map((link) => [link.normalize('NFC'), 'link']), ...digests]) as Record<
    string,
    string
  >;
}

/** OPFS and Windows have no execute bits, and a mount without them, such as FAT, shows one on every file. */
export async function keepsExecuteBits({ files, path, hasExecuteBits }: InstallFolder): Promise<boolean> {
  return hasExecuteBits === true && !(await files.stat(joinPath(path, lockFileName)))?.executable;
}

/** The files of a folder that are executable and should not be, or the reverse. */
export async function wrongExecuteBits(folder: Folder, executables: readonly string[]): Promise<SkillFile[]> {
  const expected = new Set(executables);
  const listed = await listSkillFiles(folder, unlimited);
  return listed.filter(({ path, executable }) => executable !== expected.has(path.normalize('NFC')));
}

export async function findBitProblems(folder: Folder, manifest: SkillManifest): Promise<IntegrityProblem[]> {
  const { name: skill, executables } = manifest;
  return (await wrongExecuteBits(folder, executables)).map(({ path: file, executable }) => ({
    code: 'EXECUTE_BIT_CHANGED',
    skill,
    file,
    message: `${skill}: ${file} ${executable ? 'was made' : 'is no longer'} executable.`,
  }));
}

async function differsInLineEndings({ files, path }: Folder, file: string, expected?: string): Promise<boolean> {
  const text = await files.read(joinPath(path, file)).then(decodeText, () => '');
  return text.includes('\r\n') && (await sha256(text.replaceAll('\r\n', '\n'))) === expected;
}

/** How a skill's folder differs from its manifest. */
export async function findProblems(folder: Folder, manifest: SkillManifest): Promise<IntegrityProblem[]> {
  const { name: skill, files: expected } = manifest;
  const actual = await digestFiles(folder);
  if (!actual) return [{ code: 'SKILL_MISSING', skill, message: `${skill} is missing.` }];

  const problems = await mapConcurrently(differingFiles(expected, actual), async (file): Promise<IntegrityProblem> => {
    const problem = (code: IntegrityProblem['code'], what: string): IntegrityProblem => ({
      code,
      skill,
      file,
      message: `${skill}: ${file} ${what}.`,
    });
    if (!Object.hasOwn(actual, file)) return problem('FILE_MISSING', 'is missing');
    if (!Object.hasOwn(expected, file)) return problem('FILE_ADDED', 'was added');
    if (!(await differsInLineEndings(folder, file, expected[file]))) return problem('FILE_CHANGED', 'was changed');
    return problem('FILE_CHANGED', 'has Windows line endings (to stop git converting them, mark the folder -text)');
  });
  if (problems.length > 0) return problems;

  const digest = await combineDigests(Object.entries(actual).map(([path, digest]) => ({ path, digest })));
  if (digest === manifest.digest) return [];
  return [{ code: 'FILE_CHANGED', skill, message: `${skill} does not have the digest that the lock file gives.` }];
}
