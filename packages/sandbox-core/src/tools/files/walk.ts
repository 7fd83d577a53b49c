import type { FileEntry } from '@skillhelm/core';
import { compareText, joinPath } from '@skillhelm/core/internal';
import { absent } from './find.ts';
import { accessAt, type FileScope, type Location } from './locate.ts';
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
const millisecondsPerTurn = 20;

/**
 * What is below `start`, or `start` itself if it is a file. Breadth first, so that a result that is cut still has the
 * top of the tree. Links are not followed, hidden paths are left out, and folders that stay shut are added to `skipped`.
 */
export async function* walk(scope: FileScope, start: Location, glob = '', skipped: string[]): AsyncGenerator<Entry> {
  if (start.info?.kind === 'file') return yield { ...start, kind: 'file' };
  const { signal } = scope.run;
  const match = createMatcher(glob && globPattern(glob), signal);
  let lastYield = Date.now();
  const folders = ['.'];
  for (const folder of folders) {
    const listing = scope.files.list(joinPath(start.real, folder));
    const entries = await (folder === '.' ? listing : listing.catch(absent));
    if (!entries) skipped.push(joinPath(start.shown, folder));
    for (const { name, kind } of entries?.sort((a, b) => compareText(a.name, b.name)) ?? []) {
      if (Date.now() - lastYield > millisecondsPerTurn) {
        await yieldToHost(signal);
        lastYield = Date.now();
      }
      const path = joinPath(folder, name);
      const entry = { shown: joinPath(start.shown, path), real: joinPath(start.real, path), kind };
      if ((await accessAt(scope, entry.real)) === 'hidden') continue;
      // Models write a glob from the folder that they named, from the workspace's top, or from the root.
      for (const spelling of new Set([path, entry.shown, entry.real].slice(0, glob.startsWith('/') ? 3 : 2))) {
        if ((await match(spelling)) < 0) continue;
        yield entry;
        break;
      }
      if (kind !== 'folder') continue;
      const isShut = unopenedNames.includes(name) && !glob.split('/').includes(name);
      if (isShut || systemFolders.includes(entry.real)) skipped.push(entry.shown);
      else folders.push(path);
    }
  }
}

/** The `note` of a result, if there is anything to say. */
export function noteOn(skipped: readonly string[], ...others: (string | false)[]): { note?: string } {
  const more = skipped.length > 5 ? ` and ${skipped.length - 5} more` : '';
  const notes = [...others, skipped.length > 0 && `Not opened: ${skipped.slice(0, 5).join(', ')}${more}.`];
  const note = notes.filter(Boolean).join(' ');
  return note ? { note } : {};
}
