import { globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testProject, type TestProject } from '../../../test-support/cli.ts';
import { oauthServer } from '../../../test-support/oauth-server.ts';

async function projectWith(url: string): Promise<TestProject> {
  const project = testProject({ 'skillhelm.config.json': JSON.stringify({ mcpServers: { crm: { url } } }) });
  expect((await project.run(['login', 'crm', '--json'])).json.error.remedy).toContain('skillhelm trust --config');
  await project.run(['trust', '--config']);
  return project;
}

/** Stands for the person's browser. */
async function login(project: TestProject, ...flags: string[]) {
  const { child, done } = project.start(['login', 'crm', '--no-open', '--json', ...flags]);
  const address = await new Promise<URL>((resolve, reject) => {
    child.stderr.on(
      'data',
      (text: string) => text.includes('Sign in at') && resolve(new URL(/http\S+/.exec(text)![0])),
    );
    void done.then(({ stdout }) => reject(new Error(stdout)));
  });
  const stray = await fetch(`${address.searchParams.get('redirect_uri')}?code=1&state=other`);
  expect(stray.status).toBe(400);
  await fetch(address);
  return { address, ...(await done), json: (await done).json };
}

test('login stores tokens that later commands use and renew, and logout forgets them', async () => {
  const server = await oauthServer();
  const project = await projectWith(server.url);
  const doctor = async () => (await project.run(['doctor', '--mcp', '--json'])).stdout;
  expect(await doctor()).toContain('skillhelm login crm');

  const { address, json, stdout, stderr } = await login(project, '--scope', 'write');
  expect(json).toEqual({ server: 'crm', signedIn: true });
  expect(address.searchParams.get('scope')).toBe('read write');
  const [token = ''] = server.accessTokens;
  expect(stdout + stderr).not.toContain(token);
  const [file = ''] = globSync(`${project.userHome}/state/skillhelm/**/mcp-sign-ins/*`);
  expect(readFileSync(file, 'utf8')).toContain(token);
  expect(statSync(file).mode & 0o777).toBe(0o600);

  server.accessTokens.clear();
  expect(await doctor()).toContain('lists 1 tools');
  expect(server.grants).toEqual(['authorization_code', 'refresh_token']);

  const stored = readFileSync(file, 'utf8');
  writeFileSync(file, '{"format":2}');
  expect((await project.run(['logout', 'crm', '--json'])).json.error.code).toBe('SIGN_IN_TOO_NEW');
  writeFileSync(file, stored);
  expect((await project.run(['logout', 'crm', '--json'])).json.removed).toBe(true);
  expect(globSync(file)).toEqual([]);
});

test('a server that registers no clients takes --client-id, and a refusal is reported', async () => {
  const project = await projectWith((await oauthServer({ registers: false, consents: false })).url);
  const { error } = (await project.run(['login', 'crm', '--no-open', '--json'])).json;
  expect(error).toMatchObject({ code: 'SIGN_IN_FAILED', remedy: expect.stringContaining('--client-id') });
  const refused = await login(project, '--client-id', 'by-hand');
  expect(refused).toMatchObject({ code: 1, json: { error: { message: expect.stringContaining('access_denied') } } });
});
