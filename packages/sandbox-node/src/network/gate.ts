import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect, isIP, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isSkillhelmError, SkillhelmError, toErrorInfo } from '@skillhelm/core';
import type { NetworkAccess } from '@skillhelm/sandbox-core';
import { isPublicAddress } from './addresses.ts';
import { connectToProxy, openTunnel, upstreamFor } from './upstream.ts';

/** Gives the addresses of a name. */
export type Resolver = (name: string) => Promise<string[]>;

/**
 * The only way out for a guest, whether through the proxy or the brokered `fetch`. With `plain`, the caller sends HTTP
 * in clear text, and may get a connection to the host's own proxy, which `upstream` then names.
 */
export type Dial = (host: string, port: number, plain?: boolean) => Promise<Socket & { upstream?: URL }>;

export interface GateOptions {
  /** Ends every connection. */
  signal: AbortSignal;
  resolve?: Resolver;
}

// A guest's connections are the host's descriptors.
const mostConnections = 256;

const systemResolver: Resolver = async (name) => (await lookup(name, { all: true })).map(({ address }) => address);

const withoutBrackets = (host: string): string => host.replace(/^\[(.*)\]$/, '$1');

/** The one spelling that is asked about and then dialled: `0x7f.1` is `127.0.0.1`, and `A.example.` is `a.example`. */
function canonicalHost(host: string): string {
  const name = URL.parse(`http://${isIP(host) === 6 ? `[${host}]` : host}`)?.hostname.replace(/\.$/, '');
  if (name && /^([\w.-]{1,253}|\[.+\])$/.test(name)) return name;
  throw failed(JSON.stringify(host.slice(0, 80)), 'it is not a host name');
}

function failed(target: string, reason: string, cause?: unknown): SkillhelmError {
  return new SkillhelmError('NETWORK_FAILED', `Could not connect to ${target}: ${reason}.`, {
    remedy: 'Check the address, and that the server is up.',
    cause,
  });
}

function denied(message: string, target: string): SkillhelmError {
  return new SkillhelmError('NETWORK_DENIED', message, { remedy: `The user can allow it with --allow-net ${target}.` });
}

function ownAddresses(): string[] {
  return Object.values(networkInterfaces()).flatMap((entries = []) => entries.map(({ address }) => address));
}

/** Opens a session's connections. A name is resolved only once it is allowed, since a DNS look-up can itself leak data. */
export function createGate(access: NetworkAccess, options: GateOptions): Dial {
  const { signal, resolve = systemResolver } = options;
  const sockets = new Set<Socket>();
  let opening = 0;
  signal.addEventListener('abort', () =>
    sockets.forEach((socket) => socket.destroy(new Error('the sandbox has closed'))),
  );

  async function allowedAddresses(host: string, port: number, isProxied: boolean): Promise<string[]> {
    const target = `${host}:${port}`;
    if (!(await access.authorize(host, port))) throw denied(`Connecting to ${target} is not allowed.`, target);
    if (isIP(withoutBrackets(host))) return [withoutBrackets(host)];

    const found = await resolve(host).catch((cause: unknown) => {
      if (isProxied) return undefined;
      throw failed(target, 'the name was not found', cause);
    });
    // Behind a proxy, often only the proxy can look up outside names.
    if (!found) return [];
    const own = ownAddresses();
    const allowed: string[] = [];
    for (const address of found) {
      const mayDial = isPublicAddress(address, own) || (await access.authorize(canonicalHost(address), port, host));
      if (mayDial) allowed.push(address);
    }
    // A proxy picks the address itself, so then every one must be allowed.
    if (allowed.length > 0 && (!isProxied || allowed.length === found.length)) return allowed;

    const refused = found.filter((address) => !allowed.includes(address));
    const example = refused.find((address) => isIP(address) === 4) ?? refused[0];
    if (example === undefined) throw failed(target, 'the name has no address');
    const message = `${host} resolves to ${example}, a loopback or private address that was not itself allowed.`;
    throw denied(message, `${canonicalHost(example)}:${port}`);
  }

  function connectDirectly(host: string, port: number, addresses: string[]): Socket {
    // The addresses that were checked are the ones dialled: a second look-up could give others.
    const checked: LookupAddress[] = addresses.map((address) => ({ address, family: isIP(address) }));
    return connect({
      host: withoutBrackets(host),
      port,
      autoSelectFamily: true,
      lookup: (_name, _options, done) => setImmediate(done, null, checked),
    });
  }

  async function dial(host: string, port: number, plain: boolean): ReturnType<Dial> {
    const upstream = upstreamFor(host, port, plain);
    const addresses = await allowedAddresses(host, port, upstream !== undefined);
    signal.throwIfAborted();
    await access.beforeConnect?.(host, port);
    signal.throwIfAborted();
    const socket = upstream ? connectToProxy(upstream) : connectDirectly(host, port, addresses);
    sockets.add(socket);
    // Whoever takes the socket sees it close, with or without an error.
    socket.on('error', () => {}).on('close', () => sockets.delete(socket));
    try {
      await once(socket, 'connect');
      if (upstream && !plain) await openTunnel(socket, upstream, `${host}:${port}`);
    } catch (error) {
      socket.destroy();
      const { code, message } = error as NodeJS.ErrnoException;
      throw failed(`${host}:${port}`, `${code ?? message}${upstream && code ? " at the host's proxy" : ''}`, error);
    }
    access.onConnect?.(host, port);
    return Object.assign(socket, plain && { upstream });
  }

  return async (given, port, plain = false) => {
    opening++;
    try {
      const host = canonicalHost(given);
      if (opening + sockets.size > mostConnections)
        throw failed(`${host}:${port}`, `${mostConnections} connections are open already`);
      return await dial(host, port, plain);
    } catch (thrown) {
      const error =
        isSkillhelmError(thrown) || signal.aborted
          ? thrown
          : failed(`${given}:${port}`, toErrorInfo(thrown).message, thrown);
      if (isSkillhelmError(error, 'NETWORK_FAILED') || isSkillhelmError(error, 'NETWORK_DENIED'))
        access.onFailure?.(toErrorInfo(error));
      throw error;
    } finally {
      opening--;
    }
  };
}
