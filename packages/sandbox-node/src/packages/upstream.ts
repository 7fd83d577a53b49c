import { pipeline, type Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { createSecureContext, getCACertificates } from 'node:tls';
import { createGunzip } from 'node:zlib';
import { isSkillhelmError, SkillhelmError } from '@skillhelm/core';
// For the bare name Bun gives a stand-in that ignores the dispatcher.
import { EnvHttpProxyAgent, request, type Dispatcher } from 'undici/index.js';
import type { Connection } from './settings/connection.ts';

/** Reads from the user's registries. Both methods give nothing for what is not there. */
export interface Upstream {
  page(url: URL, accept: string): Promise<{ url: URL; text: string } | undefined>;
  /** Calls `save` again if the download breaks off. */
  file<Saved>(url: URL, save: (body: Readable) => Promise<Saved>): Promise<Saved | undefined>;
  close(): Promise<void>;
}

const mostRedirects = 10;
const attempts = 3;
const idleMilliseconds = 180_000;

/** The error for a failed registry request. Its URL and its answer may hold a token, so the message names only the host. */
export function registryFailed(url: URL, reason: string): SkillhelmError {
  return new SkillhelmError('REGISTRY_FAILED', `The package registry ${url.host || 'folder'} ${reason}.`, {
    remedy: "The user can check that their own pip or npm reaches it. The gateway uses those programs' settings.",
  });
}

const withScheme = (proxy?: string): string | undefined =>
  !proxy || proxy.includes('://') ? proxy : `http://${proxy}`;

export function createUpstream(connection: Connection): Upstream {
  const dispatchers = new Map<string, Dispatcher>();
  const closing = new AbortController();

  function dispatcherFor(url: URL): Dispatcher {
    const known = dispatchers.get(url.origin);
    if (known) return known;
    const own = connection.authorities.filter(Boolean);
    const ca = [...new Set([...getCACertificates(), ...getCACertificates('system'), ...own])];
    const secureContext = createSecureContext({ ca, ...connection.clientCertificate(url) });
    const tls = { secureContext, rejectUnauthorized: connection.verifies(url) };
    const { env } = process;
    const made = new EnvHttpProxyAgent({
      httpProxy: withScheme(connection.proxy.httpProxy ?? env.http_proxy ?? env.HTTP_PROXY),
      httpsProxy: withScheme(connection.proxy.httpsProxy ?? env.https_proxy ?? env.HTTPS_PROXY),
      noProxy: connection.proxy.noProxy,
      // Proxies commonly tunnel to port 443 only.
      proxyTunnel: false,
      connect: tls,
      requestTls: tls,
      proxyTls: { secureContext },
      connections: 16,
      headersTimeout: idleMilliseconds,
      bodyTimeout: idleMilliseconds,
    });
    dispatchers.set(url.origin, made);
    return made;
  }

  type Answer = Dispatcher.ResponseData & { url: URL };

  async function follow(first: URL, headers: Record<string, string>): Promise<Answer | undefined> {
    let url = first;
    for (let hop = 0; hop <= mostRedirects; hop++) {
      if (!/^https?:$/.test(url.protocol)) throw registryFailed(first, 'named an address that is not HTTP');
      closing.signal.throwIfAborted();
      const authorization = connection.authorization(url);
      const answer = await request(`${url.origin}${url.pathname}${url.search}`, {
        dispatcher: dispatcherFor(url),
        headers: { ...headers, 'user-agent': 'skillhelm', ...(authorization && { authorization }) },
      });
      const status = answer.statusCode;
      if (status === 200) return { ...answer, body: answer.body, url };
      await answer.body.dump();
      if (status === 404 || status === 410) return undefined;
      if (status >= 500 || status === 429) throw Object.assign(new Error(), { code: `status ${status}` });
      if (status === 401 || status === 403) throw registryFailed(url, `refused the user's credentials (${status})`);
      const { location } = answer.headers;
      if (status >= 400 || typeof location !== 'string') throw registryFailed(url, `answered with status ${status}`);
      url = new URL(location, url);
    }
    throw registryFailed(first, 'redirects without end');
  }

  async function read<Result>(
    url: URL,
    headers: Record<string, string>,
    use: (answer: Answer) => Promise<Result>,
  ): Promise<Result | undefined> {
    for (let attempt = 1; ; attempt++) {
      try {
        const answer = await follow(url, headers);
        return answer && (await use(answer));
      } catch (error) {
        if (isSkillhelmError(error)) throw error;
        const { code = 'no answer' } = error as { code?: string };
        if (attempt === attempts || closing.signal.aborted) throw registryFailed(url, `could not be read (${code})`);
        await new Promise((resolve) => setTimeout(resolve, 100 * attempt ** 2));
      }
    }
  }

  return {
    page: (url, accept) =>
      read(url, { accept, 'accept-encoding': 'gzip' }, async ({ body, headers, url: last }) => {
        const plain = headers['content-encoding'] === 'gzip' ? pipeline(body, createGunzip(), () => {}) : body;
        return { url: last, text: await text(plain) };
      }),
    file: (url, save) => read(url, { 'accept-encoding': 'identity' }, ({ body }) => save(body)),
    async close() {
      closing.abort();
      await Promise.all([...dispatchers.values()].map((dispatcher) => dispatcher.destroy()));
    },
  };
}
