import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { listen, repository, write } from '../../../test-support/sources.ts';
import { project, zipOf } from './support.ts';

const skill = { 'SKILL.md': skillText('notes') };
const shown = (error: Error) => JSON.stringify([error.message, error]);

/** Serves an archive to whoever has the token. */
async function privateArchive() {
  const zip = await zipOf(skill);
  const url = await listen((request, response) =>
    request.url!.includes('=hunter2') ? response.end(zip) : response.writeHead(401).end(),
  );
  return `${url}/kit.zip`;
}

test('a token in a query reaches no lock file, result, progress or error', async () => {
  const url = await privateArchive();
  const seen: unknown[] = [];
  const { installer, read } = project({ onProgress: (event) => seen.push(event) });
  const result = await installer.add(`${url}?ref=main&private_token=hunter2`, {
    confirm: (skills) => seen.push(skills) > 0,
  });
  expect(result.diagnostics).toMatchObject([{ code: 'CREDENTIALS_OMITTED' }]);
  expect((await installer.list())[0]?.source).toEqual({ type: 'url', url: `${url}?ref=main`, needsCredentials: true });
  seen.push(await installer.add(`${url}?private_token=old-hunter2`).catch(shown));
  expect(seen.at(-1)).toContain('answered 401');
  expect(JSON.stringify([seen, result, read('skillhelm-lock.json')])).not.toContain('hunter2');
});

test('restore and update ask for the address, and use a token only for the address that it came with', async () => {
  const url = await privateArchive();
  const { installer, dir, read } = project();
  await installer.add(`${url}?t=hunter2`);
  const lock = read('skillhelm-lock.json');
  rmSync(join(dir, 'notes'), { recursive: true });
  const required = { code: 'CREDENTIALS_REQUIRED', remedy: expect.stringContaining(`--source '${url}?`) };
  await expect(installer.restore()).rejects.toMatchObject(required);
  await expect(installer.update([], { sources: [`${url}.other?t=hunter2`] })).rejects.toMatchObject(required);

  const sources = [`${url}?t=hunter2`];
  expect((await installer.restore({ sources })).installed).toMatchObject([{ status: 'restored' }]);
  expect((await installer.update([], { sources })).installed).toMatchObject([{ status: 'unchanged' }]);
  expect(read('skillhelm-lock.json')).toBe(lock);
});

test('a lock file that holds a token still restores, and loses the token when it is next written', async () => {
  const url = await privateArchive();
  const { installer, dir, read } = project();
  await installer.add(`${url}?t=hunter2`);
  const lock = JSON.parse(read('skillhelm-lock.json'));
  lock.skills.notes.source = { type: 'url', url: `${url}?t=hunter2` };
  write(dir, { 'skillhelm-lock.json': JSON.stringify(lock) });
  rmSync(join(dir, 'notes'), { recursive: true });
  expect((await installer.restore()).installed).toMatchObject([{ status: 'restored' }]);
  await installer.add(await zipOf({ 'SKILL.md': skillText('other') }));
  expect(read('skillhelm-lock.json')).not.toContain('hunter2');
});

test("a repository's password is given again in the same way", async () => {
  const repo = repository(skill);
  repo.git('update-server-info');
  const host = await listen(({ url = '', headers }, response) => {
    if (headers.authorization !== `Basic ${btoa('me:hunter2')}`) {
      return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    }
    try {
      return response.end(readFileSync(join(repo.folder, url.replace(/\?.*/, '').replace('tools', ''))));
    } catch {
      return response.writeHead(404).end();
    }
  });
  const address = `${host.replace('//', '//me:hunter2@')}/tools.git`;
  const { installer, dir, read } = project();
  await installer.add(address);
  rmSync(join(dir, 'notes'), { recursive: true });
  await expect(installer.restore()).rejects.toMatchObject({
    code: 'GIT_FAILED',
    remedy: expect.stringContaining('--source'),
  });
  expect((await installer.restore({ sources: [address] })).installed).toMatchObject([{ status: 'restored' }]);
  expect(read('skillhelm-lock.json')).not.toContain('hunter2');
  const refusal = await installer.add(address.replace('hunter2', 'hunter2/x')).catch(shown);
  expect([refusal]).toEqual([expect.stringMatching(/^(?!.*hunter2).*not escaped/)]);
});
