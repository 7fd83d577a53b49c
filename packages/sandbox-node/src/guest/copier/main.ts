// The one process of a copier: a container that holds a session's copies in a volume, where the engine shares no folder
// with the host. The guest's container mounts parts of that volume, and has no way to reach this process.
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { lineReader } from '../../processes/lines.ts';
import { watchDisk } from '../../session/disk.ts';
import { createReceiver, type Receiver, type CopyFailure } from './receive.ts';
import { everything, scan, type Baseline, type Difference, type Scope } from './scan.ts';
import { batchesOf, type Piece } from './send.ts';

/** The copier's methods. Each copy is a folder of the volume, under the name that the host gives it. */
export interface CopierMethods {
  /** With a scope, starts on the copy's changes. Gives the next batch, and none at the end. */
  take(copy: string, scope?: Scope | null): Promise<Piece[]>;
  apply(copy: string, pieces: Piece[]): CopyFailure[];
  /** Has these paths count as changed again. */
  resend(copy: string, paths: string[]): void;
  /** Those of the volume's paths that are missing or lead through a link. */
  unsafe(paths: string[]): string[];
  watch(copies: string[], diskBytes: number): void;
}

const volume = process.cwd();
const copies = new Map<string, { baseline: Baseline; receiver: Receiver; batches?: AsyncGenerator<Piece[]> }>();
const send = (message: object): void => void process.stdout.write(`${JSON.stringify(message)}\n`);

function copyOf(name: string): NonNullable<ReturnType<typeof copies.get>> {
  const baseline: Baseline = new Map();
  const copy = copies.get(name) ?? { baseline, receiver: createReceiver(join(volume, name), baseline, 'container') };
  copies.set(name, copy);
  return copy;
}

function isSafe(path: string): boolean {
  try {
    return realpathSync.native(join(volume, path)) === join(volume, path);
  } catch {
    return false;
  }
}

const methods: CopierMethods = {
  async take(name, scope) {
    const [copy, root] = [copyOf(name), join(volume, name)];
    if (scope) {
      const changesIn = (part: Scope): Difference[] => scan(root, copy.baseline, part, () => false);
      const changes = changesIn(scope);
      // What is gone from one part may have been moved to another.
      const needsAll = (scope.path !== '' || !scope.deep) && changes.some(({ found, failure }) => !found && !failure);
      copy.batches = batchesOf(root, copy.baseline, needsAll ? changesIn(everything) : changes);
    }
    return ((await copy.batches?.next())?.value as Piece[] | undefined) ?? [];
  },
  apply: (name, pieces) => copyOf(name).receiver.apply(pieces),
  resend(name, paths) {
    for (const path of paths) copyOf(name).baseline.set(path, 'unknown');
  },
  unsafe: (paths) => paths.filter((path) => !isSafe(path)),
  watch(names, diskBytes) {
    const [root = '', home = '', temporary = ''] = names.map((name) => join(volume, name));
    watchDisk({ root, home, temporary, limits: { diskBytes } }, () =>
      send({ type: 'exceeded', id: -1, limit: 'diskBytes' }),
    );
  },
};

async function answer(line: string): Promise<void> {
  const { id, method, args } = JSON.parse(line) as { id: number; method: keyof CopierMethods; args: unknown[] };
  try {
    send({ type: 'result', id, value: await (methods[method] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    send({ type: 'failure', id, error: { code: 'SANDBOX_FAILED', message: (error as Error).message } });
  }
}

// Not `node:readline`, which also ends a line at U+2028, and a file's name may hold that.
let queue = Promise.resolve();
const inTurn = (work: () => Promise<void>): void => void (queue = queue.then(work));
const exit = (): void => inTurn(() => process.exit());
const read = lineReader(Infinity, (line) => inTurn(() => answer(line)), exit);
process.stdin.setEncoding('utf8').on('data', read).on('end', exit);
send({ type: 'ready', id: 0 });
