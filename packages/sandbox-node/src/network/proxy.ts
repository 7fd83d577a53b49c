import { Agent, Server as HttpServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import type { Socket } from 'node:net';
import { toErrorInfo } from '@skillhelm/core';
import { RequestError, Server, type PrepareRequestFunctionResult } from 'proxy-chain';
import { gatewayHost, type Egress } from './egress.ts';
import { proxyPort } from './relay-socket.ts';

type Route = Pick<Egress, 'dial' | 'servePackages'>;

/** Has proxy-chain use a connection that the gate opened, in place of opening its own. */
function routeOver(target: Socket & { upstream?: URL }, isHttp: boolean): PrepareRequestFunctionResult {
  if (isHttp) {
    const given = { createConnection: () => target };
    const agents = { httpAgent: Object.assign(new Agent(), given), httpsAgent: Object.assign(new HttpsAgent(), given) };
    return { ...agents, upstreamProxyUrl: target.upstream?.href };
  }
  const tunnel = new HttpServer().removeAllListeners('connection');
  tunnel.on('connection', (guest: Socket) => {
    guest.pipe(target).pipe(guest);
    guest.once('close', () => target.destroySoon());
    target.once('close', () => guest.destroySoon());
  });
  return { customConnectServer: tunnel };
}

/** The path of a request that is for the package gateway: one to the proxy's own address, or to the gateway's name. */
function gatewayPath({ url = '' }: IncomingMessage): string | undefined {
  if (url.startsWith('/')) return url;
  const origin = [gatewayHost, `127.0.0.1:${proxyPort}`]
    .map((host) => `http://${host}`)
    .find((start) => url.startsWith(`${start}/`));
  return origin && url.slice(origin.length);
}

function passwordOf({ headers }: IncomingMessage): string {
  const credentials = Buffer.from(headers['proxy-authorization']?.replace(/^Basic /i, '') ?? '', 'base64').toString();
  return credentials.slice(credentials.indexOf(':') + 1);
}

/**
 * An HTTP proxy that serves the connections handed to the returned function, and listens nowhere itself.
 * Where guests share it, the password in a request says whose it is.
 * It passes redirects back to the client, whose next request is checked like any other.
 */
export function createProxy(routeFor: (password: string) => Route | undefined): (guest: Socket) => void {
  const proxy = new Server({
    authRealm: 'Skillhelm',
    async prepareRequestFunction({ hostname, port, isHttp, password }) {
      const route = routeFor(password);
      if (!route) return { requestAuthentication: true };
      try {
        return routeOver(await route.dial(hostname, port, isHttp), isHttp);
      } catch (error) {
        const { code, message, remedy = '' } = toErrorInfo(error);
        throw new RequestError(`${message} ${remedy}\n`, code === 'NETWORK_FAILED' ? 502 : 403);
      }
    },
  });
  proxy.server.removeAllListeners('request').on('request', (request: IncomingMessage, response: ServerResponse) => {
    const path = gatewayPath(request);
    const route = path === undefined ? undefined : routeFor(passwordOf(request));
    if (!route) return void proxy.onRequest(request, response);
    request.url = path;
    route.servePackages(request, response);
  });
  return (guest) => {
    // proxy-chain takes a socket without a remote address, such as a Unix one, for closed.
    if (!guest.remoteAddress) Object.defineProperty(guest, 'remoteAddress', { value: 'guest' });
    proxy.server.emit('connection', guest);
  };
}
