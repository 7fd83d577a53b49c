import { describe, expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { calls, modelServer, says } from '../../../test-support/model-server.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { remoteServer, testServer } from '../../../test-support/servers.ts';
import { skillText } from '../../../test-support/skills.ts';

const files = {
  'skills/web/SKILL.md': skillText('web'),
  'skills/web/scripts/get.sh': 'curl -fsS "$1" || exit\nexit "${2:-0}"\n',
};

describe.runIf(available(findProgram('bwrap') && findProgram('curl'), 'bubblewrap and curl'))('a script', () => {
  test.each(['os', 'process'])('under %s reaches only what --allow-net names', async (tier) => {
    const server = await remoteServer();
    const get = async (...flags: string[]) =>
      (await testProject(files).run(['exec', 'web', 'get', '--json', '--sandbox', tier, ...flags, '--', server.url]))
        .json;
    expect(await get()).toMatchObject({ status: 'failed', error: { remedy: expect.stringContaining(server.host) } });
    expect((await get('--allow-net', `127.0.0.2:${server.port - 1}`)).ok).toBe(false);
    expect(server.connections).toBe(0);
    expect(await get('--allow-net', server.host)).toMatchObject({ ok: true, stdout: 'served' });
    expect((await get('--allow-net', `${server.url}/path`)).error.code).toBe('INVALID_HOST');
  });

  test('is external in the journal by the time that the server hears of it', async () => {
    const project = testProject(files);
    const server = await remoteServer(() => running.child.kill('SIGKILL'));
    const running = project.start([
      'exec',
      'web',
      'get',
      '--run-id',
      'r',
      '--allow-net',
      server.host,
      '--',
      server.url,
    ]);
    running.child.stdin.end();
    await running.done;
    expect((await project.run(['resume', 'r', '--json'])).json.status).toBe('blocked');
    expect(server.connections).toBe(1);
  });

  test("under os reaches the host's loopback once that address is allowed, and says so before", async () => {
    const server = await testServer();
    const get = async (...flags: string[]) =>
      (await testProject(files).run(['exec', 'web', 'get', '--json', ...flags, '--', server.url])).json;
    expect((await get()).error.remedy).toContain('--allow-net 127.0.0.1:PORT');
    expect((await get('--allow-net', '127.0.0.1')).stdout).toBe('served');
  });

  test('that fails after connecting loses its grant, unless the host is safe to repeat', async () => {
    const server = await remoteServer();
    const config = JSON.stringify({ policy: { repeatableNet: [server.host] } });
    const project = testProject({ ...files, 'skillhelm.config.json': config });
    async function traceOfFailure() {
      const { json } = await project.run([
        'exec',
        'web',
        'get',
        '--json',
        '--allow-net',
        server.host,
        '--',
        server.url,
        '9',
      ]);
      expect(json.status).toBe('failed');
      return (await project.run(['trace', json.runId])).stdout;
    }
    expect(await traceOfFailure()).toContain('lapsed');
    await project.run(['trust']);
    expect(await traceOfFailure()).not.toContain('lapsed');
  });

  test('that meets an unlisted host parks its run with a question, and goes on after a yes', async () => {
    const server = await remoteServer();
    const call = calls('run_skill_script', { skill: 'web', script: 'scripts/get.sh', args: [server.url] });
    const model = await modelServer(call, says('Done'));
    const project = testProject(files);
    const { code, json } = await project.run(['run', 'Go', '--run-id', 'r', '--json', ...model.flags]);
    expect({ code, connections: server.connections }).toEqual({ code: 3, connections: 0 });
    expect(json.question).toMatchObject({ kind: 'authorize', permissions: [{ host: '127.0.0.2', port: server.port }] });

    expect((await project.run(['resume', 'r', '--answer', 'true', '--json'])).json.status).toBe('completed');
    expect(JSON.stringify(model.requests[1]?.body)).toContain('served');
  });
});
