import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { isIPv4, isIPv6, type AddressInfo } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from '@modelcontextprotocol/server';
import { SkillhelmError, toErrorInfo } from '@skillhelm/core';
import { defaultMaxBodyBytes } from '../serve/http.ts';
import type { SkillServer } from '../serve/server.ts';

export interface ServeHttpOptions {
  /** By default, any free one. */
  port?: number;
  /** By default `127.0.0.1`. */
  host?: string;
  /**
   * The bearer token that every request must carry. By default a new, random one.
   * `false` lets in every process of this machine, and is refused beyond loopback.
   */
  token?: string | false;
  /** Further names by which the server is reached, such as a proxy's. */
  allowedHosts?: readonly string[];
  /** By default 4 MiB. Give the server the same. */
  maxBodyBytes?: number;
}

export interface HttpService {
  /** Ends in `/mcp`. */
  url: string;
  /** Clients send it as `Authorization: Bearer TOKEN`. Absent with `token: false`. */
  token?: string;
  /** Frees the port. The skill server is yours to close. */
  close(): Promise<void>;
}

const shortestToken = 16;

const isLoopback = (host: string): boolean =>
  host === 'localhost' || host === '::1' || (isIPv4(host) && host.startsWith('127.'));
const asInUrl = (host: string): string => (isIPv6(host) ? `[${host}]` : host.toLowerCase());
const hash = (text: string): Buffer => createHash('sha256').update(text).digest();

function namesOf(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host];
  return [
    host,
    hostname(),
    ...Object.values(networkInterfaces()).flatMap((all = []) => all.map(({ address }) => address)),
  ];
}

function tokenFor({ host = '127.0.0.1', token, allowedHosts = [] }: ServeHttpOptions): string | undefined {
  if (token === undefined) return randomBytes(32).toString('base64url');
  if (token !== false && token.length >= shortestToken) return token;
  const reachable = [host, ...allowedHosts].find((name) => !isLoopback(name));
  if (token === false && reachable === undefined) return undefined;
  const problem = token === false ? `Serving as ${reachable} needs a bearer token.` : 'The bearer token is too short.';
  throw new SkillhelmError('TOKEN_REQUIRED', problem, {
    remedy: `Leave it to the server to make one, or give one of ${shortestToken} characters or more: the option "token", or SKILLHELM_MCP_TOKEN for the command.`,
  });
}

/** Why a request is turned away, if it is. Host and Origin keep web pages from reaching a server on their reader's machine. */
function refusalOf(
  { headers, url = '' }: IncomingMessage,
  hosts: string[],
  token?: string,
): [number, string] | undefined {
  if (!validateHostHeader(headers.host, hosts).ok) return [403, 'This server does not go by that Host.'];
  if (!validateOriginHeader(headers.origin, hosts).ok) return [403, 'This server takes no requests from that Origin.'];
  const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
  if (token !== undefined && !timingSafeEqual(hash(given), hash(token)))
    return [401, 'The bearer token is missing or wrong.'];
  return /^\/mcp\/?(\?|$)/.test(url) ? undefined : [404, 'MCP is served at /mcp.'];
}

/** Serves Streamable HTTP at `/mcp`. */
export async function serveHttp(
  server: Pick<SkillServer, 'fetch'>,
  options: ServeHttpOptions = {},
): Promise<HttpService> {
  const token = tokenFor(options);
  const { port = 0, host = '127.0.0.1', allowedHosts = [], maxBodyBytes = defaultMaxBodyBytes } = options;
  const hosts = [...localhostAllowedHostnames(), ...[...namesOf(host), ...allowedHosts].map(asInUrl)];
  const { toNodeHandler } = await import('@modelcontextprotocol/node');
  const handle = toNodeHandler({ fetch: (request) => server.fetch(request) }, { maxRequestBodySize: maxBodyBytes });

  const http = createServer((request, response) => {
    const refusal = refusalOf(request, hosts, token);
    if (!refusal) return void handle(request, response).catch(() => response.destroy());
    const [status, message] = refusal;
    response.writeHead(status, {
      'content-type': 'application/json',
      ...(status === 401 && { 'www-authenticate': 'Bearer' }),
    });
    response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }));
  });
  try {
    await once(http.listen(port, host), 'listening');
  } catch (cause) {
    throw new SkillhelmError(
      'LISTEN_FAILED',
      `Cannot serve at ${asInUrl(host)}:${port}: ${toErrorInfo(cause).message}`,
      {
        remedy: 'Choose another port, or 0 for any free one, and an address of this machine.',
        cause,
      },
    );
  }
  return {
    url: `http://${asInUrl(host)}:${(http.address() as AddressInfo).port}/mcp`,
    token,
    async close() {
      const closed = once(http.close(), 'close');
      http.closeAllConnections();
      await closed;
    },
  };
}
