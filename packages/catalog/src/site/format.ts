import { cleanRelativePath, isRecord, SkillhelmError } from '@skillhelm/core';
import type { SkillSummary } from '../entries.ts';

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

/** A content file's name on a site. It is neutral, so that no host rewrites Markdown, hides dot files or serves HTML as a page. */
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
