import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { skillhelmBin, testProject, type TestProject } from '../../../test-support/cli.ts';
import { calls, modelServer, says } from '../../../test-support/model-server.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { askForm } from '../src/prompts/form.ts';

const python = findProgram('python3');
const down = '\x1b[B';

/** Runs the command on a real pseudo-terminal. `reply` waits for new text, then types. */
function inTerminal(project: TestProject, args: string[], size = 'cols 120 rows 40') {
  const relay = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';
  const sized = ['sh', '-c', `stty ${size}; exec "$@"`, 'sh', process.execPath, skillhelmBin, ...args];
  const child = spawn(python!, ['-c', relay, ...sized], {
    cwd: project.folder,
    env: { ...process.env, ...project.env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let unread = '';
  child.stdout.setEncoding('utf8').on('data', (text: string) => (unread += text));
  return {
    exit: once(child, 'exit').then(([code]) => code),
    async reply(prompt: string, keys: string) {
      await vi.waitFor(() => expect(stripVTControlCharacters(unread)).toContain(prompt), 60_000);
      unread = '';
      child.stdin.write(keys);
    },
  };
}

describe.runIf(available(python, 'Python 3 (apt install python3)'))('on a terminal', () => {
  const asks = (question: string, more = {}) => calls('ask_user', { question, ...more });

  test('chat puts each kind of question to the person, and takes the next message afterwards', async () => {
    const server = await modelServer(
      asks('Your name?'),
      asks('Which colour?', { options: ['red', 'blue'] }),
      asks('Go on?', { kind: 'confirm' }),
      asks('Where to?', { kind: 'form', options: ['city'] }),
      asks('The list?', { kind: 'file' }),
      says('All noted.'),
    );
    const terminal = inTerminal(testProject({ 'list.txt': '' }), ['chat', ...server.flags]);
    await terminal.reply('> ', 'Hello\r');
    await terminal.reply('◆  Your name?', 'Ada\r');
    await terminal.reply('◆  Which colour?', `${down}\r`);
    await terminal.reply('◆  Go on?', 'y');
    await terminal.reply('◆  city', 'Oslo\r');
    await terminal.reply('◆  The list?', 'list.txt\r');
    await terminal.reply('> ', '/exit\r');
    expect(await terminal.exit).toBe(0);
    const results = server.requests.at(-1)?.body.messages.filter(({ role }: any) => role === 'tool');
    expect(results.map(({ content }: any) => JSON.parse(content).answer)).toEqual([
      'Ada',
      'blue',
      true,
      { city: 'Oslo' },
      { name: 'list.txt' },
    ]);
  });

  test('a question can be read in a terminal that reports no size', async () => {
    const { flags } = await modelServer(asks('Which colour?', { options: ['red', 'blue'] }), says('Noted.'));
    const terminal = inTerminal(testProject(), ['run', 'Go', ...flags], 'cols 0 rows 0');
    await terminal.reply('◆  Which colour?', '\r');
    expect(await terminal.exit).toBe(0);
  });

  test('leaving a question parks the run', async () => {
    const terminal = inTerminal(testProject(), ['run', 'Go', ...(await modelServer(asks('Your name?'))).flags]);
    await terminal.reply('◆  Your name?', '\x03');
    expect(await terminal.exit).toBe(3);
  });
});

test('a form gives each field its type, refuses what does not fit, and leaves out what is optional', async () => {
  const typed = ['007', 'many', '3', 'a, b', '', 'Oslo'];
  const problems: string[] = [];
  const inputs: any = {
    confirm: async () => true,
    select: async (_: string, choices: { value: unknown }[]) => choices.at(-1)?.value,
    async text(_: string, _initial: string, problemWith: (text: string) => string | undefined) {
      for (let problem; (problem = problemWith(typed[0]!)); typed.shift()) problems.push(problem);
      return typed.shift();
    },
  };
  const properties = {
    code: { type: 'string' },
    copies: { type: 'integer' },
    tags: { type: 'array', items: { type: 'string' } },
    note: { type: 'string' },
    urgent: { type: 'boolean' },
    size: { enum: [1, 2] },
    to: { type: 'object', properties: { city: { type: 'string' } } },
  };
  const answer = await askForm(inputs, { type: 'object', properties, required: ['code', 'copies', 'urgent', 'to'] });
  expect(answer).toEqual({ code: '007', copies: 3, tags: ['a', 'b'], urgent: true, size: 2, to: { city: 'Oslo' } });
  expect(problems).toEqual(['the value must be integer']);
});
