import { SkillhelmError, type ErrorInfo, type Permission, type RunLease, type ToolContext } from '@skillhelm/core';
import type { Clock } from '../clock.ts';
import type { NetworkAccess } from '../port.ts';
import { networkPermission, packagesPermission } from './permissions.ts';

/** One call's connections: each host is put to the policy once, and the call is external before the first opens. */
export interface CallNetwork extends NetworkAccess {
  authorizePackages(this: void): Promise<boolean>;
  /** The hosts that were reached and where a repeated request may do harm, by `host:port`. */
  reached: Map<string, Permission>;
  refused: Set<string>;
  /** Why connections and downloads failed, in sentences. */
  failures: Set<string>;
}

/** A session's network access. During a call it is that call's; between calls it opens only what is granted already. */
export interface RunNetwork extends NetworkAccess {
  during<Result>(call: CallNetwork, work: () => Promise<Result>): Promise<Result>;
}

const mostFailures = 10;

function noteFailure(failures: Set<string>, { message, remedy }: ErrorInfo): void {
  if (failures.size < mostFailures) failures.add([message, remedy].filter(Boolean).join(' '));
}

export function callNetwork(context: ToolContext, clock: Clock): CallNetwork {
  const reached = new Map<string, Permission>();
  const refused = new Set<string>();
  const failures = new Set<string>();
  const repeatable = new Set<string>();
  const decisions = new Map<string, Promise<boolean>>();
  let external: Promise<void> | undefined;
  let packages: Promise<boolean> | undefined;

  async function decide(host: string, port: number, resolvedFrom?: string): Promise<boolean> {
    const decision = await clock.pause(() => context.authorize(networkPermission(host, port, resolvedFrom)));
    if (decision.verdict === 'deny') refused.add(`${host}:${port}`);
    else if (decision.repeatable) repeatable.add(`${host}:${port}`);
    return decision.verdict === 'allow';
  }

  async function decidePackages(): Promise<boolean> {
    const decision = await clock.pause(() => context.authorize(packagesPermission));
    if (decision.verdict === 'deny')
      noteFailure(failures, { code: '', message: decision.reason, remedy: decision.remedy });
    return decision.verdict === 'allow';
  }

  return {
    reached,
    refused,
    failures,
    async authorize(host, port, resolvedFrom) {
      const target = `${host}:${port}`;
      // An address that was allowed by itself is allowed under any name.
      if (resolvedFrom && (await decisions.get(target))) return true;
      const key = resolvedFrom ? `${target} ${resolvedFrom}` : target;
      const decision = decisions.get(key) ?? decide(host, port, resolvedFrom);
      decisions.set(key, decision);
      return decision;
    },
    authorizePackages: () => (packages ??= decidePackages()),
    async beforeConnect(host, port) {
      if (!repeatable.has(`${host}:${port}`)) await (external ??= context.becomeExternal());
    },
    onConnect(host, port) {
      if (!repeatable.has(`${host}:${port}`)) reached.set(`${host}:${port}`, networkPermission(host, port));
    },
    onFailure: (error) => noteFailure(failures, error),
  };
}

function backgroundNetwork(lease: RunLease, failures: Set<string>): NetworkAccess {
  const recorded = new Map<string, Promise<void>>();
  return {
    authorize: (host, port, resolvedFrom) => lease.isGranted(networkPermission(host, port, resolvedFrom)),
    authorizePackages: () => lease.isGranted(packagesPermission),
    beforeConnect(host, port) {
      const target = `${host}:${port}`;
      if (!recorded.has(target)) recorded.set(target, lease.recordConnection(host, port));
      return recorded.get(target) as Promise<void>;
    },
    onFailure: ({ code, message }) =>
      noteFailure(failures, {
        code,
        message: `In the background: ${message}`,
        remedy: 'Between calls nobody is asked, so only what was granted for the whole run can be reached.',
      }),
  };
}

export function runNetwork(lease: RunLease, hostPorts: NetworkAccess['hostPorts']): RunNetwork {
  const untold = new Set<string>();
  const background = backgroundNetwork(lease, untold);
  let current = background;
  return {
    hostPorts,
    authorize: (...target) => current.authorize(...target),
    authorizePackages: async () => (await current.authorizePackages?.()) === true,
    beforeConnect: async (...target) => current.beforeConnect?.(...target),
    onConnect: (...target) => current.onConnect?.(...target),
    onFailure: (error) => current.onFailure?.(error),
    async during(call, work) {
      for (const failure of untold) call.failures.add(failure);
      untold.clear();
      current = call;
      try {
        return await work();
      } finally {
        if (current === call) current = background;
      }
    },
  };
}

function networkDenied(target: string): SkillhelmError {
  return new SkillhelmError('NETWORK_DENIED', `Connecting to ${target} is not allowed.`, {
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
