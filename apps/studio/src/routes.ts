import { timingSafeEqual } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { isSkillhelmError, toErrorInfo } from '@skillhelm/core';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import type { StudioApi } from './contract.ts';
import { checkInput, isMethod } from './inputs.ts';

interface RouteOptions {
  token: string;
  api: StudioApi;
  /** The handler of runs and skill search. */
  handleRuns: (request: Request) => Promise<Response>;
  onError: (error: unknown) => void;
}

const appFolder = fileURLToPath(new URL('../dist/app', import.meta.url));
const maxInputBytes = 1024 * 1024;
// Any port, so that a tunnel may use another than the server's own.
const loopbackHost = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const pagePolicy = {
  defaultSrc: ["'self'"],
  // A remote image loads only after a person has asked for it.
  imgSrc: ["'self'", 'data:', 'https:', 'http:'],
  objectSrc: ["'none'"],
  frameSrc: ["'none'"],
  frameAncestors: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
};

function refuse(status: number, code: string, message: string, remedy: string): Response {
  return Response.json({ error: { code, message, remedy } }, { status });
}

function hasToken({ req }: Context, token: string): boolean {
  const given = Buffer.from(/^Bearer +(.+)$/i.exec(req.header('authorization') ?? '')?.[1] ?? req.query('token') ?? '');
  return given.length === token.length && timingSafeEqual(given, Buffer.from(token));
}

export function createRoutes({ token, api, handleRuns, onError }: RouteOptions): Hono {
  const app = new Hono();
  const useTheAddress = 'Open the address that "skillhelm studio" printed. Each start has a new token.';

  // Host stops a site that points its own name at this machine, and Origin a page of any other site or port.
  app.use(async ({ req }, next) => {
    const [host = '', origin] = [req.header('host'), req.header('origin')];
    if (!loopbackHost.test(host))
      return refuse(403, 'ACCESS_DENIED', 'Studio does not go by that Host.', useTheAddress);
    if (origin === undefined || origin === `http://${host}`) return next();
    return refuse(403, 'ACCESS_DENIED', 'Studio takes no requests from that Origin.', useTheAddress);
  });

  app.use('/api/*', async (context, next) => {
    context.header('cache-control', 'no-store');
    if (hasToken(context, token)) return next();
    const response = refuse(401, 'ACCESS_DENIED', 'The token is missing or out of date.', useTheAddress);
    response.headers.set('www-authenticate', 'Bearer');
    return response;
  });

  const tooLarge = (): Response => refuse(413, 'REQUEST_TOO_LARGE', 'The request is over 1 MiB.', 'Send less text.');
  app.post('/api/studio/:method', bodyLimit({ maxSize: maxInputBytes, onError: tooLarge }), async (context) => {
    const method = context.req.param('method');
    if (!isMethod(method)) return refuse(404, 'ROUTE_NOT_FOUND', `There is no method ${method}.`, 'Reload the page.');
    const input: unknown = await context.req.json().catch(() => null);
    checkInput(method, input);
    const result: unknown = await api[method](input as never, context.req.raw.signal);
    return context.json(result ?? null);
  });
  app.all('/api/*', ({ req }) => handleRuns(req.raw));

  app.use(secureHeaders({ contentSecurityPolicy: pagePolicy, xFrameOptions: 'DENY', strictTransportSecurity: false }));
  app.get('*', serveStatic({ root: appFolder }));

  app.onError((error, { req }) => {
    if (isSkillhelmError(error)) {
      return Response.json({ error: toErrorInfo(error) }, { status: error.code.endsWith('_NOT_FOUND') ? 404 : 400 });
    }
    // Work that the page called off is no fault.
    if (!req.raw.signal.aborted) onError(error);
    return refuse(500, 'SERVER_FAILED', 'The server failed.', 'Its terminal says why.');
  });
  return app;
}
