import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { NetworkAccess } from '@skillhelm/sandbox-core';
import type { Gateway } from '../packages/gateway.ts';
import type { Dial } from './gate.ts';

/** A session's outbound traffic: connections through the gate, and requests to the package gateway. */
export interface Egress {
  dial: Dial;
  servePackages(this: void, request: IncomingMessage, response: ServerResponse): void;
  /** The ports of the host's loopback that the session's own leads to. */
  hostPorts(): number[];
  close(): void;
}

/** Where a guest without a loopback of its own finds the gateway, by way of the proxy. */
export const gatewayHost = 'packages.sandbox.invalid';

/** What makes Python, curl, git and Node use a proxy, though not for a server that the run started. */
export function proxyVariables(url: string, { ownLoopback }: { ownLoopback: boolean }): Record<string, string> {
  const own = 'localhost,127.0.0.1,0.0.0.0,sandbox';
  const bypass = ownLoopback && { NO_PROXY: own, no_proxy: own };
  return { HTTP_PROXY: url, HTTPS_PROXY: url, http_proxy: url, https_proxy: url, NODE_USE_ENV_PROXY: '1', ...bypass };
}

function listeningPorts(): number[] {
  const tables = ['tcp', 'tcp6'].map((name) => {
    try {
      return readFileSync(`/proc/net/${name}`, 'utf8');
    } catch {
      // The kernel has no IPv6.
      return '';
    }
  });
  return Array.from(tables.join('').matchAll(/:(\w{4}) 0+:0000 0A /g), ([, port = '']) => Number.parseInt(port, 16));
}

export function createEgress(access: NetworkAccess, gateway: () => Promise<Gateway>): Egress {
  const ending = new AbortController();
  let gate: Promise<Dial> | undefined;
  const packages = {
    authorize: async () => (await access.authorizePackages?.()) === true,
    onFailure: access.onFailure?.bind(access),
  };
  return {
    async dial(...target) {
      gate ??= import('./gate.ts').then(({ createGate }) => createGate(access, { signal: ending.signal }));
      return (await gate)(...target);
    },
    servePackages(request, response) {
      gateway().then(
        (opened) => opened.serve(request, response, packages),
        (error: Error) => response.writeHead(502).end(error.message),
      );
    },
    hostPorts: () => [...new Set(access.hostPorts === 'all' ? listeningPorts() : access.hostPorts)],
    close: () => ending.abort(),
  };
}
