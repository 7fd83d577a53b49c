import type { FileEntry } from '@skillhelm/core';
import { baseName, compareText, joinPath } from '@skillhelm/core/internal';
import { absent, accessAt, type FileScope, type Location } from './locate.ts';
import { createMatcher, globPattern, yieldToHost } from './matcher.ts';

export interface Entry extends Pick<Location, 'shown' | 'real'> {
  kind: FileEntry['kind'];
}

export const walkProperties = {
  path: { type: 'string', description: 'A folder. By default, the workspace.' },
  glob: { type: 'string', maxLength: 1000, description: 'Only paths like this: *.py, src/**/*.{js,ts}' },
};

const unopenedNames = ['.git', 'node_modules', '__pycache__', '.venv'];
const systemFolders = ['/proc', '/sys', '/dev'];
// How many requests to the sandbox are under way at once.
const batchSize = 64;

/** The entries of several folders, less the hidden ones. Each `path` is relative to `start`. */
async function listFolders(
  scope: FileScope,
  start: Location,
  folders: readonly string[],
  skipped: string[],
): Promise<(Entry & { path: string })[]> {
  const listings = await Promise.all(
    folders.map((folder) => {
      const listing = scope.files.list(joinPath(start.real, folder));
      return folder === '.' ? listing : listing.catch(absent);
    }),
  );
  const entries = folders.flatMap((folder, place) => {
    if (!listings[place]) skipped.push(joinPath(start.shown, folder));
    return (listings[place] ?? [])
      .sort((a, b) => compareText(a.name, b.name))
      .map(({ name, kind }) => {
        const path = joinPath(folder, name);
        return { path, shown: joinPath(start.shown, path), real: joinPath(start.real, path), kind };
      });
  });
  // Asked together, since a guard may look at the whole folder for each round of questions.
  const access = await Promise.all(entries.map(({ real }) => accessAt(scope, real)));
  return entries.filter((_, place) => access[place] !== 'hidden');
}

/**
 * What is below `start`, or `start` itself if it is a file, in batches. Breadth first, so that a result that is cut still
 * has the top of the tree. Links are not followed, and the folders that stay shut are added to `skipped`.
 */
export async function* walk(scope: FileScope, start: Location, glob = '', skipped: string[]): AsyncGenerator<Entry[]> {
  if (start.info?.kind === 'file') return yield [{ ...start, kind: 'file' }];
  const { signal } = scope.run;
  const match = createMatcher(glob && globPattern(glob), signal);
  const fits = async (path: string): Promise<boolean> => (await match(path)) >= 0;
  const folders = ['.'];
  while (folders.length > 0) {
    const found: Entry[] = [];
    for (const entry of await listFolders(scope, start, folders.splice(0, batchSize), skipped)) {
      const { path, shown, real, kind } = entry;
      // Models write a glob from the folder that they named, from the workspace's top, or from the root.
      if ((await fits(path)) || (await fits(glob.startsWith('/') ? real : shown))) found.push(entry);
      if (kind !== 'folder') continue;
      const name = baseName(path);
      const isShut = unopenedNames.includes(name) && !glob.split('/').includes(name);
      if (isShut || systemFolders.includes(real)) skipped.push(shown);
      else folders.push(path);
    }
    do {
      yield found.splice(0, batchSize);
      await yieldToHost(signal);
    } while (found.length > 0);
  }
}

/** The `note` of a result, if there is anything to say. */
export function noteOn(skipped: readonly string[], ...others: (string | false)[]): { note?: string } {
  const more = skipped.length > 5 ? ` and ${skipped.length - 5} more` : '';
  const notes = [...others, skipped.length > 0 && `Not opened: ${skipped.slice(0, 5).join(', ')}${more}.`];
  const note = notes.filter(Boolean).join(' ');
  return note ? { note } : {};
}
