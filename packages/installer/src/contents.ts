import {
  isSkillhelmError,
  listSkillFiles,
  SkillhelmError,
  type Diagnostic,
  type FileEntry,
  type Folder,
  type Limits,
  type SkillFile,
} from '@skillhelm/core';
import { combineDigests, isInside, isRecord, joinPath, sha256 } from '@skillhelm/core/internal';
import { mapConcurrently } from './concurrency.ts';
import type { Invalid } from './documents.ts';
import { assertDistinctPaths } from './names.ts';
import type { SkillManifest } from './types.ts';

export interface ContentFile {
  path: string;
  bytes: Uint8Array;
  executable: boolean;
}

export interface Contents {
  files: ContentFile[];
  diagnostics: Diagnostic[];
}

/**
 * A skill's files, and its links, since the walk passes over bad ones in silence. Both are relative to the real `root`.
 * `except` is the real path of a file or folder to leave out.
 */
export async function listWithLinks(
  { files, path }: Folder,
  limits: Pick<Limits, 'skillFiles' | 'skillBytes'>,
  except?: string,
): Promise<{ root: string; listed: SkillFile[]; links: string[] }> {
  const root = (await files.realPath?.(path)) ?? path;
  const links: string[] = [];

  async function list(folder: string): Promise<FileEntry[]> {
    const all = folder === except ? [] : await files.list(folder);
    const entries = all.filter(({ name }) => joinPath(folder, name) !== except);
    for (const { name, kind } of entries) {
      if (kind === 'link' && name !== 'node_modules') links.push(joinPath(folder, name).slice(root.length + 1));
    }
    return entries;
  }

  return { root, listed: await listSkillFiles({ files: { ...files, list }, path: root }, limits), links };
}

/**
 * Reads a skill into memory, so that what is checked is what is written. A link within the skill becomes a copy;
 * one that leaves it is refused.
 */
export async function readContents(folder: Folder, limits: Limits, except?: string): Promise<Contents> {
  const { files } = folder;
  const { root, listed, links } = await listWithLinks(folder, limits, except);
  const diagnostics: Diagnostic[] = [];
  for (const link of links) diagnostics.push(...(await checkLink({ files, path: root }, link)));
  assertDistinctPaths(listed.map((file) => file.path));

  return {
    diagnostics,
    files: await mapConcurrently(listed, async (file) => ({
      path: file.path.normalize('NFC'),
      bytes: await files.read(joinPath(root, file.path), { length: file.size }),
      executable: file.executable,
    })),
  };
}

async function checkLink({ files, path: root }: Folder, path: string): Promise<Diagnostic[]> {
  const link = joinPath(root, path);
  try {
    if (isInside(root, (await files.realPath?.(link)) ?? link)) return [];
  } catch (error) {
    if (isSkillhelmError(error, 'FILE_NOT_FOUND')) {
      const message = `The link ${path} leads nowhere, and is left out.`;
      return [{ code: 'LINK_DANGLING', severity: 'warning', message, remedy: 'Mend it at the source.', path }];
    }
    if (!isSkillhelmError(error, 'PATH_OUTSIDE')) throw error;
  }
  throw new SkillhelmError('PATH_OUTSIDE', `The link ${JSON.stringify(link)} leads outside its skill.`, {
    remedy: 'Replace the link with a copy at the source, or leave that skill out.',
  });
}

export async function describeContents(name: string, files: readonly ContentFile[]): Promise<SkillManifest> {
  const digests = await Promise.all(files.map(async ({ path, bytes }) => ({ path, digest: await sha256(bytes) })));
  return {
    name,
    digest: await combineDigests(digests),
    files: Object.fromEntries(digests.map(({ path, digest }) => [path, digest])),
    executables: files.filter((file) => file.executable).map((file) => file.path),
  };
}

export function withExecutables(files: readonly ContentFile[], { executables }: SkillManifest): ContentFile[] {
  const paths = new Set(executables);
  return files.map((file) => ({ ...file, executable: paths.has(file.path) }));
}

export const isDigest = (value: unknown): value is string =>
  typeof value === 'string' && /^sha256:[\da-f]{64}$/.test(value);

export function parseManifest(entry: Record<string, unknown>, invalid: Invalid): SkillManifest {
  const { name, digest, files, executables = [] } = entry;
  if (typeof name !== 'string' || name === '') throw invalid('has no "name"');
  if (!isDigest(digest)) throw invalid('has no sha256 "digest"');
  if (!isRecord(files) || !Object.values(files).every(isDigest)) throw invalid('lacks a sha256 digest for each file');
  if (!Array.isArray(executables) || !executables.every((path) => typeof path === 'string')) {
    throw invalid('has "executables" that are not a list of paths');
  }
  return { name, digest, files: files as Record<string, string>, executables };
}

/** The paths that are missing from one of the two, or have another digest there. */
export function differingFiles(expected: Record<string, string>, actual: Record<string, string>): string[] {
  const paths = new Set([...Object.keys(expected), ...Object.keys(actual)]);
  return [...paths].filter((path) => expected[path] !== actual[path]).sort();
}

/** Every folder that holds one of these files, however deep, with `.` for the top. */
export function foldersOf(files: Record<string, string>): Set<string> {
  const folders = new Set(['.']);
  for (const file of Object.keys(files)) {
    for (let end = file.indexOf('/'); end !== -1; end = file.indexOf('/', end + 1)) folders.add(file.slice(0, end));
  }
  return folders;
}

export function digestMismatch(message: string, remedy: string): SkillhelmError {
  return new SkillhelmError('DIGEST_MISMATCH', message, { remedy });
}

/** "a, b, c and 12 more". */
export function someOf(items: readonly string[], shown = 5): string {
  const rest = items.length > shown ? ` and ${items.length - shown} more` : '';
  return items.slice(0, shown).join(', ') + rest;
}
