import { expect, test } from 'vitest';
import { testServer } from '../../../../test-support/servers.ts';
import { skillText } from '../../../../test-support/skills.ts';
import { cappedProject, expectRefusal, succeeded } from './capped.ts';

// One test, so that the waits overlap.
test('a download may be silent for 30 s but not for 60 s', async () => {
  const { url } = await testServer((request, response) => {
    if (request.url === '/slow/SKILL.md') setTimeout(() => response.end(skillText('slow')), 30_000);
  });
  const [slow, silent] = await Promise.all([
    cappedProject().run('add', `${url}/slow/SKILL.md`, '--yes'),
    cappedProject().run('add', `${url}/silent/SKILL.md`, '--yes'),
  ]);
  expect(succeeded(slow).installed).toMatchObject([{ name: 'slow' }]);
  expectRefusal(silent, 'downloadIdleSeconds', 60);
});
