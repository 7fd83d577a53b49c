import { join } from 'node:path';
import { describe, test } from 'vitest';
import { disruptionSeeds } from '../../../test-support/disruptions.ts';
import { hasChromium } from '../../../test-support/programs.ts';
import { viteApp } from '../../../test-support/vite-app.ts';
import { makeClaim, makeClaimDisrupted } from '../../react-app/test/walk.ts';

describe.runIf(hasChromium())('the Vue app', { timeout: 300_000 }, () => {
  const app = viteApp(join(import.meta.dirname, '..'));

  test('makes a claim in a Worker, across a reload', () => makeClaim(app));

  test.each(disruptionSeeds())('submits a claim once, however it is reloaded (seed %i)', async (seed) => {
    const { page } = await app.open();
    let count = 0;
    page.on('console', (message) => message.text().startsWith('Submitted claim') && count++);
    await makeClaimDisrupted(page, { seed, disruptions: [() => page.reload()], submitted: () => count });
  });
});
