// The proxy that the host itself is set to use, by HTTPS_PROXY, HTTP_PROXY and NO_PROXY.
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { connect, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { getProxyForUrl } from 'proxy-from-env';

/** `plain` is for requests in clear text. What a tunnel carries is unknown, and is taken for TLS. */
export function upstreamFor(host: string, port: number, plain: boolean): URL | undefined {
  // The proxy's loopback is not the one that the user granted.
  if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(host)) return undefined;
  const named = getProxyForUrl(`${plain ? 'http' : 'https'}://${host}:${port}`);
  if (!named) return undefined;
  // The library gives a bare `proxy:3128` the target's scheme, where curl and pip take it as http.
  const isBare = !Object.values(process.env).includes(named);
  const url = URL.parse(isBare ? named.replace(/^https:/, 'http:') : named);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new Error("the host's proxy is not an http or https URL");
}

export function connectToProxy({ protocol, hostname, port }: URL): Socket {
  const host = hostname.replace(/^\[(.*)\]$/, '$1');
  return protocol === 'https:'
    ? connectTls({ host, port: Number(port || 443) })
    : connect({ host, port: Number(port || 80) });
}

/** Makes `socket`, which leads to the proxy, lead on to `target`. */
export async function openTunnel(socket: Socket, { username, password }: URL, target: string): Promise<void> {
  const credentials = Buffer.from(`${decodeURIComponent(username)}:${decodeURIComponent(password)}`).toString('base64');
  const headers = { host: target, ...(username && { 'proxy-authorization': `Basic ${credentials}` }) };
  const connecting = request({ method: 'CONNECT', path: target, headers, createConnection: () => socket }).end();
  const [{ statusCode }, , head] = (await once(connecting, 'connect')) as [IncomingMessage, Socket, Buffer];
  if (statusCode !== 200) throw new Error(`the host's proxy answered ${statusCode}`);
  if (head.length > 0) socket.unshift(head);
}
