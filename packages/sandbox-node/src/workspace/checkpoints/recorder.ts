// Takes the checkpoints of one folder.
import { isSkillhelmError, type Checkpoints, type Limits, type WorkspaceChanges } from '@skillhelm/core';
import { Cursor, errorCode, isGone } from './cursor.ts';
import { heartbeatMs } from './disk-store.ts';
import { gitFolderOf } from './git.ts';
import { netChanges } from './history.ts';
import { sourceOpener } from './source.ts';
import { needsReading, replay, type Author, type Checkpoint, type CheckpointStore } from './store.ts';
import { survey, type SurveyOptions } from './survey.ts';
import { identityOf, isSame, toEntry, type Change, type Entry, type Omission, type Tree } from './tree.ts';

export interface RecorderOptions extends Pick<SurveyOptions, 'lean' | 'guard'> {
  /** Free of links. */
  root: string;
  store: CheckpointStore;
  limits: Pick<Limits, 'checkpointFiles' | 'checkpointFileBytes' | 'checkpointBytes'>;
}

export interface Recorder {
  record: Checkpoints['record'];
  uncovered: Checkpoints['uncovered'];
  readonly root: string;
  readonly guard: RecorderOptions['guard'];
  readonly store: CheckpointStore;
  /** As of the latest checkpoint. */
  readonly tree: Tree;
  readonly checkpoints: readonly Checkpoint[];
  take(mark: Pick<Checkpoint, 'revision' | 'next' | 'untold' | 'undo'>): Promise<void>;
  close(): Promise<void>;
}

// What changes this long after a dead process's last sign of life is not its programs' work, since they end with it.
const afterlifeMs = 4 * heartbeatMs;
const openAttempts = 3;

function toWorkspaceChanges(changes: Iterable<Change>): WorkspaceChanges {
  const isFile = (entry: Entry | undefined): boolean => entry?.kind === 'file' || entry?.kind === 'link';
  const found: WorkspaceChanges = { written: [], removed: [] };
  for (const { path, before, after } of changes) {
    if (isSame(before, after) || (after ?? before)?.omitted === 'hidden' || gitFolderOf(path)) continue;
    if (isFile(after)) found.written.push(path.toWellFormed());
    else if (isFile(before)) found.removed.push(path.toWellFormed());
  }
  return { written: found.written.sort(), removed: found.removed.sort() };
}

/** Stores the content of each file that needs it, and completes its entry. */
async function capture(cursor: Cursor, store: CheckpointStore, changes: Change[], fileBytes: number): Promise<void> {
  const open = sourceOpener(cursor);

  async function read(path: string, planned: Entry): Promise<Entry | undefined> {
    // An editor that saves by renaming may have put another file there.
    for (let attempt = 0; attempt < openAttempts; attempt++) {
      const stats = cursor.stat(path);
      if (!stats) return undefined;
      using source = stats.isFile() ? open(path, stats) : undefined;
      if (!source) continue;
      const entry = toEntry(source.stats);
      if (entry.size > fileBytes) return { ...entry, omitted: 'checkpointFileBytes' };
      return Object.assign(entry, await store.keep(source, path));
    }
    return { ...planned, ctime: 0, omitted: 'unreadable' };
  }

  for (const change of changes) {
    const { path, after } = change;
    if (!needsReading(after)) continue;
    try {
      change.after = await read(path, after);
    } catch (error) {
      if (isSkillhelmError(error)) throw error;
      const isFull = ['ENOSPC', 'EDQUOT', 'EFBIG', 'EROFS'].includes(errorCode(error) ?? '');
      const isRemoved = isGone(error) && !cursor.glance(path);
      change.after = isRemoved ? undefined : { ...after, ctime: 0, omitted: isFull ? 'disk' : 'unreadable' };
    }
    if (cursor.isDue()) await cursor.pause();
  }
}

export async function openRecorder(options: RecorderOptions): Promise<Recorder> {
  const { root, store, limits } = options;
  const { tree, checkpoints } = replay(store.stored);
  const hiddenAt = new Map<string, string>();
  const atRisk = new Map<string, Omission>();
  const reasons: Partial<Record<Omission, string>> = {
    checkpointFiles: `the folder has more files than the limit checkpointFiles (${limits.checkpointFiles})`,
    checkpointFileBytes: `it is larger than the limit checkpointFileBytes (${limits.checkpointFileBytes})`,
    checkpointBytes: `the checkpoints would be larger than the limit checkpointBytes (${limits.checkpointBytes})`,
    disk: 'the disk that holds the checkpoints is too full',
    unreadable: 'it cannot be read',
  };
  let isNewHolder = true;
  let queue: Promise<unknown> = Promise.resolve();

  function put(path: string, entry: Entry | undefined): void {
    tree.set(path, entry);
    if (entry?.omitted && reasons[entry.omitted]) atRisk.set(path, entry.omitted);
    else atRisk.delete(path);
  }

  /** Limits and rules may have changed since another process left these out, so they are judged again. */
  async function takeOver(): Promise<void> {
    const isFirst = checkpoints.length === 0;
    if (isFirst) for (const [path, entry] of await store.seed()) tree.set(path, entry ?? undefined);
    for (const [path, entry] of tree.entries()) {
      if (entry.omitted === 'hidden') hiddenAt.set(identityOf(entry), path);
      if (entry.omitted || (isFirst && entry.kind === 'folder')) put(path, { ...entry, ctime: 0 });
    }
  }

  async function append(checkpoint: Checkpoint): Promise<void> {
    checkpoints.push(checkpoint);
    await store.append(checkpoint, tree);
  }

  const take: Recorder['take'] = async (mark) => {
    if (isNewHolder) await takeOver();
    const last = checkpoints.at(-1);
    const by: Author = last?.next ?? 'outside';
    using cursor = new Cursor(root);
    const { lean, guard } = options;
    const scope = { files: limits.checkpointFiles, lean, guard, hiddenAt, first: !last, working: by !== 'outside' };
    let changes = await survey(cursor, tree, scope);
    store.admit(changes, tree);
    if (changes.length > 0) await capture(cursor, store, changes, limits.checkpointFileBytes);
    for (const { path, after } of changes) put(path, after);
    const wasCutOff = isNewHolder && last && by !== 'outside';
    isNewHolder = false;

    const at = Date.now();
    if (!last) changes = tree.entries().map(([path, after]) => ({ path, before: undefined, after }));
    const isOutOfReach = guard?.takeOutOfReach({ background: by === 'run' && mark.next === 'run' });
    if (!wasCutOff) {
      const others = new Set(by === 'run' ? changes.filter(({ path }) => isOutOfReach?.(path)) : []);
      if (others.size === 0) return await append({ ...mark, at, by, changes });
      const own = changes.filter((change) => !others.has(change));
      await append({ revision: mark.revision, at, by, next: 'outside', untold: true, changes: own });
      return await append({ ...mark, at, by: 'outside', changes: [...others] });
    }

    const diedBy = Math.min(at, (store.aliveAt ?? at) + afterlifeMs);
    // The guard renames what a program planted only after the crash, which moves the change time.
    const changedAt = (path: string, { ctime, mtime }: Entry): number =>
      /\.disabled(-\d+)?$/.test(path) ? mtime : ctime || at;
    const isLater = ({ path, after }: Change): boolean =>
      after !== undefined && after.kind !== 'folder' && changedAt(path, after) > diedBy;
    const own = changes.filter((change) => !isLater(change));
    await append({ revision: last.revision, at: diedBy, by, next: 'outside', untold: true, changes: own });
    await append({ ...mark, at, by: 'outside', changes: changes.filter(isLater) });
  };

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  return {
    root,
    guard: options.guard,
    store,
    tree,
    checkpoints,
    take: (mark) => inTurn(() => take(mark)),
    record: ({ revision, working }) =>
      inTurn(async () => {
        const told = checkpoints.findLastIndex(({ untold }) => !untold);
        await take({ revision, next: working ? 'run' : 'outside' });
        return toWorkspaceChanges(netChanges(checkpoints.slice(Math.max(1, told + 1))).values());
      }),
    async uncovered() {
      await inTurn(async () => isNewHolder && take({ next: 'outside', untold: true }));
      const failure = store.unsaved();
      if (failure) return `Changes cannot be undone: the checkpoint could not be saved (${failure}).`;
      const [path, reason] = atRisk.entries().next().value ?? [];
      if (path === undefined || reason === undefined) return undefined;
      const others = atRisk.size > 1 ? `, nor can ${atRisk.size - 1} more` : '';
      return `Changes to ${JSON.stringify(path.toWellFormed())} cannot be undone, since ${reasons[reason]}${others}.`;
    },
    close: () => inTurn(async () => store.close()),
  };
}
