import type { RunEvent } from '@skillhelm/state-journal';
import type { RunView } from './state.ts';

/** A message of the user's, and the work that followed it. Each number is a revision. */
export interface Turn {
  /** Of the message. As text, it is that item's key. */
  revision: number;
  /** Where a fork has all that came before the turn, and nothing of it. */
  before: number;
  /** Absent while the turn is open. */
  end?: number;
  /** It made a call that can change files. */
  mayHaveWritten: boolean;
}

export type RunMarks = Pick<RunView, 'turns' | 'filesRevision' | 'grantsRevision' | 'undoRevision'>;

export const noMarks: RunMarks = { turns: [], filesRevision: 0, grantsRevision: 0, undoRevision: 0 };

/** Gives a function that takes each stored event. `turns` stays the same array until a turn changes. */
export function createMarks(): (event: RunEvent) => RunMarks {
  const marks = { ...noMarks };
  let before = 1;
  const amend = (change: Partial<Turn>): void => {
    const last = marks.turns.at(-1);
    if (last) marks.turns = marks.turns.with(-1, { ...last, ...change });
  };

  return (event) => {
    const { revision } = event;
    const open = marks.turns.at(-1)?.end === undefined ? marks.turns.at(-1) : undefined;
    switch (event.type) {
      case 'user.message':
        marks.turns = [...marks.turns, { revision, before, mayHaveWritten: false }];
        marks.filesRevision = revision;
        break;
      case 'child.started':
      case 'tool.started':
        if (open?.mayHaveWritten === false && (event.type === 'child.started' || event.effect !== 'read'))
          amend({ mayHaveWritten: true });
        break;
      case 'tool.finished':
        marks.filesRevision = marks.grantsRevision = revision;
        break;
      case 'question.answered':
      case 'grant.lapsed':
        marks.grantsRevision = revision;
        break;
      case 'notice':
        if (event.code === 'WORKSPACE_UNDONE') marks.filesRevision = marks.undoRevision = revision;
        if (event.code === 'WORKSPACE_UNDONE' || event.code === 'RUN_FORKED') before = revision;
        break;
      case 'run.retried':
        amend({ end: undefined });
        break;
      case 'run.completed':
      case 'run.failed':
      case 'run.cancelled':
        if (open) amend({ end: revision });
        before = revision;
        break;
      default:
    }
    return marks;
  };
}
