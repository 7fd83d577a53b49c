import type { RunResult } from '@skillhelm/state-journal';
import { checkTopLevel, workspacePlace } from '@skillhelm/state-journal/internal';
import { diffRun, undoRun, type DiffOptions, type RunDiff, type UndoOptions, type UndoResult } from './changes.ts';
import { forkRun, type ForkHost, type ForkOptions } from './fork.ts';

/** What a runtime on Node can do with the files of its runs. @stable */
export interface WorkspaceMethods {
  /** The working folder of a run. For one that carries its workspace, a new copy of what the journal holds. */
  workspacePath(runId: string): Promise<string>;
  /** What a run changed in its workspace. `{ since: 'turn', patches: false }` gives a turn's summary. @experimental */
  diff(runId: string, options?: DiffOptions): Promise<RunDiff>;
  /** Takes back a run's changes to its workspace. It throws `RUN_BUSY` while the run is at work. @experimental */
  undo(runId: string, options?: UndoOptions): Promise<UndoResult>;
  /** A new run with the conversation and a fresh copy of the workspace, as they were. It executes nothing. @experimental */
  fork(runId: string, options?: ForkOptions): Promise<RunResult>;
}

export function workspaceMethods(host: ForkHost): WorkspaceMethods {
  const { journal, workspaces } = host;

  /** A child has no files of its own. */
  async function topLevel(runId: string): Promise<string> {
    const [first] = await journal.events(runId, { limit: 1 });
    if (first?.type === 'run.started') checkTopLevel(runId, first);
    return runId;
  }

  return {
    workspacePath: async (runId) => workspaces.path(workspacePlace(await journal.read(await topLevel(runId)))),
    diff: async (runId, options) => diffRun(journal, workspaces, await topLevel(runId), options),
    undo: async (runId, options) => undoRun(journal, workspaces, await topLevel(runId), options),
    fork: async (runId, options) => forkRun(host, await topLevel(runId), options),
  };
}
