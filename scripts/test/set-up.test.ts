import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';

const toolchain = new URL('../toolchain.mjs', import.meta.url).href;
const never = 1e9;

/** Runs one step and then a task, in a process of their own. */
async function setUp(program: string, args: string[], dotMilliseconds: number) {
  const step = JSON.stringify(['Building', program, args, { dotMilliseconds }]);
  const source = `import { setUp } from '${toolchain}'; await setUp(...${step}); console.log('task');`;
  const child = spawn(process.execPath, ['--input-type=module', '--eval', source]);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, stdout, stderr };
}

test('a short step is silent', async () => {
  expect(await setUp('node', ['--print', '"banner"'], never)).toEqual({ code: 0, stdout: 'task\n', stderr: '' });
});

test('a long step shows its name and dots', async () => {
  const { stderr } = await setUp('node', ['--eval', 'setTimeout(() => console.log("banner"), 100)'], 1);
  expect(stderr).toMatch(/^Building \.+\n$/);
});

test('a step that fails shows all that it printed, and the task does not start', async () => {
  const result = await setUp('node', ['--eval', 'console.log("x".repeat(500_000)); process.exitCode = 2'], never);
  expect(result).toEqual({ code: 1, stdout: '', stderr: `${'x'.repeat(500_000)}\nBuilding failed.\n` });
});

test('a missing program is named', async () => {
  expect(await setUp('no-such-program', [], never)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Could not start no-such-program'),
  });
});
