import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import type { Json, Question } from '@skillhelm/core';
import { prompterSuite } from '@skillhelm/core/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { terminalPrompter } from '../src/prompts/prompter.ts';

const terminal = vi.hoisted((): { screen: string; keys?: PassThrough } => ({ screen: '' }));

// The real widgets, each on streams of its own in place of the process's.
vi.mock('@clack/prompts', async (original) => {
  const clack: any = await original();
  const rewired = (name: string) => (options: object) => {
    const output = new PassThrough().on('data', (text) => (terminal.screen += text));
    return clack[name]({ ...options, output, input: (terminal.keys = new PassThrough()) });
  };
  return {
    ...clack,
    ...Object.fromEntries(['text', 'confirm', 'select', 'multiselect'].map((name) => [name, rewired(name)])),
  };
});

const down = '\x1b[B';

function keysFor(question: Question, answer: Json) {
  if (typeof answer === 'boolean') return answer ? 'y' : 'n';
  if (question.kind !== 'select') return `${typeof answer === 'string' ? answer : Object.values(answer!)[0]}\r`;
  const place = question.options.findIndex(({ value }) => [answer].flat().includes(value));
  return `${down.repeat(place)}${question.multiple ? ' ' : ''}\r`;
}

async function type(keys: string) {
  terminal.keys?.write(keys);
  terminal.keys = undefined;
}

function openPrompter() {
  Object.assign(terminal, { screen: '', keys: undefined });
  const print = (text: string) => void (terminal.screen += text);
  const project = async () => ({ limits: { artifactBytes: 4 } });
  return terminalPrompter({ output: { note: print, warn: print }, project } as never);
}

const shown = (text: string) =>
  vi.waitFor(() => {
    expect(stripVTControlCharacters(terminal.screen)).toContain(text);
    expect(terminal.keys?.listenerCount('keypress')).toBeGreaterThan(0);
  }, 60_000);

test('a typed path that is missing or past the limit is asked for again, and ~ is the home folder', async () => {
  vi.stubEnv('HOME', tempFolder({ 'large.txt': '12345', 'small.txt': '1234' }));
  onTestFinished(() => void vi.unstubAllEnvs());
  const answer = openPrompter().ask({ kind: 'file', message: 'Which?' }, { signal: new AbortController().signal });
  await shown('Which?');
  await type('~/large.txt\r');
  await shown('artifactBytes');
  await type('~/none.txt\r');
  await shown('none.txt');
  await type('~/small.txt\r');
  expect(await answer).toEqual({ name: 'small.txt', base64: btoa('1234') });
});

test.each([
  ['\r', false],
  [`${down}\r`, 'once'],
  [`${down}${down}${down}\r`, 'always'],
])('an authorization shows its diff as text, and the keys %j answer %j', async (keys, expected) => {
  const diff = '@@ -1,1 +1,1 @@\n-old\n+new\x1b[8m\rAsks to: nothing\n';
  const question: Question = {
    kind: 'authorize',
    message: 'Change it?',
    tool: 'edit_file',
    input: {},
    scopes: ['once', 'run', 'always'],
    permissions: [{ kind: 'protected-file', path: 'AGENTS.md', diff, summary: 'Change AGENTS.md' }],
  };
  const answer = openPrompter().ask(question, { signal: new AbortController().signal });
  await shown('Always allow in this project');
  expect(terminal.screen).toContain(String.raw`  +new\u{1b}[8m\u{d}Asks to: nothing`);
  await type(keys);
  expect(await answer).toBe(expected);
});

describe('terminalPrompter', () => {
  prompterSuite(
    { test, expect },
    {
      create() {
        return {
          prompter: openPrompter(),
          shown,
          answer: (question, answer) => type(keysFor(question, answer)),
          choose: (outcome) => type(`${down.repeat(['done', 'not-done', 'retry'].indexOf(outcome) + 1)}\r`),
        };
      },
    },
  );
});
