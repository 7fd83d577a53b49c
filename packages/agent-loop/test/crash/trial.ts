import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createHostedRuns, createJournal, toRunResult, type Journal } from '@skillhelm/state-journal';
import { sqliteStore } from '@skillhelm/state-journal/sqlite';
import * as fc from 'fast-check';

export function startWorker(folder: string, killAt: number, mode = '') {
  return spawn(process.execPath, [join(import.meta.dirname, 'worker.ts'), folder, String(killAt), mode], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
}

/** Whole lines only: a kill may cut the last. */
export function linesOf(folder: string, file: string) {
  return existsSync(join(folder, file)) ? readFileSync(join(folder, file), 'utf8').split('\n').slice(0, -1) : [];
}

/** Most kills are at a checkpoint. Every fourth comes from outside after a delay, and can land inside SQLite. */
async function runWorker(folder: string, dice: number) {
  const fromOutside = dice % 4 === 0;
  const worker = startWorker(folder, fromOutside ? 0 : 1 + ((dice >> 2) % 23), fromOutside ? 'announce' : '');
  if (fromOutside) worker.stdout.once('data', () => setTimeout(() => worker.kill('SIGKILL'), (dice >> 2) % 60));
  worker.stdout.resume();
  const [code, signal] = await once(worker, 'close');
  if (signal === 'SIGKILL' && fromOutside) appendFileSync(join(folder, 'kills'), 'from outside\n');
  assert.ok(signal === 'SIGKILL' || code === 0, `The worker failed with ${code ?? signal}`);
  return signal === 'SIGKILL';
}

async function checkNothingLostOrRepeated(folder: string, journal: Journal) {
  const stored = (await journal.list()).length > 0 ? await journal.events('job') : [];
  for (const line of linesOf(folder, 'acknowledged')) {
    const event = JSON.parse(line);
    assert.deepEqual(stored[event.revision - 1], event, 'An acknowledged event was lost');
  }
  const unrepeatable = linesOf(folder, 'effects').filter((line) => !/^(read|idempotent) /.test(line));
  assert.deepEqual(unrepeatable, [...new Set(unrepeatable)], 'An effect was repeated');
}

async function checkFinished(folder: string, journal: Journal) {
  const events = await journal.events('job');
  const called = events.flatMap((event) => (event.type === 'model.replied' ? event.toolCalls.map(({ id }) => id) : []));
  const finished = events.flatMap((event) => (event.type === 'tool.finished' ? event.callId : []));
  assert.deepEqual(finished.sort(), called.sort(), 'Every call has exactly one result');
  assert.equal(linesOf(folder, 'effects').filter((line) => line.startsWith('external ')).length, 3);
  // Throws if an event names an artifact whose bytes are missing.
  await journal.export('job');
}

/** Kills and resumes one run until it completes. A blocked run is reconciled truthfully, from the record of effects. */
async function tryOneRun(nextDice: () => number) {
  const folder = mkdtempSync(join(tmpdir(), 'skillhelm-crash-'));
  let blocks = 0;
  for (let completed = false; !completed;) {
    const killed = await runWorker(folder, nextDice());
    const store = await sqliteStore({ path: join(folder, 'journal.sqlite') });
    const journal = createJournal(store);
    await checkNothingLostOrRepeated(folder, journal);
    if (!killed) {
      const { status, operation } = toRunResult(await journal.read('job'));
      completed = status === 'completed';
      assert.ok(completed || status === 'blocked', `A resumed run was left ${status}`);
      if (operation) {
        blocks++;
        const happened = linesOf(folder, 'effects').includes(`${operation.tool} ${operation.operationId}`);
        await createHostedRuns(journal).reconcile({ runId: 'job' }, { outcome: happened ? 'done' : 'retry' });
      } else await checkFinished(folder, journal);
    }
    await store.close();
  }
  const kills = linesOf(folder, 'kills');
  rmSync(folder, { recursive: true });
  return { kills, blocks };
}

export async function crashTrial({
  kills: wanted,
  seed,
  onProgress = (_kills: number) => {},
}: {
  kills: number;
  seed: number;
  onProgress?: (kills: number) => void;
}) {
  const dice = await fc.sample(fc.noBias(fc.nat(2 ** 30)), { seed, numRuns: wanted * 10 + 200 });
  const totals = { kills: [] as string[], runs: 0, blocks: 0 };
  while (totals.kills.length < wanted) {
    const { kills, blocks } = await tryOneRun(() => dice.pop()!);
    totals.kills.push(...kills);
    totals.blocks += blocks;
    totals.runs++;
    onProgress(totals.kills.length);
  }
  return totals;
}
