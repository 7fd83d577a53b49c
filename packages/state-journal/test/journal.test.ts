import { expect, test } from 'vitest';
import { createJournal, createHostedRuns, memoryStore, type StateDefinition } from '../src/index.ts';

const definition: StateDefinition = {
  format: 1,
  name: 'ship',
  instructions: 'Ship the order.',
  schema: { type: 'object', properties: { shipped: { type: 'boolean' } } },
  initial: { shipped: false },
  completion: { properties: { shipped: { const: true } } },
};
const shipped = [{ op: 'set' as const, path: '/shipped', value: true }];
const code = (expected: string) => ({ code: expected });

async function started(runId = 'r', journal = createJournal(memoryStore())) {
  const runs = createHostedRuns(journal);
  const { revision } = await runs.start({ runId, definition, owner: 'a', request: 'Order 7' });
  return { journal, runs, ticket: { runId, owner: 'a', revision } };
}

test("a host's own model records intent and result, and finishes only when the check agrees", async () => {
  const { journal, runs, ticket } = await started();
  await expect(runs.complete(ticket)).rejects.toMatchObject(code('STATE_INCOMPLETE'));
  const begun = await runs.begin(ticket, { tool: 'courier', patch: shipped });
  expect(begun).toMatchObject({ state: { shipped: false }, openOperation: { operationId: 'r:1' } });
  await expect(runs.patch({ ...ticket, revision: begun.revision }, [])).rejects.toMatchObject(code('OPERATION_OPEN'));

  const { revision, state } = await runs.finish(ticket, 'r:1', { status: 'ok', output: 'picked up' });
  expect(state).toEqual({ shipped: true });
  expect((await runs.finish(ticket, 'r:1', { status: 'ok', output: 'picked up' })).revision).toBe(revision);
  await expect(runs.finish(ticket, 'r:1', { status: 'ok', output: 'lost' })).rejects.toMatchObject(
    code('RESULT_CONFLICT'),
  );
  await expect(runs.finish(ticket, 'r:9', { status: 'ok' })).rejects.toMatchObject(code('OPERATION_NOT_FOUND'));

  expect((await runs.complete({ ...ticket, revision })).status).toBe('completed');
  expect((await journal.events('r')).find(({ type }) => type === 'tool.finished')).toMatchObject({ reported: true });
});

test('a ticket without a revision changes nothing', async () => {
  const { runs, ticket } = await started();
  const blind: any = { ...ticket, revision: undefined };
  await expect(runs.patch(blind, shipped)).rejects.toMatchObject(code('REVISION_CONFLICT'));
  await expect(runs.saveArtifact(blind, { name: 'a', content: '' })).rejects.toMatchObject(code('REVISION_CONFLICT'));
});

test('a client with a stale revision cannot overwrite another', async () => {
  const { runs, ticket } = await started();
  await runs.patch(ticket, shipped);
  await expect(runs.patch(ticket, [{ op: 'delete', path: '/shipped' }])).rejects.toMatchObject(
    code('REVISION_CONFLICT'),
  );
  expect((await runs.context('r')).state).toEqual({ shipped: true });
});

test('a handoff shuts out the old owner, and blocks on an operation that was open', async () => {
  const { runs, ticket } = await started();
  const { revision } = await runs.begin(ticket, { tool: 'courier', patch: shipped });
  expect(await runs.handOver({ ...ticket, revision }, { owner: 'b' })).toMatchObject({ owner: 'b', status: 'blocked' });
  await expect(runs.finish(ticket, 'r:1', { status: 'ok' })).rejects.toMatchObject(code('RUN_OWNED'));
  const next = { runId: 'r', owner: 'b' };
  expect(await runs.reconcile(next, { outcome: 'retry' })).toMatchObject({
    status: 'running',
    openOperation: { operationId: 'r:1' },
  });
  expect((await runs.finish(next, 'r:1', { status: 'ok' })).state).toEqual({ shipped: true });
});

test('an export holds the events and the artifacts, and deleting leaves nothing of the run but its neighbour', async () => {
  const { journal, runs, ticket } = await started('r');
  const neighbour = await started('r2', journal);
  await runs.saveArtifact(neighbour.ticket, { name: 'kept.txt', content: 'kept' });
  await runs.saveArtifact(ticket, { name: 'label.pdf', content: new Uint8Array([0, 255]) });
  expect(await journal.export('r')).toMatchObject({
    events: { length: 3 },
    artifacts: [{ mimeType: 'application/pdf', base64: 'AP8=' }],
  });

  await journal.delete('r');
  expect(await journal.store.inventory()).toMatchObject({
    logs: ['run/r2'],
    blobs: [expect.stringMatching(/^run\/r2\//)],
  });
  await expect(journal.read('r')).rejects.toMatchObject(code('RUN_NOT_FOUND'));
  await expect(journal.delete('r')).rejects.toMatchObject(code('RUN_NOT_FOUND'));
});

test('pruning takes only runs that ended before the time', async () => {
  const { journal, runs, ticket } = await started('ended');
  await started('open', journal);
  await runs.complete({ ...ticket, revision: (await runs.patch(ticket, shipped)).revision });
  expect(await journal.prune({ before: 0 })).toEqual([]);
  expect(await journal.prune({ before: Infinity, dryRun: true })).toEqual(['ended']);
  expect(await journal.prune({ before: Infinity })).toEqual(['ended']);
  expect((await journal.list()).map(({ runId }) => runId)).toEqual(['open']);
});

test('a run with an event from a newer release is refused, and stays as it is', async () => {
  const { journal, runs, ticket } = await started();
  await journal.store.commit({
    appends: [{ log: 'run/r', revision: ticket.revision, entries: [{ type: 'run.teleported', at: 0 }] }],
  });
  await expect(runs.patch(ticket, shipped)).rejects.toMatchObject(code('JOURNAL_TOO_NEW'));
  expect(await journal.events('r')).toHaveLength(ticket.revision + 1);
});
