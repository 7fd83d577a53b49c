import { test } from 'vitest';
import { available, findProgram } from '../../../../test-support/programs.ts';
import { tempDatabase } from '../../../../test-support/scale/postgres.ts';
import { interleaveTenants } from './canaries.ts';

const hasPrograms = ['bwrap', 'npm'].every((name) => available(findProgram(name), name));

test.runIf(hasPrograms)('no canary passes between tenants on PostgreSQL', async () => {
  await interleaveTenants({ journal: await tempDatabase() });
});
