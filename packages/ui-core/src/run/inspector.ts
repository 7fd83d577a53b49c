// The inspector of a client, bound to the run that a store has open.
import { SkillhelmError, type Artifact } from '@skillhelm/core';
import type {
  ChangeRange,
  ChangeSet,
  Grant,
  InspectorClient,
  UndoOutcome,
  UndoRequest,
  WorkspaceItem,
} from '../client/inspector.ts';
import type { RunClient } from '../client/port.ts';
import type { LinkedFiles } from '../blocks/linked-files.ts';
import type { RunState, RunStore } from './store.ts';
import type { Turn } from './turns.ts';

/** Unlike a store's other actions, these reject when they fail. */
export interface RunInspector {
  /** The latest version of each artifact, by name: what a reply's relative links and images refer to. */
  readonly artifacts: LinkedFiles;
  /** Whether the five methods after this one work here, though a browser has no `diff` or `undo`. It never rejects. */
  readonly hasWorkspace: () => Promise<boolean>;
  readonly listFiles: (folder: string) => Promise<WorkspaceItem[]>;
  readonly readFile: (path: string) => Promise<Uint8Array>;
  readonly diff: (range?: ChangeRange) => Promise<ChangeSet>;
  readonly undo: (request?: UndoRequest) => Promise<UndoOutcome>;
  /** Forks the run before this turn, sends `text` there with the turn's attachments, and turns to the new run. */
  readonly retry: (turn: Turn, text: string) => Promise<void>;
  /** The tools that may have acted outside the workspace in this turn or since. A retry takes none of that back. */
  readonly outsideEffects: (turn: Turn) => string[];
  readonly listGrants: () => Promise<Grant[]>;
  readonly revokeGrant: (grant: Grant) => Promise<void>;
  /** A store for a child run, or any other of the same source. */
  readonly storeOf: (runId: string) => RunStore;
}

interface Host extends Pick<RunInspector, 'storeOf'> {
  getSnapshot(this: void): RunState;
  open(this: void, runId: string): void;
}

export function bindInspector(client: RunClient, { getSnapshot, open, storeOf }: Host): RunInspector {
  let known: { runId: string; hasWorkspace: Promise<boolean> } | undefined;
  const artifactAt = (path: string): Artifact | undefined => getSnapshot().artifacts.find(({ name }) => name === path);

  async function ask<Result>(work: (inspector: InspectorClient, runId: string) => Promise<Result>): Promise<Result> {
    const { runId } = getSnapshot();
    if (client.inspector && runId !== undefined) return work(client.inspector, runId);
    throw new SkillhelmError('NOT_SUPPORTED', 'There is no run to inspect here.', {
      remedy: 'Open a run, from a runtime or from httpClient.',
    });
  }

  return {
    storeOf,
    artifacts: {
      has: (path) => artifactAt(path) !== undefined,
      read: (path) => client.readArtifact(getSnapshot().runId ?? '', artifactAt(path)?.id ?? path),
    },
    hasWorkspace: () =>
      ask((inspector, runId) => {
        if (known?.runId !== runId) known = { runId, hasWorkspace: inspector.hasWorkspace(runId) };
        return known.hasWorkspace;
      }).catch(() => {
        known = undefined;
        return false;
      }),
    listFiles: (folder) => ask((inspector, runId) => inspector.listFiles(runId, folder)),
    readFile: (path) => ask((inspector, runId) => inspector.readFile(runId, path)),
    diff: (range = {}) => ask((inspector, runId) => inspector.diff(runId, range)),
    undo: (request = {}) => ask((inspector, runId) => inspector.undo(runId, request)),
    retry: ({ revision, before }, text) =>
      ask(async (inspector, runId) => {
        const first = getSnapshot().events.find((event) => event.revision === revision);
        const { attachments = [], outputSchema } = first?.type === 'user.message' ? first : {};
        const files = await Promise.all(
          attachments.map(async ({ id, name, mimeType }) => ({
            name,
            mimeType,
            content: await client.readArtifact(runId, id),
          })),
        );
        const copy = await inspector.fork(runId, before);
        await client.act(copy, { type: 'send', text, files, outputSchema });
        if (getSnapshot().runId === runId) open(copy);
      }),
    outsideEffects({ revision }) {
      const events = getSnapshot().events.filter((event) => event.revision > revision);
      const names = new Map(
        events
          .flatMap((event) => (event.type === 'model.replied' ? event.toolCalls : []))
          .map(({ id, name }) => [id, name]),
      );
      // What a child did is in its own events, so it may have.
      const calls = events.flatMap((event) =>
        event.type === 'tool.escalated' ||
        event.type === 'child.started' ||
        (event.type === 'tool.started' && event.effect === 'external')
          ? (names.get(event.callId) ?? 'a call')
          : [],
      );
      return [...new Set(calls)];
    },
    listGrants: () => ask((inspector, runId) => inspector.listGrants(runId)),
    revokeGrant: (grant) => ask((inspector, runId) => inspector.revokeGrant(runId, grant)),
  };
}
