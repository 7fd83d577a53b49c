import { SkillhelmError } from '@skillhelm/core';
import type { RuntimeLike } from '../client/port.ts';
import {
  defaultMaxBodyBytes,
  download,
  guardedHandler,
  json,
  type Access,
  type GuardOptions,
  type Route,
} from './guard.ts';
import { eventStream } from './event-stream.ts';
import { inspectorRoute } from './inspector.ts';
import { isActionType, readCount, readJson, readPosition, readSegment, toAction, toStart } from './requests.ts';

export interface RunHandlerOptions extends GuardOptions {
  /** Where the routes start. By default `/api`. */
  basePath?: string;
  /** A stream ends after this long. Its client connects again, and so is authorized again. */
  streamSeconds?: number;
}

const maxListed = 1000;

/** Serves a runtime's runs to `httpClient`, on any server that speaks `Request` and `Response`. */
export function createRunHandler(
  host: RuntimeLike,
  options: RunHandlerOptions,
): (request: Request) => Promise<Response> {
  const { basePath = '/api', maxBodyBytes = defaultMaxBodyBytes, streamSeconds = 300 } = { ...options };
  const prefix = basePath.replace(/\/*$/, '/');

  /** The journal keeps more under a run than it offers, such as the files of its workspace. */
  async function offeredArtifact(runtime: RuntimeLike, runId: string, artifactId: string): Promise<Uint8Array> {
    const { artifacts } = await runtime.journal.read(runId);
    if (artifacts.some(({ id }) => id === artifactId)) return runtime.journal.readArtifact(runId, artifactId);
    throw new SkillhelmError('ARTIFACT_NOT_FOUND', `Run ${runId} has no artifact ${JSON.stringify(artifactId)}.`, {
      remedy: 'Use the id that the result or the attachment gave.',
    });
  }

  function runRoute(request: Request, url: URL, runId: string, [name = '', ...rest]: string[]): Route | undefined {
    const [artifactId] = rest;
    if (request.method === 'POST' && isActionType(name) && rest.length === 0) {
      return {
        access: { action: name, runId },
        async respond(client) {
          await client.act(runId, toAction(name, await readJson(request, maxBodyBytes)));
          return json({ runId }, 202);
        },
      };
    }
    const inspection = rest.length === 0 && inspectorRoute(request, runId, name, maxBodyBytes);
    if (inspection) return inspection;
    if (request.method !== 'GET') return undefined;
    const access: Access = { action: 'read', runId };
    if (name === 'artifacts' && artifactId !== undefined && rest.length === 1) {
      return { access, respond: async (_, { runtime }) => download(await offeredArtifact(runtime, runId, artifactId)) };
    }
    if (name !== 'events' || rest.length > 0) return undefined;
    const after = readCount(request.headers.get('last-event-id') ?? url.searchParams.get('after'), 'after');
    const lifetime = { signal: request.signal, lifetimeMs: streamSeconds * 1000 };
    return { access, respond: (client) => eventStream((signal) => client.follow(runId, { after, signal }), lifetime) };
  }

  function routeOf(request: Request): Route | undefined {
    const url = new URL(request.url);
    if (!url.pathname.startsWith(prefix)) return undefined;
    const [collection, runId, ...rest] = url.pathname.slice(prefix.length).split('/').map(readSegment);
    if (runId !== undefined) return collection === 'runs' ? runRoute(request, url, runId, rest) : undefined;

    const limit = Math.min(readCount(url.searchParams.get('limit'), 'limit') ?? 50, maxListed);
    switch (`${request.method} ${collection}`) {
      case 'GET skills':
        return {
          access: { action: 'search' },
          respond: async (client) => json(await client.searchSkills(url.searchParams.get('query') ?? '', { limit })),
        };
      case 'GET runs':
        return {
          access: { action: 'list' },
          respond: async (client) =>
            json({ runs: await client.listRuns({ limit, after: readPosition(url.searchParams.get('after')) }) }),
        };
      case 'POST runs':
        return {
          access: { action: 'start' },
          respond: async (client) =>
            json({ runId: await client.start(...toStart(await readJson(request, maxBodyBytes))) }, 202),
        };
      default:
        return undefined;
    }
  }

  return guardedHandler(host, options, (request) => {
    const route = routeOf(request);
    if (route) return route;
    throw new SkillhelmError(
      'ROUTE_NOT_FOUND',
      `There is no route ${request.method} ${new URL(request.url).pathname}.`,
      {
        remedy: `Give httpClient the address that ends in the handler's basePath (${basePath}).`,
      },
    );
  });
}
