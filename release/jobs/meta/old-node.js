// Run on Node 20, where the SQLite addon would take the process down.
import assert from 'node:assert/strict';
import { createRuntime } from 'skillhelm/node';

await assert.rejects(createRuntime({ roots: ['./skills'], model: null }), /Node 22\.18 or later/);
