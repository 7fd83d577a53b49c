import { SkillhelmError, type ToolContext } from '@skillhelm/core';
import type { Clock } from '../clock.ts';
import type { NetworkAccess } from '../port.ts';

/** One call's connections: each host is put to the policy once, and the call is external before the first opens. */
export interface CallNetwork extends NetworkAccess {
  /** Hosts that were reached without leave to repeat, as `host:port`. */
  reached: Set<string>;
  refused: Set<string>;
}

export function callNetwork(context: ToolContext, clock: Clock): CallNetwork {
  const reached = new Set<string>();
  const refused = new Set<string>();
  const repeatable = new Set<string>();
  const decisions = new Map<string, Promise<boolean>>();
  let external: Promise<void> | undefined;

  async function decide(host: string, port: number, resolvedFrom?: string): Promise<boolean> {
    const target = `${host}:${port}`;
    const summary = `Connect to ${target}${resolvedFrom ? `, the private address of ${resolvedFrom}` : ''}`;
    const permission = { kind: 'network', host, port, summary, ...(resolvedFrom && { resolvedFrom }) } as const;
    const decision = await clock.pause(() => context.authorize(permission));
    if (decision.verdict === 'deny') refused.add(target);
    else if (decision.repeatable) repeatable.add(target);
    return decision.verdict === 'allow';
  }

  return {
    reached,
    refused,
    async authorize(host, port, resolvedFrom) {
      const target = `${host}:${port}`;
      // An address that was allowed by itself is allowed under any name.
      if (resolvedFrom && (await decisions.get(target))) return true;
      const key = resolvedFrom ? `${target} ${resolvedFrom}` : target;
      const decision = decisions.get(key) ?? decide(host, port, resolvedFrom);
      decisions.set(key, decision);
      return decision;
    },
    async beforeConnect(host, port) {
      if (!repeatable.has(`${host}:${port}`)) await (external ??= context.becomeExternal());
    },
    onConnect(host, port) {
      if (!repeatable.has(`${host}:${port}`)) reached.add(`${host}:${port}`);
    },
  };
}

function networkDenied(target: string): SkillhelmError {
  return new SkillhelmError('NETWORK_DENIED', `The script may not connect to ${target}.`, {
    remedy: 'Allow the host with --allow-net or in the policy.',
  });
}

/** A page's `fetch` does not show where a redirect leads, so the portable one refuses them. */
export function directFetch(network: NetworkAccess): (url: string, init: RequestInit) => Promise<Response> {
  return async (url, init) => {
    const { protocol, hostname, port, host } = new URL(url);
    if (protocol !== 'http:' && protocol !== 'https:') throw networkDenied(`a ${protocol} address`);
    const target = [hostname, Number(port || (protocol === 'https:' ? 443 : 80))] as const;
    if (!(await network.authorize(...target))) throw networkDenied(host);
    await network.beforeConnect?.(...target);
    // Nor does it show whether a request that failed was sent.
    network.onConnect?.(...target);
    return fetch(url, { ...init, redirect: 'error', credentials: 'omit' });
  };
}
