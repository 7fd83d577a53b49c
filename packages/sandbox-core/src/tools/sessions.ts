import type { Limits, PlanScope, RunLease } from '@skillhelm/core';
import type { SandboxSession } from '../port.ts';
import { closingIdleSessions, markEvictable } from './idle-sessions.ts';
import { runNetwork, type RunNetwork } from './network.ts';
import { openIfThere } from './open-skills.ts';
import type { ScriptToolsOptions, Settings } from './options.ts';
import { takeSlot } from './slots.ts';

/** The resources that outlast a session, for as long as this process has the run's lease. */
export interface RunResources {
  network: RunNetwork;
  hasBackground: boolean;
  /** For the next program's result. */
  notes: string[];
  /** The arguments of calls that failed for want of Git, and may have it when they are made again. */
  mayWriteGitOnce: Set<string>;
}

interface Held {
  state: RunResources;
  open?: Promise<{ session: SandboxSession; freeSlot(this: void): void; mounted: Set<string> }>;
  closing?: Promise<void>;
  users: number;
  idleTimer?: ReturnType<typeof setTimeout>;
  withdrawOffer?: () => void;
}

const longestTimer = 2 ** 31 - 1;

/** Manages each run's session, which opens on first use and closes when the run is released or has been idle for a while. */
export function runSessions(options: ScriptToolsOptions & { limits: Limits }): Settings['withSession'] {
  const { sandbox, limits } = options;
  const runs = new WeakMap<RunLease, Held>();

  function close(held: Held): Promise<void> {
    const { open, closing } = held;
    clearTimeout(held.idleTimer);
    held.withdrawOffer?.();
    held.open = undefined;
    const closed = open?.then(({ session, freeSlot }) => session.close().finally(freeSlot));
    return (held.closing = Promise.allSettled([closing, closed]).then(() => {}));
  }

  function closeIdle(held: Held): void {
    if (held.state.hasBackground)
      held.state.notes.push('The sandbox was idle and was closed, so earlier background processes have ended.');
    held.state.hasBackground = false;
    void close(held);
  }

  function heldFor(lease: RunLease): Held {
    const known = runs.get(lease);
    if (known) return known;
    const held: Held = {
      state: {
        network: runNetwork(lease, options.hostPorts),
        hasBackground: false,
        notes: [],
        mayWriteGitOnce: new Set(),
      },
      users: 0,
    };
    runs.set(lease, held);
    lease.onRelease(() => close(held));
    return held;
  }

  async function open(held: Held, scope: PlanScope): NonNullable<Held['open']> {
    await held.closing;
    const workspace = await scope.workspace();
    const freeSlot = await closingIdleSessions(takeSlot(limits.sandboxes, scope.signal, options.share));
    try {
      const network = options.network === false ? undefined : held.state.network;
      return { session: await sandbox.open({ workspace, limits, network }), freeSlot, mounted: new Set() };
    } catch (error) {
      freeSlot();
      throw error;
    }
  }

  return async (scope, use) => {
    const held = heldFor(scope.lease);
    clearTimeout(held.idleTimer);
    held.withdrawOffer?.();
    held.users++;
    try {
      const opening = (held.open ??= open(held, scope));
      opening.catch(() => held.open === opening && (held.open = undefined));
      const { session, mounted } = await opening;
      for (const { name, digest } of scope.activeSkills.filter((skill) => !mounted.has(skill.digest))) {
        const skill = await openIfThere(options, name, scope.activeSkills);
        // A version that the run did not activate is shown only to a call that was approved for it.
        if (skill?.digest === digest) await session.mount(skill);
        mounted.add(digest);
      }
      return await use(session, held.state);
    } finally {
      const idleMs = Math.min(limits.sandboxIdleSeconds * 1000, longestTimer);
      if (--held.users === 0 && held.open) held.idleTimer = setTimeout(() => closeIdle(held), idleMs);
      const givesWay = scope.lease.outlastsCalls && held.users === 0 && held.open && !held.state.hasBackground;
      if (givesWay) held.withdrawOffer = markEvictable(() => close(held));
    }
  };
}
