// How runs scale over worker processes. A run is 5 replies of a model that takes 200 ms, with a tool call between
// them, and a worker has 4 slots. One worker, then three, get a backlog that they cannot finish. Once each worker has
// completed 12, the runs that complete in 15 seconds are counted. PostgreSQL and Temporal's development server share the
// machine with the workers, unless SKILLHELM_TEST_POSTGRES and SKILLHELM_TEST_TEMPORAL name others.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRuntime } from '@skillhelm/runtime/node';
import { bundleWorkflow, createTemporalRuns } from '@skillhelm/temporal';
import { memberOptions } from '../../test-support/scale/fleet.ts';
import { createDatabase, findPostgres, namedOrNewPostgres } from '../../test-support/scale/postgres-server.ts';
import { findTemporal, namedOrNewTemporal } from '../../test-support/scale/temporal-server.ts';
import { milliseconds, report } from '../figure.ts';
import type { Usage, WorkerSettings } from '../workers/worker.ts';

const load = { slots: 4, modelMs: 200, steps: 5 };
const warmUpRuns = 12;
const countedSeconds = 15;
const mostPerWorker = (seconds: number): number => (load.slots * seconds * 1000) / (load.modelMs * load.steps);

async function nextUsage(worker: ChildProcess): Promise<Usage> {
  return ((await once(worker, 'message', { signal: AbortSignal.timeout(120_000) })) as [Usage])[0];
}

async function totalUsage(workers: ChildProcess[]): Promise<Usage> {
  for (const worker of workers) worker.send('usage');
  const usages = await Promise.all(workers.map(nextUsage));
  const sum = (name: keyof Usage): number => usages.reduce((total, usage) => total + usage[name], 0);
  return { completed: sum('completed'), cpuMs: sum('cpuMs'), memoryBytes: sum('memoryBytes') };
}

/** Workers first start the workflows of the whole backlog, which is no part of their steady work. */
async function warmUp(worker: ChildProcess): Promise<void> {
  await nextUsage(worker);
  while ((await totalUsage([worker])).completed < warmUpRuns) await sleep(250);
}

async function measure(
  count: number,
  place: Pick<WorkerSettings, 'journal' | 'address' | 'home' | 'bundle'>,
): Promise<Usage> {
  const { journal, address, home } = place;
  const namespace = crypto.randomUUID();
  await using runtime = await createRuntime({ ...memberOptions({ journal, namespace, home }), model: null });
  await using runs = await createTemporalRuns({ runtime, address });
  // The margin is for workers that start before the last one does.
  const backlog = count * (warmUpRuns + mostPerWorker(countedSeconds + 10));
  for (let submitted = 0; submitted < backlog; submitted += 8) {
    await Promise.all(Array.from({ length: 8 }, () => runs.run('Go')));
  }

  const settings: WorkerSettings = { ...place, ...load, namespace };
  const script = join(import.meta.dirname, '../workers/worker.ts');
  const workers = Array.from({ length: count }, () => fork(script, [JSON.stringify(settings)]));
  try {
    await Promise.all(workers.map(warmUp));
    const before = await totalUsage(workers);
    await sleep(countedSeconds * 1000);
    const after = await totalUsage(workers);
    return { ...after, completed: after.completed - before.completed, cpuMs: after.cpuMs - before.cpuMs };
  } finally {
    await Promise.all(workers.flatMap((worker) => (worker.kill('SIGKILL') ? once(worker, 'exit') : [])));
  }
}

function reportFigures(one: Usage, three: Usage): void {
  const ratio = three.completed / one.completed;
  report({
    work: `Runs that three workers finish in ${countedSeconds} s`,
    ours: String(three.completed),
    peer: `one worker ${one.completed}`,
    result: `${ratio.toFixed(2)}× the runs`,
    target: { text: '2.5×', met: ratio >= 2.5 },
  });
  const most = 3 * mostPerWorker(countedSeconds);
  report({
    work: 'The same, against slots that only wait for the model',
    ours: String(three.completed),
    peer: `at most ${most}`,
    result: `${Math.round((100 * three.completed) / most)}%`,
  });
  const stepCpuMs = three.cpuMs / three.completed / load.steps;
  report({
    work: "A worker's processor time for a step, and its memory",
    ours: `${milliseconds(stepCpuMs)}, ${Math.round(three.memoryBytes / 3 / 2 ** 20)} MiB`,
    peer: `the model ${milliseconds(load.modelMs)}`,
    result: `${Math.round((100 * stepCpuMs) / load.modelMs)}% of the model's time`,
  });
}

async function main(): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const home = stack.adopt(mkdtempSync(join(tmpdir(), 'skillhelm-bench-')), (path) =>
    rmSync(path, { recursive: true }),
  );
  const postgres = stack.adopt(await namedOrNewPostgres(), (server) => server.dispose());
  const database = stack.adopt(await createDatabase(postgres.url), (made) => made.drop());
  const { address } = stack.adopt(await namedOrNewTemporal(), (server) => server.dispose());
  const place = { journal: database.url, address, home, bundle: join(home, 'bundle.js') };
  writeFileSync(place.bundle, (await bundleWorkflow()).code);
  reportFigures(await measure(1, place), await measure(3, place));
}

const { SKILLHELM_TEST_POSTGRES, SKILLHELM_TEST_TEMPORAL } = process.env;
if ((SKILLHELM_TEST_POSTGRES || findPostgres()) && (SKILLHELM_TEST_TEMPORAL || findTemporal())) await main();
else
  console.error("The workers are skipped: they need PostgreSQL and Temporal's command line. See docs/deployment.md.");
