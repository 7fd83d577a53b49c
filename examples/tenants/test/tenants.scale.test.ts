import { readFileSync } from 'node:fs';
import { httpClient } from 'skillhelm/ui';
import { expect, inject, test } from 'vitest';
import { tempDatabase } from '../../../test-support/scale/postgres.ts';
import { signatureOf, skillFile, start } from './product.ts';

test("a worker with another disk runs each tenant's upload with that tenant's secret", async () => {
  const variables = {
    DATABASE_URL: await tempDatabase(),
    TEMPORAL_ADDRESS: inject('temporalAddress'),
    SKILLHELM_NAMESPACE: crypto.randomUUID(),
  };
  start('worker.ts', variables);
  const url = await start('main.ts', variables).url();

  async function signAs(user: string) {
    const headers = { authorization: `Bearer ${user}` };
    await fetch(`${url}/account/company/skills`, { method: 'POST', headers, body: readFileSync(skillFile) });
    const client = httpClient(`${url}/api`, { headers });
    const runId = await client.start({ text: '/sign-link' });
    for await (const batch of client.follow(runId, { signal: AbortSignal.timeout(240_000) })) {
      const end = batch.find(({ type }) => type === 'run.completed' || type === 'run.failed');
      if (end) return end;
    }
  }
  expect(await Promise.all(['ada', 'grace'].map(signAs))).toMatchObject(
    ['acme', 'globex'].map((company) => ({ output: expect.stringContaining(signatureOf(company)) })),
  );
});
