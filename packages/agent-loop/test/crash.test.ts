import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { SkillhelmError } from '@skillhelm/core';
import { createJournal, createMemories, memoryStore, toRunResult } from '@skillhelm/state-journal';
import { sqliteStore } from '@skillhelm/state-journal/sqlite';
import { expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { crashTrial, linesOf, startWorker } from './crash/trial.ts';
import { call, harness, tool } from './harness.ts';

test('runs that are killed at seeded points lose no event, repeat no effect, and finish', async () => {
  const { kills, blocks } = await crashTrial({ kills: 16, seed: 7 });
  expect(kills.some((place) => place.includes('committing tool.'))).toBe(true);
  expect(blocks).toBeGreaterThan(0);
});

test('of eight processes that resume one run, one proceeds', async () => {
  const folder = tempFolder();
  await once(startWorker(folder, 3), 'close');
  const workers = Array.from({ length: 8 }, () => startWorker(folder, 0, 'hold'));
  const closed = Promise.all(workers.map((worker) => once(worker, 'close')));
  const said = await Promise.all(workers.map(async (worker) => String(await once(worker.stdout, 'data')).trim()));
  for (const worker of workers.filter((_, index) => said[index] === 'holding')) worker.stdin.end();
  await closed;
  expect(said.sort()).toEqual([...Array(7).fill('RUN_BUSY'), 'holding']);
  expect(linesOf(folder, 'effects').filter((line) => line.startsWith('external'))).toHaveLength(3);
});

test('when the intent cannot be stored the tool does not run, and the run resumes once there is room', async () => {
  const store = memoryStore();
  let isFull = false;
  const full = new SkillhelmError('JOURNAL_FULL', 'The disk is full.', { remedy: '' });
  const journal = createJournal({
    ...store,
    commit: (change) => (isFull ? Promise.reject(full) : store.commit(change)),
  });
  const execute = vi.fn();
  const h = await harness([() => ((isFull = true), call('send')), call('send'), 'Done.'], {
    journal,
    tools: [tool('send', 'external', execute)],
  });
  await expect(h.agent.run('Go', { runId: 'r' })).rejects.toBe(full);
  expect(execute).not.toHaveBeenCalled();
  isFull = false;
  expect([(await h.agent.resume('r')).status, execute.mock.calls.length]).toEqual(['completed', 1]);
});

test('the sample journal of format 1 opens whole, and its open runs go on', async () => {
  const path = `${tempFolder()}/journal.sqlite`;
  copyFileSync(`${import.meta.dirname}/fixtures/journal-format-1.sqlite`, path);
  const store = await sqliteStore({ path });
  const journal = createJournal(store);
  expect(Object.fromEntries((await journal.list()).map(({ runId, status }) => [runId, status]))).toEqual({
    report: 'completed',
    question: 'waiting',
    payment: 'blocked',
    hosted: 'cancelled',
  });

  const report = await journal.read('report');
  expect(report).toMatchObject({ output: { total: 3 }, activeSkills: [{ name: 'notes' }], usage: { inputTokens: 12 } });
  expect(report.transcript[0]?.text).toContain('Keep the notes short.');
  expect(new TextDecoder().decode(await journal.readArtifact('report', report.attachments[0]!.id))).toBe('a,b\n1,2\n');
  expect(toRunResult(await journal.read('hosted'))).toMatchObject({ state: { paid: true } });
  expect(await createMemories(store).list('user:ada')).toEqual([{ key: 'drink', value: 'tea' }]);

  const { agent } = await harness(() => 'Done.', { journal });
  expect((await agent.resume('question', { answer: 'tea' })).status).toBe('completed');
  expect(await agent.reconcile('payment', { outcome: 'done' })).toMatchObject({
    status: 'completed',
    state: { paid: true },
  });
  await store.close();
});
