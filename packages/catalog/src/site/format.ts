import { cleanRelativePath, isSecretFile, isRecord, joinPath, sha256, SkillhelmError } from '@skillhelm/core';
import { summarize, type SkillSummary } from '../entries.ts';
import type { Catalog } from '../types.ts';

export interface IndexedFile {
  path: string;
  size: number;
  digest: string;
  executable?: boolean;
}

export interface IndexedSkill extends SkillSummary {
  /** With the `SKILL.md`. */
  files: IndexedFile[];
}

/** All that a listing needs. Each file is fetched by its digest, when it is first read. */
export interface SkillIndex {
  version: 1;
  skills: IndexedSkill[];
}

export const indexFileName = 'index.json';

/** A neutral name, so that no host rewrites a skill's Markdown, hides its dot files or serves its HTML as a page. */
export const contentFileName = (digest: string): string => `${digest.slice('sha256:'.length)}.bin`;

export function invalidIndex(problem: string, remedy = 'Build and publish the skills again.'): SkillhelmError {
  return new SkillhelmError('INDEX_INVALID', `The index of skills ${problem}.`, { remedy });
}

function isIndexedFile(file: unknown): file is IndexedFile {
  if (!isRecord(file) || typeof file.path !== 'string' || typeof file.digest !== 'string') return false;
  const isSized = typeof file.size === 'number' && file.size >= 0;
  return isSized && /^sha256:[0-9a-f]{64}$/.test(file.digest) && cleanRelativePath(file.path) === file.path;
}

export function isIndexedSkill(skill: unknown): skill is IndexedSkill {
  try {
    const { name, description, disableModelInvocation, userInvocable, dependencies, files } = skill as IndexedSkill;
    return (
      Array.isArray(dependencies) &&
      [name, description, ...dependencies].every((text) => typeof text === 'string') &&
      [disableModelInvocation, userInvocable].every((flag) => typeof flag === 'boolean') &&
      files.every(isIndexedFile)
    );
  } catch {
    return false;
  }
}

/** The entries of an index, each still to be checked. */
export function entriesOf(index: unknown): unknown[] {
  if (isRecord(index) && typeof index.version === 'number' && index.version > 1) {
    throw invalidIndex(`has version ${index.version}, and this release reads version 1`, 'Upgrade Skillhelm.');
  }
  if (isRecord(index) && index.version === 1 && Array.isArray(index.skills)) return index.skills;
  throw invalidIndex('lacks its version or its list of skills');
}

/** A catalog's index, and the content of its files by digest. */
export async function indexCatalog(
  catalog: Catalog,
): Promise<{ index: SkillIndex; contents: Map<string, Uint8Array> }> {
  const index: SkillIndex = { version: 1, skills: [] };
  const contents = new Map<string, Uint8Array>();
  for (const entry of catalog.list()) {
    const { skill, folder, files: others } = await catalog.open(entry.name);
    const own = (await folder.files.list(folder.path)).find(
      ({ name }) => /^skill\.md$/i.test(name) && !others.includes(name),
    );
    const files: IndexedFile[] = [];
    for (const path of [own?.name ?? 'SKILL.md', ...others.filter((other) => !isSecretFile(other))]) {
      const bytes = await folder.files.read(joinPath(folder.path, path));
      const executable = (await folder.files.stat(joinPath(folder.path, path)))?.executable;
      const digest = await sha256(bytes);
      contents.set(digest, bytes);
      files.push({ path, size: bytes.length, digest, ...(executable && { executable }) });
    }
    index.skills.push({ ...summarize(skill), files });
  }
  return { index, contents };
}

/** The files of a static site that `siteSource` reads, by name. Put them in one folder of any web host. */
export async function siteFiles(catalog: Catalog): Promise<Map<string, string | Uint8Array>> {
  const { index, contents } = await indexCatalog(catalog);
  const files = new Map<string, string | Uint8Array>([[indexFileName, JSON.stringify(index)]]);
  for (const [digest, bytes] of contents) files.set(contentFileName(digest), bytes);
  return files;
}
