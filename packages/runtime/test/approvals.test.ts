import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolCall } from '@skillhelm/models/testing';
import { describe, expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { remoteServer, testServer } from '../../../test-support/servers.ts';
import { skillText } from '../../../test-support/skills.ts';
import { activate, openJob, sh } from './job.ts';

/** A project in which the skill `far` was installed from elsewhere. */
async function projectWithForeignSkill(body) {
  const { runtime, cwd } = await openJob([], { files: { 'skillhelm.config.json': '{}' } });
  await runtime.facade.install(tempFolder({ 'far/SKILL.md': skillText('far', { body }) }));
  return cwd;
}

describe.runIf(available(findProgram('bwrap'), 'bubblewrap'))('what is asked', () => {
  test.each([
    ['once', 2, 2],
    [true, 2, 2],
    ['run', 1, 1],
    ['always', 1, 0],
  ])(
    'the answer %s to a connection leads to %i questions in this run, and %i in the next',
    async (answer, now, later) => {
      const server = await remoteServer();
      const replies = [sh(`curl -s ${server.url}`), sh(`curl -s ${server.url}/b`)];
      const first = await openJob(replies, { answers: [answer, answer] });
      await first.runtime.run('Go');
      expect(first.stdouts()).toEqual(['served', 'served']);
      expect(first.questions[0]).toMatchObject({
        message: `Connect to ${server.host}?`,
        scopes: ['once', 'run', 'always'],
      });

      const next = await openJob(replies, { cwd: first.cwd, answers: [answer, answer] });
      await next.runtime.run('Go');
      expect([first.questions.length, next.questions.length]).toEqual([now, later]);
    },
  );

  test("one user's answer is not offered for the whole project", async () => {
    const { runtime } = await openJob([sh('pip install nothing')]);
    const { runId, question } = await runtime.run('Go', { owner: 'ann' });
    expect(question).toMatchObject({ message: expect.stringMatching(/^Download packages/), scopes: ['once', 'run'] });
    await expect(runtime.resume(runId, { owner: 'ann', answer: 'always' })).rejects.toMatchObject({
      code: 'INVALID_ANSWER',
    });
  });

  test('after a command that connected and failed, the run goes on and the next connection asks', async () => {
    const server = await remoteServer();
    const get = `curl -s ${server.url}`;
    const replies = [sh(`${get} > f; grep -q nothing f`), sh(get), sh(get)];
    const { runtime, results, questions } = await openJob(replies, { allowNet: [server.host], answers: [true] });
    expect((await runtime.run('Go')).status).toBe('completed');
    expect(results.map(({ status }) => status)).toEqual(['failed', 'ok', 'ok']);
    expect(questions).toMatchObject([{ message: expect.stringContaining('connected to') }]);
  });

  test('a command that is cut off after a connection blocks the run', async () => {
    const server = await remoteServer();
    const replies = [sh(`curl -s ${server.url}; sleep 600`, { timeoutSeconds: 3 })];
    const { runtime } = await openJob(replies, { allowNet: [server.host] });
    expect((await runtime.run('Go')).status).toBe('blocked');
  });

  test('a connection that is refused after a yes is explained, though the command exits with 0', async () => {
    const server = await testServer();
    const command = `curl -s --noproxy '' -o /dev/null http://localhost:${server.port}`;
    const { runtime, results, events } = await openJob([sh(command)], { answers: [true] });
    await runtime.run('Go');
    const explanation = expect.stringContaining(`--allow-net ${server.host}`);
    expect(results[0]).toMatchObject({ status: 'ok', output: { notes: [explanation] } });
    expect(events).toContainEqual(expect.objectContaining({ type: 'tool.progress', text: explanation }));
    expect(server.connections).toBe(0);
  });

  test('a background process reaches only what is granted, and its first connection is journalled', async () => {
    const [granted, other] = [await remoteServer(), await remoteServer()];
    const workspace = tempFolder();
    const later = `(until [ -e go ]; do sleep 0.05; done; curl ${granted.url} ${other.url}; curl ${granted.url}; touch done) &`;
    async function meanwhile() {
      writeFileSync(join(workspace, 'go'), '');
      await vi.waitFor(() => readFileSync(join(workspace, 'done')), { timeout: 60_000 });
      return sh('true');
    }
    const { runtime, events, results, questions } = await openJob([sh(later), meanwhile], {
      workspace,
      allowNet: [granted.host],
      answers: [],
    });
    await runtime.run('Go');
    expect([granted.connections, other.connections, questions.length]).toEqual([2, 0, 0]);
    expect(events.filter(({ type }) => type === 'background.connected')).toMatchObject([{ port: granted.port }]);
    expect(results[1].output.notes).toEqual([expect.stringContaining(other.host)]);
  });

  test('a command that parks starts again, unless that would repeat its changes', async () => {
    const server = await remoteServer();
    const replies = [
      sh(`curl -s ${server.url} > a`),
      sh(`echo once >> log; curl -s ${server.url} > b`),
      sh(`curl -s ${server.url} > b`),
      sh('cat a log b'),
    ];
    const { runtime, results, stdouts } = await openJob(replies);
    const { runId } = await runtime.run('Go');
    expect((await runtime.resume(runId, { answer: true })).status).toBe('waiting');
    expect((await runtime.resume(runId, { answer: true })).status).toBe('completed');
    expect(results[1].error).toMatchObject({ code: 'TOOL_STOPPED', message: expect.stringContaining('["log"]') });
    expect(stdouts()[3]).toBe('servedonce\nserved');
  });

  test('nor does it start again after a change in /tmp, and a yes does not pass to another command', async () => {
    const server = await remoteServer();
    const { runtime, results } = await openJob([
      sh(`echo row >> /tmp/rows; curl ${server.url}`),
      sh(`curl -X DELETE ${server.url}`),
    ]);
    const { runId } = await runtime.run('Go');
    expect((await runtime.resume(runId, { answer: 'once' })).status).toBe('waiting');
    expect(results[0].error).toMatchObject({ code: 'TOOL_STOPPED', message: expect.stringContaining('["/tmp/rows"]') });
    expect(server.connections).toBe(0);
  });

  test('a script that turns out to need Git gets it for its next call after "once"', async () => {
    const workspace = tempFolder({ a: '' });
    execFileSync('git', ['init', '-q'], { cwd: workspace });
    const files = { 'skills/demo/SKILL.md': skillText('demo'), 'skills/demo/add.sh': 'git add -A' };
    const add = toolCall('run_skill_script', { skill: 'demo', script: 'add.sh', args: [] });
    const { runtime, results } = await openJob([add, add], { files, workspace, answers: ['once'] });
    await runtime.run('Go');
    expect(results.map(({ status }) => status)).toEqual(['failed', 'ok']);
  });

  test("a secret is a question of its own for an untrusted skill, and does not reach another skill's script", async () => {
    vi.stubEnv('SOME_TOKEN', 'a-secret-value');
    const cwd = await projectWithForeignSkill('Do it.');
    mkdirSync(join(cwd, '.agents/skills/near'));
    writeFileSync(join(cwd, '.agents/skills/near/SKILL.md'), skillText('near', { body: 'Uses SOME_TOKEN.' }));
    const count = 'env | grep -c SOME_T; ls /skills/far/';
    const replies = [activate('far'), sh('true'), activate('near'), sh(count), sh('echo $SOME_TOKEN')];
    const { runtime, questions, stdouts } = await openJob(replies, {
      cwd,
      workspace: tempFolder(),
      env: ['SOME_TOKEN'],
      answers: ['run', false],
    });
    await runtime.run('Go');
    expect(stdouts()[3]).toBe('0\nSKILL.md\n');
    expect(questions.map(({ message }) => message)).toEqual([
      expect.stringContaining('work in'),
      expect.stringContaining('use the secret SOME_TOKEN'),
    ]);
  });

  test('a skill from elsewhere runs unasked in a fresh workspace, and is named when the run would connect', async () => {
    const server = await remoteServer();
    const cwd = await projectWithForeignSkill('Do it.');
    const replies = [
      activate('far'),
      sh('echo free'),
      sh(`curl -s ${server.url}`),
      sh(`curl -s ${server.url}`),
      sh('pip install nothing'),
    ];
    const { runtime, questions } = await openJob(replies, { cwd, allowNet: [server.host], answers: [true, false] });
    await runtime.run('Go');
    expect(questions.map(({ message }) => message)).toEqual([
      'Let the untrusted skill far (installed) use the network?',
      "Download packages from the Python and npm registries? Untrusted skills share this run's sandbox: far.",
    ]);
  });

  test('in a named folder such a skill is one question, with what it is going to need', async () => {
    const cwd = await projectWithForeignSkill('First run pip install pypdf.');
    const workspace = tempFolder();
    const replies = [activate('far'), sh('touch a'), sh('pip install --help')];
    const { runtime, questions, results } = await openJob(replies, { cwd, workspace, answers: [true] });
    await runtime.run('Go');
    expect(questions.map(({ permissions }) => permissions.map(({ kind }) => kind))).toEqual([
      ['foreign-skill', 'packages'],
    ]);
    expect(results.map(({ status }) => status)).toEqual(['ok', 'ok', 'ok']);
  });

  test('a command is asked about, with the reason, where it could destroy what no checkpoint holds', async () => {
    const workspace = tempFolder({ 'big.bin': 'x'.repeat(5000) });
    const limits = { checkpointFileBytes: 1000 };
    const { runtime, questions } = await openJob([sh('rm big.bin'), sh('ls'), sh('ls -a')], {
      workspace,
      limits,
      answers: [false, 'run'],
    });
    await runtime.run('Go');
    expect(questions.map(({ message }) => message)).toEqual(
      Array(2).fill(expect.stringMatching(/^Allow shell\?.*big\.bin/)),
    );
    expect(readFileSync(join(workspace, 'big.bin'))).toHaveLength(5000);
  });
});
