import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createJustBashSandbox } from '@ai-sdk/sandbox-just-bash';
import { toolCall } from '@skillhelm/models/testing';
import { createRemoteSandbox } from '@skillhelm/sandbox-node';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { activate, openJob, sh } from './job.ts';

function remote(options = {}) {
  const sandbox = createRemoteSandbox({ create: () => createJustBashSandbox().createSession(), ...options });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

const loseMachine = sh('rm -rf /var/tmp/skillhelm');
const escalations = (events) => events.filter(({ type }) => type === 'tool.escalated').length;

test('with a closed network a skill does its job unasked, on past a lost machine and a park', async () => {
  const files = { 'skills/demo/SKILL.md': skillText('demo'), 'skills/demo/count.sh': 'wc -l < "$1" > count.txt' };
  const sandbox = remote({ network: 'closed' });
  const first = await openJob(
    [
      activate('demo'),
      toolCall('write_file', { path: 'in.txt', content: 'a\nb\n' }),
      toolCall('run_skill_script', { skill: 'demo', script: 'count.sh', args: ['in.txt'] }),
      loseMachine,
      sh('mkdir out; cd out; cp ../count.txt "$SKILL_DIR/count.sh" .'),
      toolCall('ask_user', { question: 'Well?' }),
    ],
    { files, sandbox },
  );
  const { runId, status } = await first.runtime.run('Go');
  expect([status, escalations(first.events)]).toEqual(['waiting', 0]);
  expect(first.results.slice(2, 5)).toMatchObject([
    { output: { files: ['count.txt'], sandbox: { tier: 'remote', files: 'enforced', network: 'enforced' } } },
    { status: 'failed', error: { code: 'SANDBOX_LOST' } },
    { output: { files: ['out/count.sh', 'out/count.txt'] } },
  ]);

  const second = await openJob([sh('cat count.txt')], { cwd: first.cwd, sandbox });
  await second.runtime.resume(runId, { answer: 'Yes.' });
  expect(second.stdouts().at(-1).trim()).toBe('2');
});

test('with an open network a command is asked about, is external, and blocks the run if it is cut off', async () => {
  const job = await openJob([sh('echo one'), loseMachine], { sandbox: remote(), answers: [true, true] });
  expect((await job.runtime.run('Go')).status).toBe('blocked');
  expect(job.questions.map(({ kind }) => kind).slice(0, 2)).toEqual(['authorize', 'authorize']);
  expect(escalations(job.events)).toBe(2);
  expect(job.results).toMatchObject([{ status: 'ok', output: { sandbox: { network: 'none' } } }]);
});

test('undo brings back a file that was moved to a folder which stays on the machine', async () => {
  const workspace = tempFolder({ 'patch.js': 'only copy' });
  const { runtime } = await openJob([sh('mkdir node_modules; mv patch.js node_modules/')], {
    sandbox: remote({ network: 'closed' }),
    workspace,
  });
  const { runId } = await runtime.run('Go');
  expect((await runtime.diff(runId)).files).toMatchObject([{ path: 'patch.js', change: 'removed', covered: true }]);
  await runtime.undo(runId);
  expect(readFileSync(join(workspace, 'patch.js'), 'utf8')).toBe('only copy');
});
