import assert from 'node:assert/strict';
import { createJournal, createHostedRuns } from '@skillhelm/state-journal';
import { sqliteStore } from '@skillhelm/state-journal/sqlite';

const journal = createJournal(await sqliteStore({ path: 'journal.sqlite' }));
await createHostedRuns(journal).start({
  runId: 'monday',
  definition: {
    format: 1,
    name: 'stocktake',
    instructions: 'Count one bay a step.',
    schema: { type: 'object', properties: { counted: { type: 'integer' } } },
    initial: { counted: 0 },
    completion: { properties: { counted: { minimum: 40 } } },
  },
});
await journal.store.close();

const reopened = createJournal(await sqliteStore({ path: 'journal.sqlite' }));
assert.equal((await reopened.list())[0]?.runId, 'monday');
await reopened.store.close();
