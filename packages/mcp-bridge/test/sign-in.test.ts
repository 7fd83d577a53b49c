import { expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { oauthServer } from '../../../test-support/oauth-server.ts';
import { credentialFile, signIn, storedSignIn } from '../src/node/client.ts';
import { testRuntime } from './harness.ts';

test('a token that expires during a run is renewed, and one that is revoked fails the call without blocking', async () => {
  const server = await oauthServer();
  const folder = tempFolder();
  const file = credentialFile(folder, server.url);
  const runtime = await testRuntime([], { policies: [{ decide: () => ({ verdict: 'allow' }) }] });
  const login = () =>
    signIn('crm', file, { visit: (url) => fetch(url).then(() => {}), signal: new AbortController().signal });
  const whoami = () => runtime.callTool('mcp__crm__whoami', {});
  await login();
  await runtime.endpoints.add('crm', { url: server.url, authProvider: storedSignIn('crm', file) });
  expect(await credentialFile(folder, `${server.url}/other`).read()).toBeUndefined();

  server.accessTokens.clear();
  const results = await Promise.all([whoami(), whoami(), whoami()]);
  expect(results.map(({ output }) => output)).toEqual(Array(3).fill('You are Ada.'));

  server.accessTokens.clear();
  server.refreshTokens.clear();
  expect(await whoami()).toMatchObject({ status: 'failed', error: { code: 'SIGN_IN_REQUIRED' } });
  await login();
  expect((await whoami()).output).toBe('You are Ada.');
});
