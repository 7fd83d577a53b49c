// What an interface may see of a run besides its events: its workspace, its changes and its grants.
import { SkillhelmError } from '@skillhelm/core';
import { newRunId, type Journal } from '@skillhelm/state-journal';
import { describeGrant } from '../run/grants.ts';
import type { RuntimeLike } from './port.ts';

export interface WorkspaceItem {
  name: string;
  kind: 'file' | 'folder' | 'link';
  size?: number;
}

export interface ChangedFile {
  path: string;
  change: 'added' | 'modified' | 'removed';
  kind: 'file' | 'folder' | 'link' | 'special';
  /** A person's tools are likely to run it. */
  executed: boolean;
  /** Whether undo can take the change back. */
  covered: boolean;
  mode?: { from: string; to: string };
  /** A unified diff, for text. */
  patch?: string;
}

/** A range of revisions. Without `since` it starts with the run, and without `until` it goes up to now. */
export interface ChangeRange {
  since?: number;
  until?: number;
  patches?: boolean;
}

export interface ChangeSet {
  files: ChangedFile[];
  undone?: { canRedo: boolean };
}

/** Back to a revision, or with `redo` forward again. */
export interface UndoRequest {
  to?: number;
  redo?: boolean;
}

export interface UndoOutcome {
  restored: string[];
  removed: string[];
  skipped: { path: string; reason: string }[];
}

/** A permission that is no longer asked about, or a trusted skill. */
export interface Grant {
  kind: 'permission' | 'skill';
  name: string;
  scope: 'run' | 'always';
  summary: string;
}

export interface InspectorClient {
  /** Whether the five methods after this one reach the run's files. In a browser, `diff` and `undo` give `NOT_SUPPORTED`. */
  hasWorkspace(runId: string): Promise<boolean>;
  listFiles(runId: string, folder: string): Promise<WorkspaceItem[]>;
  readFile(runId: string, path: string): Promise<Uint8Array>;
  diff(runId: string, range: ChangeRange): Promise<ChangeSet>;
  undo(runId: string, request: UndoRequest): Promise<UndoOutcome>;
  /** Gives the id of a new run, with the conversation and a copy of the files as they were at this revision. */
  fork(runId: string, revision: number): Promise<string>;
  listGrants(runId: string): Promise<Grant[]>;
  /** Revokes a grant, so that its next use needs approval. */
  revokeGrant(runId: string, grant: Pick<Grant, 'kind' | 'name'>): Promise<void>;
}

function unsupported(): never {
  throw new SkillhelmError('NOT_SUPPORTED', 'This runtime cannot do that with a run.', {
    remedy: 'Diffs and undo need a runtime from skillhelm/node. Files and forks need one in this thread.',
  });
}

export async function projectGrants({ trust }: Pick<RuntimeLike, 'trust'>): Promise<Grant[]> {
  return ((await trust?.list()) ?? []).flatMap(({ kind, name }) =>
    kind === 'permission' || kind === 'skill'
      ? { kind, name, scope: 'always', summary: describeGrant(kind, name) }
      : [],
  );
}

async function lapse(runtime: RuntimeLike, runId: string, key: string, owner: string | undefined): Promise<void> {
  const journal = runtime.journal as Partial<Pick<Journal, 'claim'>>;
  const writer = await (journal.claim?.(runId, { owner }) ?? unsupported());
  try {
    writer.record({ type: 'grant.lapsed', key, reason: 'This permission was taken back.' });
    await writer.commit();
  } finally {
    await writer.release();
  }
}

/** An inspector for a local runtime. `whenFree` retries while the run is being released. An `owner` cannot see or revoke project grants. */
export function localInspector(
  runtime: RuntimeLike,
  { owner, projectAccess }: { owner: string | undefined; projectAccess: boolean },
  whenFree: <Result>(work: () => Promise<Result>) => Promise<Result>,
): InspectorClient {
  const reachesGrants = projectAccess && owner === undefined;

  /** A named folder holds the host's files and those of every run in it, and so does a fork's copy of one. */
  async function reachesFiles(runId: string): Promise<boolean> {
    if (projectAccess) return true;
    const [first] = await runtime.journal.events(runId, { limit: 1 });
    const { workspace, copiesNamedFolder } = (first?.type === 'run.started' && first.settings) || {};
    return workspace === undefined && !copiesNamedFolder;
  }

  async function withFiles<Result>(runId: string, work: () => Promise<Result> | undefined): Promise<Result> {
    if (await reachesFiles(runId)) return whenFree(async () => work() ?? unsupported());
    throw new SkillhelmError('ACCESS_DENIED', `Run ${runId} works in a named folder, which is not its alone.`, {
      remedy: "If every caller is one of the project's own people, give the handler projectAccess: true.",
    });
  }

  return {
    hasWorkspace: async (runId) => runtime.listFiles !== undefined && reachesFiles(runId),
    listFiles: (runId, folder) => withFiles(runId, () => runtime.listFiles?.(runId, folder)),
    readFile: (runId, path) => withFiles(runId, () => runtime.readFile?.(runId, path)),
    diff: (runId, range) => withFiles(runId, () => runtime.diff?.(runId, { ...range, redact: true })),
    undo: (runId, request) => withFiles(runId, () => runtime.undo?.(runId, { ...request, owner })),
    async fork(runId, revision) {
      if ((await runtime.journal.read(runId)).owner !== owner) {
        throw new SkillhelmError('RUN_OWNED', `Run ${runId} has another owner, so it cannot be tried again here.`, {
          remedy: 'Act as its owner.',
        });
      }
      const options = { runId: newRunId(), revision, owner };
      await withFiles(runId, () => runtime.fork?.(runId, options));
      return options.runId;
    },
    async listGrants(runId) {
      const always = reachesGrants ? await projectGrants(runtime) : [];
      const { approvals, remembered } = await runtime.journal.read(runId);
      const own = [...approvals]
        .filter((key) => !(reachesGrants && remembered.has(key)))
        .filter((key) => !always.some(({ kind, name }) => kind === 'permission' && name === key))
        .map((name): Grant => ({ kind: 'permission', name, scope: 'run', summary: describeGrant('permission', name) }));
      return [...own, ...always];
    },
    async revokeGrant(runId, { kind, name }) {
      if (reachesGrants) await runtime.trust?.revoke({ kind, name });
      // The answer "always" also granted it to the run that asked.
      if (kind === 'permission' && (await runtime.journal.read(runId)).approvals.has(name))
        await whenFree(() => lapse(runtime, runId, name, owner));
    },
  };
}
