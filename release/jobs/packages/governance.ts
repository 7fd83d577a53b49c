import assert from 'node:assert/strict';
import { openCatalog } from '@skillhelm/catalog/node';
import { createGovernance, openGovernor } from '@skillhelm/governance';
import { memoryStore } from '@skillhelm/state-journal';

const governor = await openGovernor({ store: memoryStore(), catalog: await openCatalog({ roots: ['./skills'] }) });
const governance = createGovernance({ governor });
await governance.quarantine('greet', { by: 'ada', reason: 'It is too familiar.' });

assert.deepEqual(governor.catalog.list(), []);
assert.equal((await governance.verifyAudit()).ok, true);
