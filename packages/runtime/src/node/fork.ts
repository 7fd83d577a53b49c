import { forkConversation } from '@skillhelm/agent-loop/internal';
import { SkillhelmError, type JsonObject } from '@skillhelm/core';
import { indexAfter, treeBefore, writeTree, type Recorder } from '@skillhelm/sandbox-node/internal/checkpoints';
import {
  addUsage,
  newRunId,
  toRunResult,
  workspacePlace,
  type Journal,
  type Run,
  type RunEvent,
  type RunResult,
} from '@skillhelm/state-journal';
import { checkRevision, historyOf, listForModel } from './changes.ts';
import type { Project } from './project.ts';
import { removeRunFolders } from './run-folders.ts';
import type { Workspaces } from './workspace.ts';

export interface ForkOptions {
  /** The last event to copy. By default, the run's latest. */
  revision?: number;
  /** The id of the new run. */
  runId?: string;
  /** The owner of the new run. By default, the original's. */
  owner?: string;
  /** Ends a turn that was under way, so that the copy can take a message. */
  endTurn?: boolean;
  /** Replaces what the original has spent, where other branches of its conversation have spent more. */
  spentBefore?: Run['usage'];
  /** Stored with the new run, beside the runtime's own. */
  settings?: JsonObject;
}

export interface ForkHost {
  journal: Journal;
  workspaces: Workspaces;
  project: Project;
  /** What this runtime stores with a new run. The original's may hold grants. */
  settings: JsonObject | undefined;
}

/** Calls that changed the workspace before its first checkpoint: in a fork's copied past, or under an older release. */
function checkRecorded(run: Run, events: readonly RunEvent[], revision: number, firstRecorded = Infinity): void {
  const changers = new Set(
    events.flatMap((event) => (event.type === 'tool.started' && event.effect === 'workspace' ? event.callId : [])),
  );
  const unrecorded = events.findLast(
    (event) => event.type === 'tool.finished' && changers.has(event.callId) && event.revision <= firstRecorded,
  );
  if (!unrecorded || unrecorded.revision <= revision) return;
  throw new SkillhelmError(
    'CHECKPOINT_MISSING',
    `No checkpoint here has the files of run ${run.id} at revision ${revision}.`,
    {
      remedy: `Fork at revision ${unrecorded.revision} or later, or on the machine that ran it.`,
    },
  );
}

/** Writes the workspace as it was, and gives the paths that no checkpoint holds. */
async function copyFiles(
  host: ForkHost,
  run: Run,
  history: Recorder,
  revision: number,
  folder: string,
): Promise<string[]> {
  const { checkpoints, store } = history;
  if (checkpoints.length > 0)
    return writeTree(folder, treeBefore(checkpoints, indexAfter(checkpoints, revision)), store);
  // The run has changed nothing since, so its files are as they are now.
  const writer = await host.journal.claim(run.id, { anyOwner: true });
  try {
    const workspace = await host.workspaces.open(workspacePlace(run));
    try {
      const recorder = await workspace.recorder();
      await recorder.take({ revision: writer.run.revision, next: 'outside' });
      return await writeTree(folder, recorder.tree, recorder.store);
    } finally {
      await workspace.close();
    }
  } finally {
    await writer.release();
  }
}

export async function forkRun(host: ForkHost, sourceId: string, options: ForkOptions = {}): Promise<RunResult> {
  const { journal, workspaces, project } = host;
  const source = await journal.read(sourceId);
  const { revision = source.revision, runId = newRunId(), owner = source.owner } = options;
  checkRevision(source, revision);
  const events = await journal.events(sourceId);
  const history = await historyOf(journal, workspaces, source);
  checkRecorded(source, events, revision, history.checkpoints.find((checkpoint) => checkpoint.revision)?.revision);

  const { workspace: _named, ...ownSettings } = host.settings ?? {};
  const copiesNamedFolder =
    workspacePlace(source).folder !== undefined || source.start.settings?.copiesNamedFolder === true;
  const settings = {
    ...ownSettings,
    ...options.settings,
    ...(workspacePlace(source).persisted && { carryWorkspace: true }),
    ...(copiesNamedFolder && { copiesNamedFolder }),
  };
  // An end user can fork, which must not give a conversation its budget again.
  const { spentBefore = addUsage(source.usage, source.start.spentBefore) } = options;
  const writer = await journal.create(runId, { ...source.start, budget: source.budget, spentBefore, settings, owner });
  try {
    await forkConversation(journal, events.slice(0, revision), writer);
    if (options.endTurn && writer.run.status === 'running') writer.record({ type: 'run.completed', output: null });
    // What is there belongs to a fork that was killed before it was stored.
    await removeRunFolders(project, runId);
    let missing: string[] = [];
    const workspace = await workspaces.create(workspacePlace(writer.run), async (folder) => {
      missing = await copyFiles(host, source, history, revision, folder);
    });
    try {
      await workspace.checkpoints.record({ revision: writer.run.revision, working: false });
      writer.stageBlobs(workspace.checkpoints.takeBlobs?.() ?? new Map());
    } finally {
      await workspace.close();
    }
    const text = [
      'This conversation goes on in a copy of the workspace, which may have another path.',
      'Background processes, /tmp and the packages in the home folder were not copied.',
      ...(missing.length > 0 ? [`Nor were these: ${listForModel(missing)}.`] : []),
    ].join(' ');
    writer.record({ type: 'notice', code: 'RUN_FORKED', text });
    await writer.pause();
    return toRunResult(writer.run);
  } catch (error) {
    await removeRunFolders(project, runId).catch(() => {});
    throw error;
  } finally {
    await writer.release();
  }
}
