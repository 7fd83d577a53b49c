import { isUtf8 } from 'node:buffer';
import { compareText } from '@skillhelm/core';
import { Cursor } from './cursor.ts';
import { isExecuted } from './executed.ts';
import { gitFolderOf } from './git.ts';
import { ownChanges } from './history.ts';
import type { Recorder } from './recorder.ts';
import { readContent, type CheckpointStore } from './store.ts';
import { holdsSame, isSame, parentOf, toEntry, type Change, type Entry } from './tree.ts';

/** What a run did to one path. */
export interface FileChange {
  /** Relative to the workspace. A folder is listed only if it is empty, changed its mode, or stands for what it holds. */
  path: string;
  change: 'added' | 'modified' | 'removed';
  kind: 'file' | 'folder' | 'link' | 'special';
  /** A person's tools are likely to run it: a manifest, a build file, a script or an installed package. */
  executed: boolean;
  /** Whether undo can take the change back. */
  covered: boolean;
  /** In octal, if it changed. */
  mode?: { from: string; to: string };
  /** A unified diff, for links and for text of up to 1 MiB. */
  patch?: string;
}

const largestText = 1024 * 1024;
const patchPatienceMs = 1000;
const mostNamedInside = 20;
// File times lag behind the clock by up to a tick of the kernel's.
const clockLagMs = 10;

/** What the run touched in the folders that checkpoints leave out, going by file times. */
export async function touchedInside(
  { root, tree, checkpoints }: Pick<Recorder, 'root' | 'tree' | 'checkpoints'>,
  from: number,
): Promise<{ folder: string; files: string[] }[]> {
  const spans = checkpoints.flatMap(({ next, at }, index) =>
    next === 'run' && index + 1 >= from
      ? { start: at - clockLagMs, end: (checkpoints[index + 1]?.at ?? Infinity) + 1 }
      : [],
  );
  const found: { folder: string; files: string[] }[] = [];
  using cursor = new Cursor(root);
  for (const [folder, { kind, omitted }] of spans.length > 0 ? tree.entries() : []) {
    if (kind !== 'folder' || (omitted !== 'installed' && omitted !== 'cache')) continue;
    const files: string[] = [];
    const pending = [folder];
    let isTouched = false;
    for (let path = pending.pop(); path !== undefined && files.length <= mostNamedInside; path = pending.pop()) {
      try {
        const stats = cursor.stat(path);
        const isRuns = stats && spans.some(({ start, end }) => stats.ctimeMs >= start && stats.ctimeMs <= end);
        // Python fills these, and Vite and others theirs, whenever they run. The folder above one is touched with it.
        if (!stats || (omitted === 'installed' && /\/(__pycache__|\.cache|\.vite|\.vite-temp)$/.test(path))) continue;
        const names = stats.isDirectory() ? cursor.list(path) : [];
        for (const name of names) pending.push(`${path}/${name}`);
        // Of a cache only what will be run is worth a mention: a program can mark any folder of its own as one.
        if (omitted === 'cache' && (stats.isDirectory() || !isExecuted(path, toEntry(stats)))) continue;
        if (isRuns && !stats.isDirectory()) files.push(path);
        isTouched ||= !!isRuns && !names.some((name) => /^(__pycache__|\.cache|\.vite|\.vite-temp)$/.test(name));
      } catch {
        // What cannot be read cannot be pointed out.
      }
      if (cursor.isDue()) await cursor.pause();
    }
    if (isTouched) found.push({ folder, files: files.length > mostNamedInside ? [] : files });
  }
  return found;
}

async function textOf(store: CheckpointStore, entry: Entry | undefined): Promise<string | undefined> {
  if (!entry || (entry.kind === 'folder' && !entry.omitted)) return '';
  if (entry.target !== undefined) return entry.target.toWellFormed();
  if (!entry.content || entry.size > largestText || !store.has(entry.content)) return undefined;
  const bytes = await readContent(store, entry);
  return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
}

async function patchOf(store: CheckpointStore, { path, before, after }: Change): Promise<string | undefined> {
  const [old, text] = [await textOf(store, before), await textOf(store, after)];
  if (old === undefined || text === undefined || old === text) return undefined;
  const { createTwoFilesPatch, FILE_HEADERS_ONLY } = await import('diff');
  function label(side: string, entry: Entry | undefined): string {
    const name = `${side}/${path.toWellFormed()}`;
    if (!entry) return '/dev/null';
    return /["\\\p{Cc}]/u.test(name) ? JSON.stringify(name) : name;
  }
  const options = { context: 3, timeout: patchPatienceMs, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(label('a', before), label('b', after), old, text, undefined, undefined, options);
}

function changeOf({ before, after }: Change): FileChange['change'] {
  if (!before) return 'added';
  return after ? 'modified' : 'removed';
}

/** What the run changed, net of its undos, from the checkpoint with this index on. */
export async function diffFrom(
  recorder: Pick<Recorder, 'root' | 'tree' | 'checkpoints' | 'store'>,
  from: number,
  withPatches: boolean,
): Promise<FileChange[]> {
  const { store } = recorder;
  const own = [...ownChanges(recorder.checkpoints, from).values()].filter(
    ({ before, after }) => !isSame(before, after),
  );
  const holders = new Set(own.map(({ path }) => parentOf(path)));
  const files = new Map<string, FileChange>();
  for (const net of own) {
    const { path, before, after } = net;
    const entry = after ?? before;
    if (!entry || entry.omitted === 'cache' || (before?.omitted === 'hidden' && after)) continue;
    const repository = gitFolderOf(path);
    if (repository) {
      const change = path === repository ? changeOf(net) : (files.get(repository)?.change ?? 'modified');
      const summary = { path: repository.toWellFormed(), change, executed: false, covered: true };
      // Reading a repository may refresh its index.
      if (!path.endsWith('/index')) files.set(repository, { ...summary, kind: 'folder' });
      continue;
    }
    const hasNewMode = before?.kind === after?.kind && before?.mode !== after?.mode;
    if (entry.kind === 'folder' && holders.has(path) && !(before && after)) continue;
    const patch = withPatches ? await patchOf(store, net) : undefined;
    const isHeld = !before || (before.content ? store.has(before.content) : !before.omitted);
    files.set(path, {
      path: path.toWellFormed(),
      change: changeOf(net),
      kind: entry.kind,
      executed: after !== undefined && isExecuted(path, after),
      covered: (isHeld || (!!after && holdsSame(before, after))) && after?.omitted !== 'hidden',
      ...(hasNewMode && before && after && { mode: { from: before.mode.toString(8), to: after.mode.toString(8) } }),
      ...(patch !== undefined && { patch }),
    });
  }
  for (const { folder, files: inside } of await touchedInside(recorder, from)) {
    if (files.has(folder)) continue;
    const touched = { change: 'modified', executed: true, covered: false } as const;
    if (inside.length === 0) files.set(folder, { path: folder.toWellFormed(), kind: 'folder', ...touched });
    for (const path of inside) files.set(path, { path: path.toWellFormed(), kind: 'file', ...touched });
  }
  return [...files.values()].sort((a, b) => compareText(a.path, b.path));
}
