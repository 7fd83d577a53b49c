import type { Limits } from '@skillhelm/core';
import { checkTopLevel, workspacePlace, type RunResult, type WorkspacePlace } from '@skillhelm/state-journal';
import { diffRun, undoRun, type DiffOptions, type RunDiff, type UndoOptions, type UndoResult } from './changes.ts';
import { forkRun, type ForkHost, type ForkOptions } from './fork.ts';
import { listWorkspace, readWorkspaceFile, type Redactor, type WorkspaceEntry } from './workspace-files.ts';

/** What a runtime on Node can do with the files of its runs. */
export interface WorkspaceMethods {
  /** The working folder of a run. For a persisted workspace, a new copy of what the journal holds. */
  workspacePath(runId: string): Promise<string>;
  /** One folder of a run's workspace, folders first. Credentials and Git's own folder are left out. */
  listFiles(runId: string, folder?: string): Promise<WorkspaceEntry[]>;
  /** A file that `listFiles` lists. One that holds the value of a key or a variable is refused. */
  readFile(runId: string, path: string): Promise<Uint8Array>;
  /** What a run changed in its workspace. `{ since: 'turn', patches: false }` gives a turn's summary. */
  diff(runId: string, options?: DiffOptions): Promise<RunDiff>;
  /** Takes back a run's changes to its workspace. It throws `RUN_BUSY` while the run is at work. */
  undo(runId: string, options?: UndoOptions): Promise<UndoResult>;
  /** A new run with the conversation and a fresh copy of the workspace, as they were. It executes nothing. */
  fork(runId: string, options?: ForkOptions): Promise<RunResult>;
}

interface WorkspaceHost extends ForkHost {
  limits: Limits;
  /** For every secret that this run's files may hold. */
  secretsOf(runId: string): Promise<Redactor>;
}

export function workspaceMethods(host: WorkspaceHost): WorkspaceMethods {
  const { journal, workspaces, limits } = host;

  /** A child has no files of its own. */
  async function topLevel(runId: string): Promise<string> {
    const [first] = await journal.events(runId, { limit: 1 });
    if (first?.type === 'run.started') checkTopLevel(runId, first);
    return runId;
  }

  const placeOf = async (runId: string): Promise<WorkspacePlace> =>
    workspacePlace(await journal.read(await topLevel(runId)));

  return {
    workspacePath: async (runId) => workspaces.path(await placeOf(runId)),
    listFiles: async (runId, folder = '.') => listWorkspace(workspaces, await placeOf(runId), folder),
    readFile: async (runId, path) =>
      readWorkspaceFile(workspaces, await placeOf(runId), path, { limits, secrets: await host.secretsOf(runId) }),
    async diff(runId, options) {
      const diff = await diffRun(journal, workspaces, await topLevel(runId), options);
      return options?.redact ? (await host.secretsOf(runId)).json(diff) : diff;
    },
    undo: async (runId, options) => undoRun(journal, workspaces, await topLevel(runId), options),
    fork: async (runId, options) => forkRun(host, await topLevel(runId), options),
  };
}
