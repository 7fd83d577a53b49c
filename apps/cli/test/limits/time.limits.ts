import { expect, test } from 'vitest';
import { testServer } from '../../../../test-support/servers.ts';
import { skillText } from '../../../../test-support/skills.ts';
import { cappedProject, expectRefusal, succeeded } from './capped.ts';

// One test, so that the waits overlap. The margins leave a loaded machine room to start a script and to end it.
test('a script may take 90 s and is ended at 120 s, and a download may be silent for 30 s but not for 60 s', async () => {
  const files = {
    'skills/tool/SKILL.md': skillText('tool'),
    'skills/tool/scripts/wait.mjs': `setTimeout(() => console.log('done'), process.argv[2] * 1000);`,
  };
  const { url } = await testServer((request, response) => {
    if (request.url === '/slow/SKILL.md') setTimeout(() => response.end(skillText('slow')), 30_000);
  });
  const [inTime, late, slow, silent] = await Promise.all([
    cappedProject(files).run('exec', 'tool', 'wait', '--', '90'),
    cappedProject(files).run('exec', 'tool', 'wait', '--', '130'),
    cappedProject().run('add', `${url}/slow/SKILL.md`, '--yes'),
    cappedProject().run('add', `${url}/silent/SKILL.md`, '--yes'),
  ]);
  expect(succeeded(inTime).stdout).toBe('done\n');
  expectRefusal(late, 'scriptSeconds', 120);
  expect(succeeded(slow).installed).toMatchObject([{ name: 'slow' }]);
  expectRefusal(silent, 'downloadIdleSeconds', 60);
});
