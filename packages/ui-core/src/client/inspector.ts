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
  /** Whether the runtime keeps checkpoints, which the five methods after this one need. A browser's does not. */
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
    remedy: 'Files, diffs, undo and forks need a runtime from skillhelm/node.',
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
  owner: string | undefined,
  whenFree: <Result>(work: () => Promise<Result>) => Promise<Result>,
): InspectorClient {
  return {
    hasWorkspace: async () => runtime.diff !== undefined,
    listFiles: async (runId, folder) => runtime.listFiles?.(runId, folder) ?? unsupported(),
    readFile: async (runId, path) => runtime.readFile?.(runId, path) ?? unsupported(),
    diff: async (runId, range) => runtime.diff?.(runId, { ...range, redact: true }) ?? unsupported(),
    undo: (runId, request) => whenFree(async () => runtime.undo?.(runId, { ...request, owner }) ?? unsupported()),
    async fork(runId, revision) {
      if ((await runtime.journal.read(runId)).owner !== owner) {
        throw new SkillhelmError('RUN_OWNED', `Run ${runId} has another owner, so it cannot be tried again here.`, {
          remedy: 'Act as its owner.',
        });
      }
      const options = { runId: newRunId(), revision, owner };
      await whenFree(async () => runtime.fork?.(runId, options) ?? unsupported());
      return options.runId;
    },
    async listGrants(runId) {
      const always = owner === undefined ? await projectGrants(runtime) : [];
      const { approvals } = await runtime.journal.read(runId);
      const own = [...approvals]
        .filter((key) => !always.some(({ kind, name }) => kind === 'permission' && name === key))
        .map((name): Grant => ({ kind: 'permission', name, scope: 'run', summary: describeGrant('permission', name) }));
      return [...own, ...always];
    },
    async revokeGrant(runId, { kind, name }) {
      if (owner === undefined) await runtime.trust?.revoke({ kind, name });
      // The answer "always" also granted it to the run that asked.
      if (kind === 'permission' && (await runtime.journal.read(runId)).approvals.has(name))
        await whenFree(() => lapse(runtime, runId, name, owner));
    },
  };
}
