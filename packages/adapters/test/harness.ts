import { defineTool, type Policy } from '@skillhelm/core';
import { createRuntime } from '@skillhelm/runtime/node';
import { onTestFinished, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { png } from '../../../test-support/media.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { skillText } from '../../../test-support/skills.ts';

export const hasSandbox = available(findProgram('bwrap'), 'bubblewrap');
export const pngBase64 = Buffer.from(png).toString('base64');

/** One reply's calls, which every framework makes at once. */
export const parallelCalls = [
  ['activate_skill', { name: 'shout' }],
  ['run_skill_script', { skill: 'shout', script: 'scripts/shout.sh', args: ['in.txt'] }],
  ['shell', { command: 'cat out.txt; exit 3' }],
  ['read_file', { path: 'dot.png' }],
] as const;

/** `mail` needs approval before it starts, `erase` asks while it runs, and `pick` asks for more than a yes. */
export function project() {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  const cwd = tempFolder({
    'skills/shout/SKILL.md': skillText('shout', { body: 'Shout it.' }),
    'skills/shout/scripts/shout.sh': 'tr a-z A-Z < "$1" > out.txt',
  });
  const done: string[] = [];
  const did = (what: string) => (done.push(what), what);
  const tools = [
    defineTool({ name: 'mail', description: 'Mails.', execute: ({ to }: any) => did(`mailed ${to}`) }),
    defineTool({ name: 'log', description: 'Logs.', execute: () => did('logged') }),
    defineTool({
      name: 'erase',
      description: 'Erases.',
      effect: 'idempotent',
      execute: async (_, context) =>
        (await context.ask({ kind: 'confirm', message: 'Erase?' })) ? did('erased') : 'kept',
    }),
    defineTool({
      name: 'pick',
      description: 'Picks.',
      effect: 'read',
      execute: async (_, context) =>
        JSON.stringify([
          await context.ask({ kind: 'ask', message: 'First?' }),
          await context.ask({ kind: 'ask', message: 'Second?' }),
        ]),
    }),
  ];
  const policy: Policy = { decide: ({ tool }) => (tool.name === 'mail' ? { verdict: 'ask' } : undefined) };
  let runtime: Awaited<ReturnType<typeof createRuntime>> | undefined;
  onTestFinished(() => runtime?.close());

  return {
    done,
    /** Each time in a new runtime, as after a restart. */
    async open(this: void, options = {}) {
      await runtime?.close();
      runtime = await createRuntime({ cwd, model: null, tools, policies: [policy] });
      const toolset = await runtime.openToolset('chat', options);
      await toolset.addFiles([
        { name: 'in.txt', content: 'hello' },
        { name: 'dot.png', content: png },
      ]);
      return toolset;
    },
  };
}
