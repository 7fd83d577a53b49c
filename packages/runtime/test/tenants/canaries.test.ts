import { test } from 'vitest';
import { available, findProgram } from '../../../../test-support/programs.ts';
import { interleaveTenants } from './canaries.ts';

const hasPrograms = ['bwrap', 'npm'].every((name) => available(findProgram(name), name));

test.runIf(hasPrograms)('no canary passes between tenants on SQLite', { timeout: 300_000 }, () => interleaveTenants());
