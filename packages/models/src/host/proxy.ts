import { SkillhelmError } from '@skillhelm/core';
// For the bare name Bun gives a stand-in that ignores the dispatcher.
import { EnvHttpProxyAgent, fetch as undiciFetch, type RequestInit } from 'undici/index.js';

const thisMachine = new Set(['localhost', '127.0.0.1', '[::1]', '0.0.0.0']);

function proxyUrl(value: string | undefined): string {
  if (!value) return '';
  const url = value.includes('://') ? value : `http://${value}`;
  if (/^(https?|socks5?):/i.test(url) && URL.canParse(url)) return url;
  // The value stays out, since it may hold a password.
  throw new SkillhelmError('INVALID_OPTION', 'HTTPS_PROXY or HTTP_PROXY is not the address of a proxy.', {
    remedy: 'Write it as http://HOST:PORT, or unset it.',
  });
}

/** A `fetch` through the user's proxy. Loopback is reached directly, since to the proxy it means another machine. */
export function proxyFetch(httpProxy: string | undefined, httpsProxy: string, noProxy = ''): typeof fetch {
  const proxies = { httpProxy: proxyUrl(httpProxy), httpsProxy: proxyUrl(httpsProxy), noProxy };
  // Proxies commonly tunnel to port 443 only.
  const dispatcher = new EnvHttpProxyAgent({ ...proxies, proxyTunnel: false });
  return async (target, init) => {
    if (target instanceof Request || thisMachine.has(new URL(target).hostname)) return fetch(target, init);
    // Undici's classes are those of Node's own fetch, in another copy.
    return (await undiciFetch(target, { ...(init as RequestInit), dispatcher })) as unknown as Response;
  };
}
