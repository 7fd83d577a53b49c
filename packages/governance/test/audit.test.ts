import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoryStore, type JournalStore } from '@skillhelm/state-journal';
import { sqliteStore } from '@skillhelm/state-journal/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { hashEntry } from '../src/governor/ledger.ts';
import { verifyAuditEntries } from '../src/index.ts';
import { contents, governed } from './harness.ts';

async function withEntries() {
  const setup = await governed({ skills: [skillText('notes')] });
  for (const by of ['ada', 'bo']) {
    await setup.governance.quarantine('notes', { by, reason: 'Why not.' });
    await setup.governance.release('notes', { by });
  }
  return { ...setup, entries: (await setup.governance.audit()) as any[] };
}

test('verification names the first altered or missing entry, and a kept head shows a cut or rewritten tail', async () => {
  const { governance, entries } = await withEntries();
  const { ok, count, head } = await governance.verifyAudit();
  expect([ok, count]).toEqual([true, 4]);
  const problem = async (changed: any[]) => (await verifyAuditEntries(changed, [head])).problem;
  async function rehashed(index: number) {
    const { hash: _, ...entry } = { ...entries[index], actor: 'eve' };
    return entries.with(index, { ...entry, hash: await hashEntry(entry) });
  }

  expect(await problem(entries.with(1, { ...entries[1], actor: 'eve' }))).toMatchObject({ kind: 'altered', seq: 2 });
  expect(await problem(await rehashed(1))).toMatchObject({ kind: 'altered', seq: 2 });
  expect(await problem(await rehashed(3))).toMatchObject({ kind: 'altered', seq: 4 });
  expect(await problem(entries.toSpliced(2, 1))).toMatchObject({ kind: 'missing', seq: 3 });
  expect(await problem(entries.slice(0, 3))).toMatchObject({ kind: 'cut', seq: 4 });
});

test('nothing is added to a log that has lost its end', async () => {
  const { governance, store, entries } = await withEntries();
  const log = 'governance/audit';
  await store.commit({ deletes: { logs: [log] } });
  await store.commit({ appends: [{ log, revision: 0, entries: entries.slice(0, 2) }] });
  expect(await governance.verifyAudit()).toMatchObject({ ok: false, count: 2, problem: { kind: 'cut' } });
  await expect(governance.submit(contents('x'), { by: 'ada' })).rejects.toMatchObject({ code: 'AUDIT_BROKEN' });
});

test('filters combine', async () => {
  const { governance } = await withEntries();
  const seqs = async (filter: object) => (await governance.audit(filter)).map(({ seq }) => seq);
  expect(await seqs({ actor: 'bo', action: 'skill.released' })).toEqual([4]);
  expect(await seqs({ action: 'skill', limit: 3 })).toEqual([2, 3, 4]);
  expect(await seqs({ skill: 'other' })).toEqual([]);
  expect(await seqs({ until: 1 })).toEqual([]);
});

test('a change and its entry are one commit, so neither outlives a failure', async () => {
  const real = memoryStore();
  const store: JournalStore = {
    ...real,
    commit: (change) => (change.appends?.length ? Promise.reject(new Error('Disk full')) : real.commit(change)),
  };
  const { governance } = await governed({ store });
  await expect(governance.submit(contents('x'), { by: 'ada' })).rejects.toThrow('Disk full');
  expect(await real.inventory()).toEqual({ logs: [], collections: [], blobs: [] });
});

test('opens the sample store of format 1, and refuses a newer format untouched', async () => {
  const path = join(tempFolder(), 'journal.db');
  copyFileSync(new URL('fixtures/format-1.db', import.meta.url), path);
  const store = await sqliteStore({ path });
  onTestFinished(() => store.close());
  const { governance, catalog, names } = await governed({ store });

  expect(await governance.verifyAudit()).toMatchObject({ ok: true, count: 14 });
  expect(governance.settings().approvers).toBe(2);
  expect(await names()).toEqual(['notes']);
  expect((await catalog.open('notes')).skill.body).toContain('First.');
  expect(await governance.versions('notes')).toMatchObject([
    { current: false },
    { pinned: 'rollback', approvedBy: ['bo', 'cy'], usage: { runs: 1 } },
  ]);
  expect(await governance.candidates()).toMatchObject([{ name: 'draft', approvalsNeeded: 2 }]);
  expect(await governance.candidates({ status: 'approved' })).toMatchObject([{ name: 'notes' }]);
  expect((await governance.review('notes')).diff.files).toContainEqual(expect.objectContaining({ path: 'SKILL.md' }));
  expect(await governance.quarantined()).toMatchObject([{ name: 'legacy', reason: 'Out of date.' }]);
  const [summary] = await governance.evaluations('notes');
  expect((await governance.evaluation(summary?.id ?? '')).cases).toHaveLength(1);

  await store.commit({ records: [{ collection: 'governance-head', key: '/', value: { format: 2 } }] });
  await expect(governance.release('legacy', { by: 'ada' })).rejects.toMatchObject({ code: 'GOVERNANCE_TOO_NEW' });
  expect(await store.readLog('governance/audit')).toHaveLength(14);
});
