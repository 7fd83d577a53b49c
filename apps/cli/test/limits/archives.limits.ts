import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { skillhelmBin } from '../../../../test-support/cli.ts';
import { testServer } from '../../../../test-support/servers.ts';
import { skillText } from '../../../../test-support/skills.ts';
import { available, findProgram } from '../../../../test-support/programs.ts';
import { cappedProject, expectRefusal, GiB, MiB, succeeded } from './capped.ts';

const skill = { 'repo/small/SKILL.md': skillText('small') };
const add = (project: ReturnType<typeof cappedProject>, source: string) =>
  project.run('add', source, '--dir', 'installed', '--yes');

// Each takes the names of its files on standard input.
const archivers = [
  { name: 'repo.tar.gz', program: 'tar', args: ['-czf', 'repo.tar.gz', '-T', '-'] },
  { name: 'repo.zip', program: 'zip', args: ['-q', '-1', 'repo.zip', '-@'] },
].filter(({ program }) => available(findProgram(program), program));

test.each(archivers)(
  '$name installs with 50,000 entries, and is refused with one more',
  async ({ name, program, args }) => {
    const others = Array.from({ length: 50_000 }, (_, at) => `repo/other/${at % 100}/${at}.txt`);
    const project = cappedProject({
      ...skill,
      ...Object.fromEntries(others.map((path) => [path, 'A line.\n'.repeat(9)])),
    });
    const archive = (paths: string[]) =>
      execFileSync(program, args, { cwd: project.folder, input: [...Object.keys(skill), ...paths].join('\n') });

    archive(others.slice(1));
    expect(succeeded(await add(project, name)).installed).toMatchObject([{ name: 'small' }]);
    archive(others);
    expectRefusal(await add(project, name), 'archiveFiles', 50_000);
  },
);

test.each(archivers)('a small $name that unpacks to over 512 MiB is refused', async ({ name, program, args }) => {
  const project = cappedProject(skill, 2 * GiB);
  const zeros = [1, 2, 3, 4].map((at) => `repo/other/${at}.bin`);
  for (const path of zeros) project.grow(path, 128 * MiB);
  execFileSync(program, args, { cwd: project.folder, input: [...Object.keys(skill), ...zeros].join('\n') });
  expectRefusal(await add(project, name), 'archiveBytes', 512 * MiB);
});

test('an archive one byte over 512 MiB is refused unread, and so is a download that never ends', async () => {
  const project = cappedProject({ 'big.zip': 'PK' }, 2 * GiB);
  project.grow('big.zip', 512 * MiB + 1);
  expectRefusal(await add(project, 'big.zip'), 'archiveBytes', 512 * MiB);

  const { url } = await testServer((_, response) => {
    const send = () => response.write(Buffer.alloc(MiB));
    response.on('drain', send);
    send();
  });
  expectRefusal(await add(project, `${url}/big.zip`), 'archiveBytes', 512 * MiB);
});

test.each(archivers)('a $name of 240 MB installs in less than twice that memory', async ({ name, program, args }) => {
  const files = { ...skill, 'repo/small/model.bin': randomBytes(240e6) };
  // Not maxRSS, which starts at that of the process that forked this one.
  const peak = `import { readFileSync } from 'node:fs';
    process.on('exit', () => console.error(/VmHWM.*/.exec(readFileSync('/proc/self/status', 'utf8'))[0]));`;
  const project = cappedProject({ ...files, 'peak.mjs': peak });
  execFileSync(program, args, { cwd: project.folder, input: Object.keys(files).join('\n') });

  const result = await project.node('--import', './peak.mjs', skillhelmBin, 'add', name, '--yes', '--json');
  expect(succeeded(result)).toMatchObject({ installed: [{ name: 'small' }] });
  expect(result.stdout).not.toContain('INSTALL_NOT_RECORDED');
  expect(Number(/VmHWM:\s*(\d+)/.exec(result.stderr)?.[1]) * 1024).toBeLessThan(
    2 * statSync(join(project.folder, name)).size,
  );
  expect(succeeded(await project.run('verify')).ok).toBe(true);
});
