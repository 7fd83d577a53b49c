import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { calls, modelServer, says } from '../../../test-support/model-server.ts';
import { skillText } from '../../../test-support/skills.ts';

test('a turn ends with a summary, diff shows the changes, and undo takes them back', async () => {
  const project = testProject({
    'skills/tidy/SKILL.md': skillText('tidy'),
    'skills/tidy/scripts/tidy.sh': "echo two >> notes.txt; echo 'all:' > Makefile; echo x > mine.txt\n",
    'work/notes.txt': 'one\n',
  });
  const ran = await project.run(['exec', 'tidy', 'scripts/tidy.sh', '--workspace', 'work', '--run-id', 'r']);
  expect(ran.stderr).toMatch(/Changed 3 paths:\n {2}A Makefile {2}\(your tools may run this\)\n.*M notes.txt.*undo r/s);
  expect((await project.run(['diff', 'r'])).stdout).toContain('+++ b/notes.txt\n@@ -1,1 +1,2 @@\n one\n+two');
  expect((await project.run(['diff', 'r', '--summary', '--json'])).json.files[0]).toEqual({
    path: 'Makefile',
    change: 'added',
    kind: 'file',
    executed: true,
    covered: true,
  });

  writeFileSync(join(project.folder, 'work/mine.txt'), 'mine');
  const undone = await project.run(['undo', 'r']);
  expect(undone.stdout).toBe(
    'Restored notes.txt\nRemoved Makefile\nLeft mine.txt: someone changed it after the run did\n',
  );
  expect(readdirSync(join(project.folder, 'work'))).toEqual(['mine.txt', 'notes.txt']);
  expect(await project.run(['undo', 'r'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('NOTHING_TO_UNDO'),
  });
  expect((await project.run(['undo', 'r', '--redo', '--all'])).code).toBe(2);
  expect((await project.run(['undo', 'r', '--redo', '--json'])).json.restored).toEqual(['Makefile', 'notes.txt']);
  expect(readFileSync(join(project.folder, 'work/notes.txt'), 'utf8')).toBe('one\ntwo\n');
});

test('chat shows, undoes and redoes a turn, and asks the model nothing for that', async () => {
  const server = await modelServer(calls('write_file', { path: 'a.txt', content: 'new\n' }), says('Written.'));
  const project = testProject({ 'work/a.txt': 'old\n' });
  const stdin = '/undo\nWrite\n/diff\n/undo\n/undo\n/redo\n/undo\n';
  const { code, stderr } = await project.run(['chat', '--workspace', 'work', ...server.flags], { stdin });
  expect(stderr).toMatch(
    /no turn yet.*-old\n\+new\nRestored a.txt\n.*NOTHING_TO_UNDO.*Restored a.txt\nRestored a.txt/s,
  );
  expect([code, server.requests.length, readFileSync(join(project.folder, 'work/a.txt'), 'utf8')]).toEqual([
    0,
    2,
    'old\n',
  ]);
});

test('chat tries its last turn again in a new run, which has not heard of it', async () => {
  const server = await modelServer(says('One.'), says('Two.'), says('Three.'), says('Four.'));
  const stdin = '/retry\nAlpha\nBravo\n/retry\n/retry Delta\n';
  const { code, stderr } = await testProject({}).run(['chat', ...server.flags], { stdin });
  expect([code, stderr]).toEqual([0, expect.stringMatching(/no turn yet.*Trying again as run/s)]);
  const heard = server.requests.map((request) =>
    JSON.stringify(request).match(/Alpha|Bravo|Delta|One\.|Two\.|Three\./g),
  );
  expect(heard.slice(2)).toEqual([
    ['Alpha', 'One.', 'Bravo'],
    ['Alpha', 'One.', 'Delta'],
  ]);
});
