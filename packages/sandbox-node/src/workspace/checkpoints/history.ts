// Questions about a list of checkpoints.
import type { Checkpoint } from './store.ts';
import { isSame, isSameWithLinks, Tree, type Change } from './tree.ts';

export interface NetChange extends Change {
  /** Someone else changed the path between two changes of these, so `before` is their version. */
  overtaken?: true;
}

/** For each path that the checkpoints changed, how it was before the first change and after the last. */
export function netChanges(checkpoints: readonly Checkpoint[]): Map<string, NetChange> {
  const net = new Map<string, NetChange>();
  for (const { changes } of checkpoints) {
    for (const { path, before, after } of changes) {
      const isGuards = (!before && after?.placeholder) || (!after && before?.placeholder);
      if (isGuards || isSameWithLinks(before, after)) continue;
      const earlier = net.get(path);
      if (earlier && isSame(earlier.after, before)) earlier.after = after;
      else
        net.set(path, { path, before, after, ...(earlier && !isSame(earlier.before, before) && { overtaken: true }) });
    }
  }
  return net;
}

/** The net changes of the run and of its undos, from the checkpoint with this index on. */
export function ownChanges(checkpoints: readonly Checkpoint[], from: number): Map<string, NetChange> {
  return netChanges(checkpoints.slice(from).filter(({ by }) => by !== 'outside'));
}

/** The index of the first checkpoint with changes that came after this revision. The first of all has none. */
export function indexAfter(checkpoints: readonly Checkpoint[], revision: number): number {
  return Math.max(1, checkpoints.findLastIndex((checkpoint) => (checkpoint.revision ?? Infinity) < revision) + 1);
}

/** The workspace before the checkpoint with this index. */
export function treeBefore(checkpoints: readonly Checkpoint[], index: number): Tree {
  const tree = new Tree();
  for (const { changes } of checkpoints.slice(0, index)) for (const { path, after } of changes) tree.set(path, after);
  return tree;
}

/** A turn that only ran a program may still have left a cache, or have refreshed Git's index. */
function isWorthUndoing({ path, before, after }: Change): boolean {
  const entry = after ?? before;
  const isIncidental = entry?.omitted === 'cache' || before?.omitted === 'hidden' || path.endsWith('.git/index');
  return !isIncidental && !isSame(before, after);
}

export interface UndoState {
  /** The revision of the run's latest change that stands. */
  latest?: number;
  /** The index from which to undo in order to take back the latest undo. */
  redoFrom?: number;
  /** That undo was cut off. */
  unfinished?: boolean;
}

/** Undo and redo step through the run's changes as an editor's do. */
export function undoState(checkpoints: readonly Checkpoint[]): UndoState {
  const before: UndoState[] = [];
  let state: UndoState = {};
  for (const [index, checkpoint] of checkpoints.entries()) {
    const { by, revision, undo } = checkpoint;
    before.push(state);
    if (by === 'run' && [...netChanges([checkpoint]).values()].some(isWorthUndoing)) state = { latest: revision };
    if (undo && by === 'undo') {
      const target = before[undo.from] ?? {};
      state = undo.redo ? target : { latest: target.latest, redoFrom: state.redoFrom };
    } else if (undo && !undo.redo && !state.unfinished) {
      state = { latest: state.latest, redoFrom: index, unfinished: true };
    }
  }
  return state;
}

/** Whether an undo that stands took back the checkpoint with this index, and whether a redo would bring it back. */
export function undoneState(checkpoints: readonly Checkpoint[], index: number): { canRedo: boolean } | undefined {
  // For each checkpoint, the indices of the undos in force that cover `index`.
  const before: number[][] = [];
  let undos: number[] = [];
  for (const [place, { by, undo }] of checkpoints.entries()) {
    before.push(undos);
    if (!undo || by !== 'undo') continue;
    if (undo.redo) undos = before[undo.from] ?? [];
    else if (undo.from <= index && index < place) undos = [...undos, place];
  }
  const [first] = undos;
  if (first === undefined) return undefined;
  return { canRedo: (undoState(checkpoints).redoFrom ?? Infinity) < first };
}
