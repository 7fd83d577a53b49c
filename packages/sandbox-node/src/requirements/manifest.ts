import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isRecord, SkillhelmError } from '@skillhelm/core';

const format = 2;
export const manifestName = 'environment.json';

/** What `prepare` has added to a skill's declared packages. */
export interface Manifest {
  /** What `--with` gave. */
  extras: string[];
  /** The folders, beside the manifest, that hold them. */
  folders: string[];
  /** Format 1 had one folder, which holds what the skill declared then too. */
  holdsDeclared?: boolean;
}

export async function readManifest(folder: string): Promise<Manifest> {
  const path = join(folder, manifestName);
  // It is a cache: a damaged one counts as absent, and the next preparation replaces it.
  const stored: unknown = await (existsSync(path) ? readFile(path, 'utf8').then(JSON.parse) : Promise.resolve()).catch(
    () => {},
  );
  if (!isRecord(stored) || typeof stored.format !== 'number') return { extras: [], folders: [] };
  if (stored.format > format) {
    const message = `${path} has format ${stored.format}; this version reads ${format}.`;
    throw new SkillhelmError('ENVIRONMENT_TOO_NEW', message, { remedy: 'Update Skillhelm.' });
  }
  const texts = (value: unknown): string[] => [value].flat().filter((entry) => typeof entry === 'string');
  const names = texts(stored.format === 1 ? stored.packages : stored.folders);
  const folders = names.filter((name) => /^[\w-]+$/.test(name) && existsSync(join(folder, name)));
  return { extras: texts(stored.extras), folders, holdsDeclared: stored.format === 1 && folders.length > 0 };
}

export async function writeManifest(folder: string, skill: string, { extras, folders }: Manifest): Promise<void> {
  await mkdir(folder, { recursive: true });
  const draft = join(folder, `${randomUUID()}.json`);
  await writeFile(draft, `${JSON.stringify({ format, skill, extras, folders }, null, 2)}\n`);
  await rename(draft, join(folder, manifestName));
}
