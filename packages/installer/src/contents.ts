import { combineDigests, isRecord, SkillhelmError, type Diagnostic } from '@skillhelm/core';
import type { Invalid } from './documents.ts';
import type { Content } from './spool.ts';
import type { SkillManifest } from './types.ts';

export interface ContentFile {
  path: string;
  content: Content;
  executable: boolean;
}

export interface Contents {
  files: ContentFile[];
  diagnostics: Diagnostic[];
}

export async function describeContents(name: string, files: readonly ContentFile[]): Promise<SkillManifest> {
  const digests = files.map(({ path, content }) => ({ path, digest: content.digest }));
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

/** Shortens a list: "a, b, c and 12 more". */
export function someOf(items: readonly string[], shown = 5): string {
  const rest = items.length > shown ? ` and ${items.length - shown} more` : '';
  return items.slice(0, shown).join(', ') + rest;
}
