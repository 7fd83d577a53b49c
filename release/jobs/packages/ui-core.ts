import assert from 'node:assert/strict';
import { tableToCsv } from '@skillhelm/ui-core';

const csv = tableToCsv({ columns: ['region', 'revenue'], rows: [['North, upper', 120]] });

assert.match(csv, /region,revenue\r?\n"North, upper",120/);
