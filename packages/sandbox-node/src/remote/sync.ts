// Keeps a machine in step with the run's folders on the host, which checkpoints record, and replaces it when it is lost.
import { SkillhelmError } from '@skillhelm/core';
import { describeEarlier } from '../guest/copier/set-aside.ts';
import { createView } from '../guest/view.ts';
import type { SessionPlace } from '../session/backend.ts';
import type { Layout } from '../view/layout.ts';
import { isGitIndex } from './apply.ts';
import type { Link } from './host-tree.ts';
import { isLost, startMachine, type Machine, type MachinePaths } from './machine.ts';
import type { RemoteSandboxOptions } from './options.ts';
import { pull, type Pulled } from './pull.ts';
import { push } from './push.ts';

/** A `glance` is a read that a recent copy serves: a search makes thousands, and each pull is two requests. */
export type Use = 'glance' | 'read' | 'write';

/** Keeps the host's folders and the remote machine's in sync. Its methods run one at a time. */
export interface MachineSync {
  /** Gives a machine that has the host's files. */
  ready(): Promise<Machine>;
  /** Brings back what changed on this machine. Throws if it is lost. */
  collect(machine: Machine): Promise<Pulled>;
  /** Runs `work` on the host's files, in step with a machine on which a process may be at work. */
  onHost<Result>(work: () => Promise<Result>, use: Use): Promise<Result>;
  /** A program or a file tool is about to work on the machine. Gives the function to call when it has ended. */
  hold(): () => void;
  drop(machine: Machine): void;
  /** Sentences for the model, each given once. */
  takeNotes(): string[];
  close(): Promise<void>;
}

const mostNamed = 10;
const replaced =
  'The remote machine was lost, and another has its files as of the last call. Installed packages and background processes are gone.';

function notesOf({ refused, conflicts, earlier, missing, hasProcesses }: Pulled): string[] {
  const undone = [...refused].filter(([path]) => !isGitIndex(path));
  const named = undone.slice(0, mostNamed).map(([path, reason]) => `${path} (${reason})`);
  const more = undone.length > mostNamed ? ` and ${undone.length - mostNamed} more` : '';
  return [
    ...(undone.length > 0 ? [`These changes were refused, and are undone: ${named.join(', ')}${more}.`] : []),
    ...[...conflicts]
      .slice(0, mostNamed)
      .map(([path, other]) => `Someone else changed ${path} meanwhile, so this version of it is now ${other}.`),
    // A running process may simply have removed them.
    ...(hasProcesses ? [] : missing)
      .slice(0, mostNamed)
      .map((path) => `${path} could not be copied from the remote machine. No file is removed until it can.`),
    ...[...earlier].slice(0, mostNamed).map(([path, other]) => describeEarlier(path, other)),
  ];
}

export function createMachineSync(
  options: RemoteSandboxOptions,
  paths: MachinePaths,
  place: SessionPlace,
  rules: { layout(): Promise<Layout>; isHidden(this: void, path: string): Promise<boolean> },
): MachineSync {
  const notes: string[] = [];
  const releases: Promise<void>[] = [];
  let link: Link | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let holders = 0;
  /** The machine may have changes that the host lacks. */
  let isAhead = false;
  let recentUntil = 0;
  let wasLost = false;
  let isClosed = false;

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  function drop(machine: Machine): void {
    if (link?.machine !== machine) return;
    releases.push(machine.release());
    [link, isAhead, wasLost] = [undefined, false, true];
  }

  async function using<Result>(current: Link, work: (current: Link) => Promise<Result>): Promise<Result> {
    try {
      return await work(current);
    } catch (error) {
      if (isLost(error)) drop(current.machine);
      throw error;
    }
  }

  async function down(current: Link): Promise<Pulled> {
    const wasHeld = holders > 0;
    const started = performance.now();
    const pulled = await pull(current, createView((await rules.layout()).mounts), place.scratch);
    isAhead = wasHeld || holders > 0 || pulled.hasProcesses || pulled.isTooLarge === true || pulled.missing.length > 0;
    // However slow the provider, glances spend at most half of their time on pulls.
    recentUntil = 2 * performance.now() - started;
    notes.push(...notesOf(pulled));
    return pulled;
  }

  async function up(current: Link): Promise<Machine> {
    await push(current, createView((await rules.layout()).mounts), rules.isHidden);
    return current.machine;
  }

  /** The host's files are whole without the machine. */
  async function unlessLost<Result>(work: (current: Link) => Promise<Result>): Promise<Result | undefined> {
    return link && using(link, work).catch((error: unknown) => (isLost(error) ? undefined : Promise.reject(error)));
  }

  return {
    ready: () =>
      inTurn(async () => {
        if (isClosed)
          throw new SkillhelmError('SANDBOX_CLOSED', 'The session was closed.', { remedy: 'Open another.' });
        if (isAhead) await unlessLost(down);
        const kept = await unlessLost(up);
        if (kept) return kept;
        link = { machine: await startMachine(options, paths), synced: new Map(), diskBytes: place.limits.diskBytes };
        if (wasLost) notes.push(replaced);
        wasLost = false;
        return using(link, up);
      }),
    collect: (machine) =>
      inTurn(async () => {
        if (link?.machine === machine) return using(link, down);
        throw new SkillhelmError('SANDBOX_LOST', 'The remote machine was lost.', { remedy: 'Try again.' });
      }),
    onHost: (work, use) =>
      inTurn(async () => {
        if (isAhead && (use !== 'glance' || performance.now() > recentUntil)) await unlessLost(down);
        const result = await work();
        if (isAhead && use === 'write') await unlessLost(up);
        return result;
      }),
    hold() {
      holders++;
      recentUntil = 0;
      isAhead = true;
      return () => {
        holders--;
      };
    },
    drop,
    takeNotes: () => [...new Set(notes.splice(0))],
    close() {
      isClosed = true;
      return inTurn(async () => {
        try {
          if (isAhead) await unlessLost(down);
        } finally {
          if (link) drop(link.machine);
          await Promise.all(releases);
        }
      });
    },
  };
}
