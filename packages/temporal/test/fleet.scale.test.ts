import { expect, test, vi } from 'vitest';
import { available, findProgram } from '../../../test-support/programs.ts';
import { canStartPostgres, tempServer } from '../../../test-support/scale/postgres.ts';
import { testServer } from '../../../test-support/servers.ts';
import { createFleet } from './fleet/fleet.ts';

const eventually = <Result>(check: () => Result) => vi.waitFor(check, { timeout: 600_000, interval: 500 });

async function inBatches<Item>(items: Item[], work: (item: Item) => Promise<unknown>) {
  for (let start = 0; start < items.length; start += 20) await Promise.all(items.slice(start, start + 20).map(work));
}

const hasPrograms = ['bwrap', 'python3'].every((name) => available(findProgram(name), name));

test.runIf(canStartPostgres() && hasPrograms)(
  '500 runs outlive killed and paused workers and restarts of PostgreSQL',
  { timeout: 1_200_000 },
  async () => {
    const postgres = await tempServer();
    const effects = new Map<string, number>();
    const faults: Promise<unknown>[] = [];
    const cutOff: string[] = [];

    // Each fault strikes at the worst moment: the effect has happened, and its worker has not heard so yet.
    async function kill(runId: string, pid: number) {
      cutOff.push(runId);
      await fleet.replace(pid, 'SIGKILL');
    }
    async function pause(runId: string, pid: number) {
      cutOff.push(runId);
      fleet.workers.get(pid)?.signal('SIGSTOP');
      await eventually(async () => expect((await journal.read(runId)).status).toBe('blocked'));
      fleet.workers.get(pid)?.signal('SIGCONT');
      // It comes back with the result in hand, and is refused.
      await eventually(() =>
        expect(fleet.warnings.filter((said) => said.pid === pid && said.warning.includes(`/${runId}:`))).not.toEqual(
          [],
        ),
      );
    }
    async function drain(_: string, pid: number) {
      expect(await fleet.replace(pid, 'SIGTERM')).toBe(0);
    }
    async function restart(crash: boolean) {
      await postgres.stop({ crash });
      await postgres.start();
    }
    const faultAt: Record<number, (runId: string, pid: number) => Promise<void>> = {
      30: kill,
      90: pause,
      170: () => restart(true),
      230: kill,
      290: drain,
      350: pause,
      410: () => restart(false),
      470: kill,
    };

    const server = await testServer((request, response) => {
      const [, runId = '', pid] = request.url?.split('/') ?? [];
      effects.set(runId, (effects.get(runId) ?? 0) + 1);
      const fault = effects.get(runId) === 1 && faultAt[effects.size]?.(runId, Number(pid));
      if (fault) faults.push(fault);
      response.end('sent');
    });
    const fleet = await createFleet(postgres.url, server.url);
    const { journal, runs } = fleet;
    const ids = Array.from({ length: 500 }, (_, index) => `r${index}`);
    const asks = (runId: string) => runId.endsWith('7');
    const idsOf = async (status: Parameters<typeof journal.list>[0] & object) =>
      (await journal.list(status)).map(({ runId }) => runId);
    const untilQuiet = () => eventually(async () => expect(await idsOf({ status: 'running' })).toEqual([]));
    const repeated = () => [...effects].filter(([, count]) => count > 1);

    await inBatches(ids, (runId) => runs.run(`/notes ${asks(runId) ? 'Ask' : 'Go'} ${runId}`, { runId }));
    await Promise.all([1, 2, 3].map(fleet.startWorker));
    await untilQuiet();
    await Promise.all(faults);

    const blocked = await idsOf({ status: 'blocked' });
    const waiting = await idsOf({ status: 'waiting' });
    expect(faults.length).toBeGreaterThanOrEqual(7);
    expect(repeated()).toEqual([]);
    expect(blocked).toEqual(expect.arrayContaining(cutOff));
    expect(waiting.toSorted()).toEqual(ids.filter((id) => asks(id) && !blocked.includes(id)).sort());
    expect(await idsOf({ status: 'completed' })).toHaveLength(500 - blocked.length - waiting.length);
    console.log(`${blocked.length} of 500 runs blocked over ${faults.length} faults.`);

    // People come back to them after every worker, and its disk, has been replaced.
    await Promise.all([...fleet.workers.keys()].map((pid) => fleet.replace(pid, 'SIGKILL')));
    await eventually(async () => {
      await inBatches(await idsOf({ status: 'blocked' }), (runId) =>
        runs.reconcile(runId, effects.has(runId) ? { outcome: 'done', result: 'sent' } : { outcome: 'retry' }),
      );
      await inBatches(await idsOf({ status: 'waiting' }), (runId) => runs.resume(runId, { answer: 'Yes' }));
      expect(await idsOf({ status: 'completed' })).toHaveLength(500);
    });

    expect(repeated()).toEqual([]);
    expect(effects.size).toBe(500);
    const acknowledged = Map.groupBy(fleet.acknowledged, ({ event }) => event.runId);
    await inBatches(ids, async (runId) => {
      const events = await journal.events(runId);
      expect(events.at(-1)).toMatchObject({ type: 'run.completed', output: `${runId};` });
      const ranScript = events.some((event) => event.type === 'tool.started' && event.skill?.name === 'notes');
      expect(ranScript).toBe(/[27]$/.test(runId));
      const seen = acknowledged.get(runId)?.map(({ event }) => event) ?? [];
      expect(seen.length).toBeGreaterThan(5);
      expect(seen.map(({ revision }) => events[revision - 1])).toEqual(seen);
      expect(new Set(seen.map(({ revision }) => revision)).size).toBe(seen.length);
    });
  },
);
