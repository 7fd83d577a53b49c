// What every handler shares: asking the host who may do what, and turning errors into responses.
import { isRecord, isSkillhelmError, SkillhelmError, toErrorInfo, type Json } from '@skillhelm/core';
import { localClient } from '../client/local.ts';
import type { RunAction, RunClient, RuntimeLike } from '../client/port.ts';
import { concernsEndUser, errorForEndUser, viewForEndUser } from './end-user.ts';

/** `files` covers a workspace's listing, its files and its diffs, and `grants` their listing. */
export type InspectorAction = 'files' | 'undo' | 'fork' | 'grants' | 'revoke';

/** What a request is about to do. `read` covers a run's events and artifacts, and `chat` having a chat's request read. */
export type Access =
  | { action: 'search' | 'list' | 'start' | 'chat'; runId?: undefined }
  | { action: 'read' | RunAction['type'] | InspectorAction; runId: string };

export interface AccessGrant {
  /** The request is served by `runtime.forTenant(tenant)`, and reaches nothing of another. */
  tenant?: string;
  /** New runs belong to this owner, and the request reaches no run of another. */
  owner?: string;
  /** Stored with a new run, for tools and policies. It never goes to the browser. */
  context?: Json;
}

type Verdict = boolean | AccessGrant | Response | null | undefined;

export interface GuardOptions {
  /** Asked for every request. `true` or a grant allows it, a `Response` is sent as it is, and all else refuses. */
  authorize: (request: Request, access: Access) => Verdict | Promise<Verdict>;
  maxBodyBytes?: number;
  /** How often a stream reads the journal for what other processes wrote. */
  pollSeconds?: number;
  /** Sends errors as they are, with the flags, options and paths that they name. For a developer's own tools. */
  detailedErrors?: boolean;
  /** Every caller is one of the project's own people. Only then are its grants, and the files of a named `workspace`, within reach. */
  projectAccess?: boolean;
  /** Takes the faults whose details are kept from the client. */
  onError?: (error: unknown) => void;
}

/** The caller that `authorize` has admitted. */
export interface Caller {
  /** The granted tenant's. A route must use no other. */
  runtime: RuntimeLike;
  client: RunClient;
  owner?: string;
  /** Asks for one more thing, in a route that learns what it does only as it goes. A refusal ends the request. */
  permit(access: Access): Promise<Caller>;
}

export interface Route {
  access: Access;
  respond(client: RunClient, caller: Caller): Promise<Response>;
}

/** Carries the host's own response out of a route. */
class Answered extends Error {
  readonly response: Response;
  constructor(response: Response) {
    super('The host answered the request itself.');
    this.response = response;
  }
}

/** The default limit on a request's body. A file of the default `artifactBytes` fits, as base64. */
export const defaultMaxBodyBytes = 96 * 1024 * 1024;

const statuses: [RegExp, number][] = [
  [/^(ACCESS_DENIED|TENANT_NOT_FOUND|INVALID_TENANT)$/, 403],
  [/_NOT_FOUND$/, 404],
  [/^(RUN_(BUSY|OWNED|EXISTS)|\w+_NOT_OPEN|\w+_CONFLICT)$/, 409],
  [/^(REQUEST_TOO_LARGE|LIMIT_EXCEEDED)$/, 413],
  [/^(STORE|JOURNAL|SECRETS|TEMPORAL)_/, 500],
];

const serverFailed = { code: 'SERVER_FAILED', message: 'The server failed.', remedy: 'Read its log.' };

export function json(value: unknown, status = 200): Response {
  return Response.json(value, { status, headers: { 'cache-control': 'no-store' } });
}

/** A response that a browser saves as a file, and never runs in this origin. */
export function download(bytes: Uint8Array): Response {
  return new Response(bytes as Uint8Array<ArrayBuffer>, {
    headers: {
      'content-type': 'application/octet-stream',
      'content-disposition': 'attachment',
      'content-security-policy': "sandbox; default-src 'none'",
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    },
  });
}

/** Not `instanceof`: servers bring classes of their own, and a refusal must never pass for a grant. */
function isResponse(verdict: unknown): verdict is Response {
  return typeof verdict === 'object' && verdict !== null && 'status' in verdict && 'headers' in verdict;
}

/** `{ owner: user?.id }` for a stranger, or `{ allowed: false }`, must not pass for a grant without an owner, which reaches every run. */
function isGrant(verdict: unknown): verdict is AccessGrant {
  const members = isRecord(verdict) ? Object.entries(verdict) : [];
  const isValid = ([key, value]: [string, unknown]): boolean =>
    key === 'context' || ((key === 'owner' || key === 'tenant') && typeof value === 'string' && value !== '');
  return members.length > 0 && members.every(isValid);
}

export function guardedHandler(
  host: RuntimeLike,
  options: GuardOptions,
  routeOf: (request: Request) => Route | Promise<Route>,
): (request: Request) => Promise<Response> {
  if (typeof options?.authorize !== 'function') {
    throw new SkillhelmError('INVALID_OPTION', 'A handler needs an authorize function.', {
      remedy: 'Pass { authorize: (request) => … }, which says who may start, read and answer runs.',
    });
  }
  const {
    authorize,
    detailedErrors,
    projectAccess = false,
    pollSeconds,
    onError = (error) => console.error('A Skillhelm request failed:', error),
  } = options;

  async function runtimeOf({ tenant }: AccessGrant): Promise<RuntimeLike> {
    if (tenant !== undefined && !host.forTenant)
      throw new TypeError('authorize gave a tenant, but the runtime has no forTenant.');
    const runtime = tenant === undefined ? host : await host.forTenant!(tenant);
    return detailedErrors ? runtime : viewForEndUser(runtime);
  }

  async function mayReach(runtime: RuntimeLike, { owner }: AccessGrant, runId: string | undefined): Promise<boolean> {
    return owner === undefined || runId === undefined || (await runtime.journal.read(runId)).owner === owner;
  }

  async function admit(request: Request, access: Access, earlier?: AccessGrant): Promise<Caller> {
    const verdict = await authorize(request, access);
    if (isResponse(verdict)) throw new Answered(verdict);
    if (verdict === true || isGrant(verdict)) {
      const grant = verdict === true ? {} : verdict;
      if (earlier && earlier.tenant !== grant.tenant)
        throw new TypeError('authorize must give the same tenant for every action of a request, "chat" included.');
      const runtime = await runtimeOf(grant);
      const { owner, context } = grant;
      if (await mayReach(runtime, grant, access.runId)) {
        const client = localClient(runtime, { owner, context, pollSeconds, onError, projectAccess });
        return { runtime, client, owner, permit: (more) => admit(request, more, grant) };
      }
    }
    throw new SkillhelmError('ACCESS_DENIED', 'This request is not allowed.', {
      remedy: 'Sign in as someone who may do this.',
    });
  }

  async function handle(request: Request): Promise<Response> {
    const route = await routeOf(request);
    const caller = await admit(request, route.access);
    return route.respond(caller.client, caller);
  }

  return (request) =>
    handle(request).catch((error: unknown) => {
      if (error instanceof Answered) return error.response;
      const status = isSkillhelmError(error) ? (statuses.find(([code]) => code.test(error.code))?.[1] ?? 400) : 500;
      const info = status === 500 ? serverFailed : toErrorInfo(error);
      if (status === 500 || (!detailedErrors && !concernsEndUser(info))) onError(error);
      return json({ error: detailedErrors ? info : errorForEndUser(info) }, status);
    });
}
