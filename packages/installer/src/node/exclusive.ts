import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileFailed, SkillhelmError } from '@skillhelm/core';

const claimName = /^\.skillhelm-claim_(\d+)_[\da-f-]+_(.*)$/;
const patienceMilliseconds = 120_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function isAbandoned(path: string, pid: number): boolean {
  if (!isRunning(pid)) return true;
  // Process ids come round again, after a restart and in every new container.
  const secondsAlive = pid === process.pid ? process.uptime() : uptime();
  const claimedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return claimedAt < Date.now() - (secondsAlive + 5) * 1000;
}

/** Leaves a claim in the folder, and gives another's that is there too. Those of dead processes are removed. */
function claimAndFindRival(dir: string, own: string, host: string): string | undefined {
  try {
    mkdirSync(dir, { recursive: true });
    writeFileSync(join(dir, own), '');
  } catch (cause) {
    throw fileFailed(dir, 'is not a folder that can be written to', cause);
  }
  return readdirSync(dir).find((name) => {
    const [, pid, claimHost] = claimName.exec(name) ?? [];
    if (pid === undefined || name === own) return false;
    if (claimHost !== host || !isAbandoned(join(dir, name), Number(pid))) return true;
    rmSync(join(dir, name), { force: true });
    return false;
  });
}

/**
 * Mutual exclusion between processes. Each leaves a claim and then looks for others, so of two at least one sees the
 * other and steps back. No two claims share a name, so clearing a dead one can never remove a live one.
 */
export async function exclusive<Result>(
  dir: string,
  work: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const host = encodeURIComponent(hostname());
  const own = `.skillhelm-claim_${process.pid}_${randomUUID()}_${host}`;
  const deadline = Date.now() + patienceMilliseconds;
  for (;;) {
    const rival = claimAndFindRival(dir, own, host);
    try {
      if (rival === undefined) return await work();
    } finally {
      rmSync(join(dir, own), { force: true });
    }
    if (Date.now() > deadline) {
      throw new SkillhelmError('INSTALL_BUSY', `Another process has been changing ${dir} for two minutes.`, {
        remedy: `Wait for it. If there is none, delete ${join(dir, rival)}`,
      });
    }
    await sleep(10 + Math.random() * 90, undefined, { signal });
  }
}
