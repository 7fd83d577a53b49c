import assert from 'node:assert/strict';
import { createAgent } from '@skillhelm/agent-loop';
import { openCatalog } from '@skillhelm/catalog/node';
import { createJournal } from '@skillhelm/state-journal';
import { sqliteStore } from '@skillhelm/state-journal/sqlite';
import { startWorker, createTemporalRuns } from '@skillhelm/temporal';

const address = process.argv[2]!;
const journal = createJournal(await sqliteStore({ path: 'journal.sqlite' }));
const catalog = await openCatalog({ roots: ['./skills'] });
const runtime = { ...createAgent({ model: async () => ({ text: 'Hello' }), catalog, journal }), journal };

const worker = await startWorker({ runtime, address });
const runs = await createTemporalRuns({ runtime, address });
const { runId } = await runs.run('Say hello');
const { status, output } = await runs.wait(runId);
await runs.close();
await worker.drain();
await journal.store.close();

assert.deepEqual([status, output], ['completed', 'Hello']);
