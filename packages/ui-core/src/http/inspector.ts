// Both ends of the routes that serve an `InspectorClient`.
import type { JsonSchema } from '@skillhelm/core';
import type { ChangeSet, Grant, InspectorClient, UndoOutcome, WorkspaceItem } from '../client/inspector.ts';
import { download, json, type Access, type InspectorAction, type Route } from './guard.ts';
import { checked, object, readCount, readJson } from './requests.ts';

const revision = { type: 'integer', minimum: 1 };
const bodies = {
  undo: object({ to: revision, redo: { type: 'boolean' } }),
  fork: object({ revision }, ['revision']),
  revoke: object({ kind: { enum: ['permission', 'skill'] }, name: { type: 'string' } }, ['kind', 'name']),
};

/** What each action gives besides, so that an `authorize` which guards only those cannot be bypassed. */
function implied(action: InspectorAction, runId: string): Access[] {
  const read: Access = { action: 'read', runId };
  if (action === 'fork') return [read, { action: 'start' }];
  return action === 'undo' || action === 'revoke' ? [read, { action: 'send', runId }] : [read];
}

export function inspectorRoute(request: Request, runId: string, name: string, maxBodyBytes: number): Route | undefined {
  const query = new URL(request.url).searchParams;
  const path = query.get('path') ?? '.';
  const body = async <Body>(schema: JsonSchema): Promise<Body> =>
    checked(schema, await readJson(request, maxBodyBytes)) as Body;
  const route = (action: InspectorAction, respond: (inspector: InspectorClient) => Promise<Response>): Route => ({
    access: { action, runId },
    async respond(_client, caller) {
      // The last grant acts: it is the one that gives an action of this kind its owner.
      for (const access of implied(action, runId)) caller = await caller.permit(access);
      return respond(caller.client.inspector!);
    },
  });

  switch (`${request.method} ${name}`) {
    case 'GET workspace':
      return route('files', async (inspector) => json({ hasWorkspace: await inspector.hasWorkspace(runId) }));
    case 'GET files':
      return route('files', async (inspector) => json({ entries: await inspector.listFiles(runId, path) }));
    case 'GET file':
      return route('files', async (inspector) => download(await inspector.readFile(runId, path)));
    case 'GET diff': {
      const [since, until] = ['since', 'until'].map((key) => readCount(query.get(key), key));
      const range = { since, until, patches: query.get('patches') !== 'false' };
      return route('files', async (inspector) => json(await inspector.diff(runId, range)));
    }
    case 'POST undo':
      return route('undo', async (inspector) => json(await inspector.undo(runId, await body(bodies.undo))));
    case 'POST fork':
      return route('fork', async (inspector) =>
        json({ runId: await inspector.fork(runId, (await body<{ revision: number }>(bodies.fork)).revision) }),
      );
    case 'GET grants':
      return route('grants', async (inspector) => json({ grants: await inspector.listGrants(runId) }));
    case 'POST revoke':
      return route('revoke', async (inspector) => {
        await inspector.revokeGrant(runId, await body(bodies.revoke));
        return json({ runId });
      });
    default:
      return undefined;
  }
}

interface Transport {
  /** With a body it is a POST. */
  call<Result>(this: void, path: string, body?: object): Promise<Result>;
  request(this: void, path: string, expectedType: string): Promise<Response>;
}

export function httpInspector({ call, request }: Transport): InspectorClient {
  function at(runId: string, name: string, parameters: object = {}): string {
    const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
    return `runs/${encodeURIComponent(runId)}/${name}${given.length > 0 ? `?${new URLSearchParams(given).toString()}` : ''}`;
  }
  return {
    hasWorkspace: async (runId) => (await call<{ hasWorkspace: boolean }>(at(runId, 'workspace'))).hasWorkspace,
    listFiles: async (runId, path) => (await call<{ entries: WorkspaceItem[] }>(at(runId, 'files', { path }))).entries,
    readFile: async (runId, path) =>
      new Uint8Array(await (await request(at(runId, 'file', { path }), 'application/octet-stream')).arrayBuffer()),
    diff: (runId, range) => call<ChangeSet>(at(runId, 'diff', range)),
    undo: (runId, undoing) => call<UndoOutcome>(at(runId, 'undo'), undoing),
    fork: async (runId, from) => (await call<{ runId: string }>(at(runId, 'fork'), { revision: from })).runId,
    listGrants: async (runId) => (await call<{ grants: Grant[] }>(at(runId, 'grants'))).grants,
    revokeGrant: (runId, { kind, name }) => call(at(runId, 'revoke'), { kind, name }),
  };
}
