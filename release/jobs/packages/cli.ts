import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { main } from '@skillhelm/cli';

await main(['demo', '--workspace', 'out']);

assert.match(readFileSync('out/chart.svg', 'utf8'), /<svg/);
