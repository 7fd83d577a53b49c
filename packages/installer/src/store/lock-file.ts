import { compareText, isRecord, joinPath, SkillhelmError, type Folder } from '@skillhelm/core';
import { parseManifest, someOf } from '../contents.ts';
import { formatJson, parseVersioned, readIfThere, type Invalid } from '../documents.ts';
import { folderNameFor, lockFileName } from '../names.ts';
import { storedSource } from '../sources/credentials.ts';
import { checkSource } from '../sources/parse.ts';
import type { LockedSkill } from '../types.ts';

/** A lock file's entries, by the name of each skill's folder. */
export type Lock = Map<string, LockedSkill>;

const optionalText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

function sourceOf(entry: Record<string, unknown>, invalid: Invalid): LockedSkill['source'] {
  try {
    return checkSource(entry.source);
  } catch (error) {
    throw invalid(`has an unusable "source" (${(error as Error).message.replace(/\.$/, '')})`);
  }
}

function parseEntry(folder: string, entry: unknown, invalid: Invalid): LockedSkill {
  if (!isRecord(entry)) throw invalid('is not an object');
  const manifest = parseManifest(entry, invalid);
  // A lock file may come with a cloned repository, and its keys become paths that are written and removed.
  if (folder !== folderNameFor(manifest.name)) throw invalid(`is not the folder of a skill named ${manifest.name}`);
  return {
    ...manifest,
    source: sourceOf(entry, invalid),
    resolved: optionalText(entry.resolved),
    path: optionalText(entry.path) ?? '.',
    aliasOf: optionalText(entry.aliasOf),
    signer: optionalText(entry.signer),
  };
}

export function parseLock(bytes: Uint8Array, path: string): Lock {
  const invalid = (reason: string): SkillhelmError =>
    new SkillhelmError('LOCK_INVALID', `${path} ${reason}.`, {
      remedy: 'Fix it, or take it back from version control. Nothing was changed.',
    });
  const { skills } = parseVersioned(bytes, path, invalid);
  if (!isRecord(skills)) throw invalid('has no "skills" object');
  return new Map(
    Object.entries(skills).map(([folder, entry]) => [
      folder,
      parseEntry(folder, entry, (reason) => invalid(`has an entry ${JSON.stringify(folder)} that ${reason}`)),
    ]),
  );
}

/** Serializes a lock file. It holds no time and no order of events, so the same skills give the same text everywhere. */
export function formatLock(lock: Lock): string {
  const skills = [...lock]
    .sort(([a], [b]) => compareText(a, b))
    .map(([folder, { name, aliasOf, source, resolved, path, signer, digest, files, executables }]) => [
      folder,
      { name, aliasOf, source: storedSource(source), resolved, path, signer, digest, files, executables },
    ]);
  return formatJson({ version: 1, skills: Object.fromEntries(skills) });
}

/** Reads the lock file. The result is empty if there is none. */
export async function readLock({ files, path: dir }: Folder): Promise<Lock> {
  const path = joinPath(dir, lockFileName);
  const bytes = await readIfThere(files, path);
  return bytes ? parseLock(bytes, path) : new Map();
}

/** The named entries, or all of them. */
export function pickLocked(lock: Lock, names: readonly string[] = []): LockedSkill[] {
  if (names.length === 0) return [...lock.values()].sort((a, b) => compareText(a.name, b.name));
  return [...new Set(names.map(folderNameFor))].map((folder) => {
    const locked = lock.get(folder);
    if (locked) return locked;
    throw new SkillhelmError('NOT_INSTALLED', `${folder} is not in the lock file.`, {
      remedy: lock.size > 0 ? `Use one of: ${someOf([...lock.keys()], 20)}.` : 'Nothing is installed in this folder.',
    });
  });
}
