import { baseName, compareText, joinPath, type FileEntry } from '@skillhelm/core';
import { ignoreFilesAbove, isIgnored, withIgnoreFile, type IgnoreFiles } from './gitignore.ts';
import { absent, accessAt, type FileScope, type Location } from './locate.ts';
import { createMatcher, globPattern, yieldToHost } from './matcher.ts';

export interface Entry extends Pick<Location, 'shown' | 'real'> {
  kind: FileEntry['kind'];
}

interface Folder {
  /** Relative to the start. */
  path: string;
  ignoreFiles: IgnoreFiles;
}

export const walkProperties = {
  path: { type: 'string', description: 'A folder. By default, the workspace.' },
  glob: { type: 'string', maxLength: 1000, description: 'Only paths like this: *.py, src/**/*.{js,ts}' },
};

const unopenedNames = ['.git', 'node_modules', '__pycache__', '.venv'];
const systemFolders = ['/proc', '/sys', '/dev'];
// How many requests to the sandbox are under way at once.
const batchSize = 256;

async function listFolder(scope: FileScope, start: Location, folder: Folder): Promise<(Entry & Folder)[]> {
  const real = joinPath(start.real, folder.path);
  const listing = await scope.files.list(real);
  const hasRules = listing.some(({ name, kind }) => name === '.gitignore' && kind === 'file');
  const ignoreFiles = hasRules ? await withIgnoreFile(scope, real, folder.ignoreFiles) : folder.ignoreFiles;
  return listing
    .sort((a, b) => compareText(a.name, b.name))
    .map(({ name, kind }) => {
      const path = joinPath(folder.path, name);
      return { path, shown: joinPath(start.shown, path), real: joinPath(real, name), kind, ignoreFiles };
    });
}

/** The entries of several folders, less the hidden ones. */
async function listFolders(
  scope: FileScope,
  start: Location,
  folders: readonly Folder[],
  skipped: string[],
): Promise<(Entry & Folder)[]> {
  const listings = await Promise.all(
    folders.map((folder) => {
      const listing = listFolder(scope, start, folder);
      return folder.path === '.' ? listing : listing.catch(absent);
    }),
  );
  const entries = folders.flatMap(({ path }, place) => {
    if (!listings[place]) skipped.push(joinPath(start.shown, path));
    return listings[place] ?? [];
  });
  // Asked together, since a guard may look at the whole folder for each round of questions.
  const access = await Promise.all(entries.map(({ real }) => accessAt(scope, real)));
  return entries.filter((_, place) => access[place] !== 'hidden');
}

/**
 * What is below `start`, or `start` itself if it is a file, in batches. Breadth first, so that a result that is cut still
 * has the top of the tree. Links are not followed, and the folders that stay shut are added to `skipped`.
 * So are the files that Git ignores, unless there is a glob, which then decides alone.
 */
export async function* walk(scope: FileScope, start: Location, glob = '', skipped: string[]): AsyncGenerator<Entry[]> {
  if (start.info?.kind === 'file') return yield [{ ...start, kind: 'file' }];
  const { signal } = scope.run;
  const match = createMatcher(glob && globPattern(glob), signal);
  const fits = async (path: string): Promise<boolean> => (await match(path)) >= 0;
  const folders: Folder[] = [{ path: '.', ignoreFiles: await ignoreFilesAbove(scope, start) }];
  while (folders.length > 0) {
    const found: Entry[] = [];
    for (const entry of await listFolders(scope, start, folders.splice(0, batchSize), skipped)) {
      const { path, shown, real, kind, ignoreFiles } = entry;
      const isFolder = kind === 'folder';
      const ignored = (isFolder || glob === '') && (await isIgnored(ignoreFiles, real, isFolder));
      if (ignored && !isFolder) {
        skipped.push(`${shown} (in .gitignore)`);
        continue;
      }
      // Models write a glob from the folder that they named, from the workspace's top, or from the root.
      if ((await fits(path)) || (await fits(glob.startsWith('/') ? real : shown))) found.push(entry);
      if (!isFolder) continue;
      const name = baseName(path);
      const isShut = (ignored || unopenedNames.includes(name)) && !glob.split('/').includes(name);
      if (isShut || systemFolders.includes(real)) skipped.push(shown);
      else folders.push({ path, ignoreFiles: ignored ? [] : ignoreFiles });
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
