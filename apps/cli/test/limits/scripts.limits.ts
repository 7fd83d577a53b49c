import { describe, expect, test } from 'vitest';
import { available, findProgram } from '../../../../test-support/programs.ts';
import { skillText } from '../../../../test-support/skills.ts';
import { cappedProject, expectRefusal, GiB, MiB, succeeded } from './capped.ts';

const hasBubblewrap = available(findProgram('bwrap'), 'bubblewrap');

// Memory and processes are sampled, so a script that must be caught stays until it is.
const files = {
  'skills/tool/SKILL.md': skillText('tool'),
  'skills/tool/scripts/print.mjs': `process.stdout.write(Buffer.alloc(Number(process.argv[2]), process.argv[3]));`,
  'skills/tool/scripts/hold.mjs': `
    const [bytes, seconds] = process.argv.slice(2).map(Number);
    const held = Buffer.alloc(bytes, 1);
    setTimeout(() => console.log(held.length), seconds * 1000);`,
  'skills/tool/scripts/fork.sh': 'for ((i = 1; i < $1; i++)); do sleep "$2" & done; wait; echo done',
};

describe.each(hasBubblewrap ? ['os', 'process'] : ['process'])('in the %s sandbox', (tier) => {
  const exec = (memoryBytes: number, script: string, ...args: unknown[]) =>
    cappedProject(files, memoryBytes).run('exec', 'tool', script, '--sandbox', tier, '--', ...args.map(String));

  // A control character takes six bytes as JSON.
  test.each(['x', '\x01'])('8 MiB of %j arrive whole', async (character) => {
    const { stdout } = succeeded(await exec(2 * GiB, 'print', 8 * MiB, character));
    expect(stdout === character.repeat(8 * MiB)).toBe(true);
  });

  test('64 MiB of output are saved whole, and past that the script still finishes', async () => {
    expect(succeeded(await exec(2 * GiB, 'print', 64 * MiB, 'x')).notes).toEqual([
      expect.stringMatching(/\.stdout\.$/),
    ]);
    expect(succeeded(await exec(2 * GiB, 'print', 64 * MiB + 1, 'x')).notes).toEqual([
      expect.stringContaining('but for 1 bytes'),
    ]);
  });

  test('a script may hold 3.7 GiB, and is ended past 4 GiB', async () => {
    expect(succeeded(await exec(8 * GiB, 'hold', 3800 * MiB, 1)).stdout).toBe(`${3800 * MiB}\n`);
    expectRefusal(await exec(8 * GiB, 'hold', 4 * GiB + 1, 100), 'scriptMemoryBytes', 4 * GiB);
  });

  test.runIf(tier === 'os')('a run may have 512 processes, and is ended at one more', async () => {
    expect(succeeded(await exec(GiB, 'fork', 512, 5)).stdout).toBe('done\n');
    expectRefusal(await exec(GiB, 'fork', 513, 100), 'scriptProcesses', 512);
  });
});
