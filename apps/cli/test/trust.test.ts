import { appendFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { calls, modelServer, says } from '../../../test-support/model-server.ts';
import { remoteServer } from '../../../test-support/servers.ts';
import { skillText } from '../../../test-support/skills.ts';

const hasBubblewrap = available(findProgram('bwrap'), 'bubblewrap');
const files = {
  'skills/tool/SKILL.md': skillText('tool', { frontmatter: 'allowed-tools: Read Bash(echo:*)' }),
  'skills/tool/scripts/get.mjs': 'export const run = async ({ url }, { fetch }) => url && (await fetch(url)).text();',
};

test('a grant holds for one digest, in one project, until it is taken away', async () => {
  const project = testProject(files);
  const unisolated = async () => (await project.run(['exec', 'tool', 'get', '--sandbox', 'worker'])).code;
  expect(await unisolated()).toBe(3);
  expect((await project.run(['trust', 'tool', 'tol', '--json'])).json.error.code).toBe('SKILL_NOT_FOUND');
  expect((await project.run(['trust', '--list', '--json'])).json.grants).toEqual([]);

  expect((await project.run(['trust', 'tool'])).stdout).toMatch(
    /^Trusted tool \([\da-f]{12}\).*allows Bash\(echo:\*\)\n$/s,
  );
  expect(await unisolated()).toBe(0);
  const clone = testProject(files).folder;
  expect((await project.run(['trust', '--list', '--json'], { cwd: clone })).json.grants).toEqual([]);

  appendFileSync(`${project.folder}/skills/tool/scripts/get.mjs`, '\n// edited');
  expect(await unisolated()).toBe(3);
  expect((await project.run(['trust', '--list'])).stdout).toMatch(/^changed +skill +[\da-f]{12} +tool\n$/);
  expect((await project.run(['untrust', 'tool', '--json'])).json.revoked).toMatchObject([{ name: 'tool' }]);
});

test("the configuration's hosts count only while it is trusted", async () => {
  const server = await remoteServer();
  const config = JSON.stringify({ policy: { allowNet: [server.host] } });
  const project = testProject({ ...files, 'skillhelm.config.json': config });
  const get = async () =>
    (await project.run(['exec', 'tool', 'get', '--json', '--input', JSON.stringify({ url: server.url })])).json;
  expect((await get()).error.code).toBe('NETWORK_DENIED');
  expect((await project.run(['trust'])).stdout).toContain(`allows allowNet: ["${server.host}"]`);
  expect((await get()).result).toBe('served');
  await project.run(['untrust']);
  expect((await get()).error.code).toBe('NETWORK_DENIED');
  expect(server.connections).toBe(1);
});

test('where commands are asked about, a trusted skill pre-approves the commands that it lists, and no others', async () => {
  const project = testProject(files);
  async function statusOf(command: string) {
    const model = await modelServer(
      calls('activate_skill', { name: 'tool' }),
      calls('shell', { command }),
      says('Done'),
    );
    return (await project.run(['run', 'Go', '--json', '--sandbox', 'process', '--workspace', 'out', ...model.flags]))
      .json.status;
  }
  expect(await statusOf('echo hello')).toBe('waiting');
  await project.run(['trust', 'tool']);
  expect(await statusOf('echo hello')).toBe('completed');
  expect(await statusOf('echo hello; ls')).toBe('waiting');
});

test.runIf(hasBubblewrap)('doctor says what each tier enforces, and how to get the one that is missing', async () => {
  const project = testProject();
  const { code, json } = await project.run(['doctor', '--json']);
  expect({ code, auto: json.auto }).toEqual({ code: 0, auto: 'os' });
  expect(json.tiers).toMatchObject([
    { tier: 'os', starts: true, files: 'enforced', network: 'enforced' },
    { tier: 'container' },
    { tier: 'process', starts: true, files: 'enforced' },
    { tier: 'worker', starts: true, files: 'none' },
    { tier: 'inline', starts: true, files: 'none' },
  ]);
  const { stdout } = await project.run(['doctor'], { env: { PATH: '' } });
  expect(stdout).toMatch(
    /^os +no\b[^]*^Default tier +process$[^]*bubblewrap is not installed\. .*(install|package) bubblewrap/m,
  );
});

test('what was always allowed is listed, and untrust takes it back', async () => {
  const project = testProject({ ...files, 'AGENTS.md': '0' });
  const write = async (content: string) => {
    const model = await modelServer(calls('write_file', { path: 'AGENTS.md', content }), says('Done.'));
    return (await project.run(['run', 'Write', '--workspace', '.', '--json', ...model.flags])).json;
  };
  await project.run(['resume', (await write('1')).runId, '--answer', '"always"']);
  expect((await write('2')).status).toBe('completed');
  expect((await project.run(['trust', '--list'])).stdout).toMatch(/^allowed +permission +file AGENTS\.md\n$/);
  expect((await project.run(['untrust', '--permission', 'file AGENTS.md'])).stdout).toContain('file AGENTS.md');
  expect((await write('3')).status).toBe('waiting');
});
