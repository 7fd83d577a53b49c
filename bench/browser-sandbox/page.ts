// The page that suites/browser-sandbox.ts drives.
import { defaultLimits as limits, memoryFiles } from '@skillhelm/core';
import { createBrowserSandbox } from '@skillhelm/sandbox-browser';
import { runProcess, type Program, type Sandbox } from '@skillhelm/sandbox-core';
import { adderSkill } from '../adder-skill.ts';
import { callWithPackage } from './packages.ts';

const sources = {
  'add.js': 'export const run = ({ n }) => n + 1;',
  'add.ts': 'export const run = ({ n }: { n: number }): number => n + 1;',
  'add.py': 'import argparse, json\nprint(json.dumps(41 + 1))',
};
const skill = adderSkill(sources);

async function call(sandbox: Sandbox, path: string): Promise<unknown> {
  const program: Program = path.endsWith('.py')
    ? { kind: 'script', skill, path, language: 'python', args: [] }
    : { kind: 'typed', skill, path, input: { n: 41 }, operationId: 'bench' };
  const session = await sandbox.open({ workspace: { files: memoryFiles(), path: '/work' }, limits });
  const { value, stdout } = await runProcess(session, program).finally(() => session.close());
  return value ?? Number(stdout);
}

/** The least that the same boundary can cost: a new iframe, a worker in it, and one message back. */
function bareStart(): Promise<unknown> {
  const frame = document.createElement('iframe');
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = `<script>
    new Worker('data:text/javascript,postMessage(42)', { type: 'module' }).onmessage = ({ data }) => parent.postMessage(data, '*');
  </script>`;
  document.body.append(frame);
  return new Promise((resolve) => addEventListener('message', ({ data }) => resolve(data), { once: true })).finally(
    () => frame.remove(),
  );
}

const shared = createBrowserSandbox();
const contenders = {
  bare: bareStart,
  javascript: () => call(shared, 'add.js'),
  typescript: () => call(shared, 'add.ts'),
  python: () => call(shared, 'add.py'),
  openpyxl: () => callWithPackage(shared, 'openpyxl'),
  numpy: () => callWithPackage(shared, 'numpy'),
  first() {
    const sandbox = createBrowserSandbox();
    return call(sandbox, 'add.js').finally(() => sandbox.close());
  },
};

export type Contender = keyof typeof contenders;

/** The milliseconds of each of these calls, made one straight after the other. */
export async function time(...names: Contender[]): Promise<number[]> {
  const times: number[] = [];
  for (const name of names) {
    const start = performance.now();
    if ((await contenders[name]()) !== 42) throw new Error(`${name} gave a wrong result.`);
    times.push(performance.now() - start);
  }
  return times;
}

Object.assign(globalThis, { time });
