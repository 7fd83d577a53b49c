// Keeps a session's folders and their copies in a copier's volume alike. Only changes travel.
import { dirname, join } from 'node:path';
import { SkillhelmError, type PathRule } from '@skillhelm/core';
import { createReceiver, type Receiver, type CopyFailure, type Transfer } from '../guest/copier/receive.ts';
import { everything, scan, type Baseline, type Scope } from '../guest/copier/scan.ts';
import { batchesOf } from '../guest/copier/send.ts';
import { describeEarlier } from '../guest/copier/set-aside.ts';
import { relativeInside } from '../workspace/tree.ts';
import type { Copier } from './copier.ts';

/**
 * - `workspace`: both ways around each program, as far as the rules allow.
 * - `outer`: the same, for Git's folders outside the workspace. Only what a rule opens comes back.
 * - `private`: in at a guest's start, and back at the end. It holds thousands of installed files.
 * - `given`: in before each program. `fixed`: in at a guest's start. `asked`: only the parts that are asked for.
 */
export type Role = 'workspace' | 'outer' | 'private' | 'given' | 'fixed' | 'asked';

interface Copy {
  name: string;
  root: string;
  role: Role;
  baseline: Baseline;
  receiver: Receiver;
}

/** Folders by their role, or one path of the host. */
export type Selection = readonly Role[] | { path: string; deep: boolean };

export interface Copies {
  add(root: string, role: Role): void;
  /** The rules that the guest's mounts have. They decide what goes in and what may come back. */
  setRules(rules: readonly PathRule[]): void;
  /** Where a path of the host is in the volume. */
  nameOf(path: string): string | undefined;
  push(selection: Selection): Promise<void>;
  pull(selection: Selection): Promise<void>;
  /** Throws unless each of these paths of the host has a copy that a mount can safely be made of. */
  check(paths: readonly string[]): Promise<void>;
  /** What could not be copied since this was last called, in sentences. */
  takeNotes(): string[];
}

const mostNotes = 5;

function sentenceOf({ path, reason, keptAs, earlierAs, waitsFor }: CopyFailure, direction: string): string {
  if (keptAs)
    return `${path} was changed outside the sandbox too. That version stays, and the sandbox's is now ${keptAs}.`;
  if (earlierAs) return describeEarlier(path, earlierAs);
  if (waitsFor !== undefined)
    return `${path} is not removed from the user's folder until ${waitsFor} can be copied out.`;
  return `${path} could not be copied ${direction} the container: ${reason}.`;
}

export function createCopies(copier: Copier): Copies {
  const copies: Copy[] = [];
  const told = new Set<string>();
  const untold: string[] = [];
  let rules = new Map<string, PathRule>();
  let queue: Promise<unknown> = Promise.resolve();

  const hasRules = ({ role }: Copy): boolean => role === 'workspace' || role === 'outer';

  function holderOf(path: string): { copy: Copy; inner: string } | undefined {
    const [copy] = copies
      .filter(({ root }) => relativeInside(root, path) !== undefined)
      .sort((a, b) => b.root.length - a.root.length);
    return copy && { copy, inner: (relativeInside(copy.root, path) ?? '').replace(/^\.$/, '') };
  }

  function mayReturn(copy: Copy, path: string): boolean {
    if (!hasRules(copy)) return true;
    for (let at = join(copy.root, path); ; at = dirname(at)) {
      const rule = rules.get(at);
      if (rule) return rule.access === 'open';
      if (at === dirname(at)) return copy.role === 'workspace';
    }
  }

  function note(failure: CopyFailure, direction: string): void {
    const sentence = sentenceOf(failure, direction);
    if (!told.has(sentence)) untold.push(sentence);
    told.add(sentence);
  }

  async function push(copy: Copy, scope: Scope): Promise<void> {
    const { name, root, baseline } = copy;
    function isBlank(path: string): boolean {
      const rule = hasRules(copy) && rules.size > 0 ? rules.get(join(root, path)) : undefined;
      return rule !== undefined && (rule.access === 'hidden' || rule.content !== undefined);
    }
    const copyFailures: CopyFailure[] = [];
    for await (const batch of batchesOf(root, baseline, scan(root, baseline, scope, isBlank)))
      copyFailures.push(...(await copier.call('apply', name, batch)));
    for (const failure of copyFailures) {
      baseline.set(failure.path, 'unknown');
      note(failure, 'into');
    }
  }

  async function pull(copy: Copy, scope: Scope): Promise<void> {
    const { name, baseline, receiver, role } = copy;
    if (!hasRules(copy) && role !== 'private') return;
    const failed: string[] = [];
    const transfer: Transfer = {};
    let wasRefused = false;
    try {
      let batch = await copier.call('take', name, scope);
      for (; batch.length > 0; batch = await copier.call('take', name)) {
        const { allowed = [], refused = [] } = Object.groupBy(batch, ({ path }) =>
          mayReturn(copy, path) ? 'allowed' : 'refused',
        );
        // The mounts prevent this, unless a program moved the folder above. The next push puts it back.
        for (const { path } of refused) if (baseline.has(path)) baseline.set(path, 'unknown');
        for (const { path } of refused.filter((piece) => piece.kind === 'file' && piece.base64 !== '')) {
          note({ path, reason: 'it is guarded, so the write is undone, and so are the removals beside it' }, 'out of');
          // It may hold a file that seems to be gone.
          [wasRefused, transfer.keepsEarlier] = [true, true];
          transfer.missing ??= path;
        }
        for (const failure of receiver.apply(allowed, transfer)) {
          if (wasRefused && failure.waitsFor !== undefined) {
            baseline.set(failure.path, 'unknown');
            continue;
          }
          if (!failure.keptAs && !failure.earlierAs) failed.push(failure.path);
          note(failure, 'out of');
        }
      }
    } finally {
      receiver.abandon();
    }
    if (failed.length > 0) await copier.call('resend', name, failed);
  }

  function inTurn(selection: Selection, move: typeof push): Promise<void> {
    const done = queue.then(async () => {
      if ('path' in selection) {
        const held = holderOf(selection.path);
        if (held && held.copy.role !== 'private') await move(held.copy, { path: held.inner, deep: selection.deep });
      } else for (const copy of copies) if (selection.includes(copy.role)) await move(copy, everything);
    });
    queue = done.catch(() => {});
    return done;
  }

  function nameOf(path: string): string | undefined {
    const held = holderOf(path);
    return held && [held.copy.name, held.inner].filter(Boolean).join('/');
  }

  return {
    nameOf,
    add(root, role) {
      if (copies.some((copy) => copy.root === root)) return;
      const baseline: Baseline = new Map();
      copies.push({
        name: String(copies.length),
        root,
        role,
        baseline,
        receiver: createReceiver(root, baseline, 'host'),
      });
    },
    setRules: (given) => void (rules = new Map(given.map((rule) => [join(rule.path), rule]))),
    push: (selection) => inTurn(selection, push),
    pull: (selection) => inTurn(selection, pull),
    async check(paths) {
      // The engine would follow a link on its own machine.
      const [unsafe] = await copier.call(
        'unsafe',
        paths.map((path) => nameOf(path) ?? path),
      );
      if (unsafe === undefined) return;
      const path = paths.find((each) => (nameOf(each) ?? each) === unsafe);
      throw new SkillhelmError(
        'SANDBOX_FAILED',
        `${path} could not be copied into the container. ${untold.join(' ')}`.trim(),
        {
          remedy: 'Check that you can read it, and try again.',
        },
      );
    },
    takeNotes() {
      const notes = untold.splice(0);
      const more = notes.length - mostNotes;
      return more > 0 ? [...notes.slice(0, mostNotes), `The same goes for ${more} more.`] : notes;
    },
  };
}
