import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { fileFailed, isRecord, parseJson, SkillhelmError } from '@skillhelm/core';
import { entriesOf } from '../tree.ts';
import { stampOf, statOf } from './paths.ts';
import type { Pins } from './pins.ts';
import type { Placeholder } from './placeholders.ts';

const version = 1;
const heartbeatMs = 1000;
// A guest ends with its host, which may have been too busy for its last few heartbeats.
const afterLastHeartbeatMs = 10_000;

/** What the guard remembers of earlier runs in a folder. */
export interface Memory {
  hidden: Pins;
  repositories: Pins;
  /** Paths that a guest may have put into Git's index, so that being tracked does not show them. */
  distrusted: Set<string>;
  /** The identities of the sockets and pipes that guests made. */
  guestSpecials: Set<string>;
}

/** The folder as it was before a guest's turn. */
export interface Baseline {
  /** The guest could write Git's history. */
  git: boolean;
  /** A key for each protected path and each part of a repository that was there. */
  known: Set<string>;
  /** Credentials that were tracked. */
  tracked: Set<string>;
  /** What was hidden in the rest of the work tree. */
  outer: string[];
  /** For each repository, its commits from before any guest of this run could write one. */
  tips: Record<string, string[]>;
}

export interface Session {
  baseline?: Baseline;
  placeholders: Placeholder[];
  /** A folder to remove afterwards. */
  temporary: string;
}

export interface OtherSession extends Session {
  /** Of one whose process has died: nothing that changed after this time is its guest's doing. */
  endedBy?: number;
  forget(): void;
}

export interface GuardState {
  readonly sessionId: string;
  /** With what other runs have added. */
  memory(): Memory;
  saveMemory(): void;
  /** Replaces this guard's record, or removes it. */
  saveSession(session: Session | undefined): void;
  otherSessions(): OtherSession[];
}

const toJson = (record: object): string =>
  JSON.stringify({ version, ...record }, (_, value: unknown) =>
    value instanceof Set || value instanceof Map ? [...value] : value,
  );

type Stored<Shape> = {
  [Key in keyof Shape]: Shape[Key] extends Pins
    ? [string, string][]
    : Shape[Key] extends Set<string>
      ? string[]
      : Shape[Key];
};
type StoredSession = Omit<Session, 'baseline'> & { pid: number; host: string; baseline?: Stored<Baseline> };

function readRecord(file: string): unknown {
  let text: string;
  try {
    text = readFileSync(file, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw fileFailed(file, 'cannot be read', error);
  }
  const record = parseJson(text);
  if (isRecord(record) && record.version === version) return record;
  if (isRecord(record) && typeof record.version === 'number' && record.version > version) {
    throw new SkillhelmError('FORMAT_TOO_NEW', `A newer Skillhelm wrote ${file}.`, { remedy: 'Upgrade Skillhelm.' });
  }
  throw new SkillhelmError(
    'WORKSPACE_UNUSABLE',
    `${file}, the record of what is hidden in the workspace, is damaged.`,
    {
      remedy: 'Check that no credential was moved or added to Git, and delete the file.',
    },
  );
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Without a `stateFolder`, nothing is stored. `deadId` names a session whose process is known to have ended. */
export function guardState(root: string, stateFolder: string | undefined, deadId?: string): GuardState {
  const sessionId = randomUUID();
  const memory: Memory = {
    hidden: new Map(),
    repositories: new Map(),
    distrusted: new Set(),
    guestSpecials: new Set(),
  };
  if (stateFolder === undefined)
    return { sessionId, memory: () => memory, saveMemory() {}, saveSession() {}, otherSessions: () => [] };

  const folder = join(stateFolder, createHash('sha256').update(root).digest('hex').slice(0, 32));
  const memoryFile = join(folder, 'memory.json');
  const sessionFile = join(folder, `session-${sessionId}.json`);
  const written = new Map([[memoryFile, toJson(memory)]]);
  let memoryStamp = '';
  let heartbeat: NodeJS.Timeout | undefined;

  function write(file: string, record: object): boolean {
    const text = toJson(record);
    if (written.get(file) === text) return false;
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(`${sessionFile}.draft`, text, { flush: true });
      renameSync(`${sessionFile}.draft`, file);
    } catch (error) {
      throw fileFailed(file, 'cannot be written', error);
    }
    written.set(file, text);
    return true;
  }

  function beat(): void {
    try {
      utimesSync(sessionFile, new Date(), new Date());
    } catch {
      written.delete(sessionFile);
    }
  }

  function readSession(file: string): OtherSession[] {
    const lastHeartbeat = statOf(file)?.mtimeMs ?? 0;
    const stored = readRecord(file) as StoredSession | undefined;
    if (!stored) return [];
    const { pid, host, baseline, placeholders, temporary } = stored;
    const endedBy = lastHeartbeat + afterLastHeartbeatMs;
    // Another machine's or container's process ids mean nothing here, and ours may have been used again.
    const seemsDead = host === hostname() && pid !== process.pid ? !isAlive(pid) : Date.now() > endedBy + 60_000;
    // A process keeps its id until its parent has asked how it ended.
    const isDead = seemsDead || file.endsWith(`session-${deadId}.json`);
    return [
      {
        baseline: baseline && { ...baseline, known: new Set(baseline.known), tracked: new Set(baseline.tracked) },
        placeholders,
        temporary,
        endedBy: isDead ? endedBy : undefined,
        forget: () => rmSync(file, { force: true }),
      },
    ];
  }

  return {
    sessionId,
    memory() {
      const stamp = stampOf(statOf(memoryFile));
      const stored = stamp === memoryStamp ? undefined : (readRecord(memoryFile) as Stored<Memory> | undefined);
      memoryStamp = stamp;
      if (!stored) return memory;
      for (const [path, identity] of stored.hidden) memory.hidden.set(path, identity);
      for (const [path, identity] of stored.repositories) memory.repositories.set(path, identity);
      for (const path of stored.distrusted) memory.distrusted.add(path);
      for (const identity of stored.guestSpecials) memory.guestSpecials.add(identity);
      written.set(memoryFile, JSON.stringify(stored));
      return memory;
    },
    saveMemory() {
      if (write(memoryFile, memory)) memoryStamp = stampOf(statOf(memoryFile));
    },
    saveSession(session) {
      if (session) {
        write(sessionFile, { pid: process.pid, host: hostname(), ...session });
        heartbeat ??= setInterval(beat, heartbeatMs).unref();
        return;
      }
      clearInterval(heartbeat);
      heartbeat = undefined;
      written.delete(sessionFile);
      rmSync(sessionFile, { force: true });
    },
    otherSessions: () =>
      entriesOf(folder)
        .filter(({ name }) => /^session-.*\.json$/.test(name) && join(folder, name) !== sessionFile)
        .flatMap(({ name }) => readSession(join(folder, name))),
  };
}
