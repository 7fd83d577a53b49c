import { readFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { scriptedModel } from '@skillhelm/models/testing';
import { expect, test } from 'vitest';
import { library, skill, studioOn } from './project.ts';

/** Not `fetch`, which would set its own Host and tidy the path. */
function clientOf(url: string) {
  const { port, searchParams } = new URL(url);
  return async (path: string, { body, ...given }: Record<string, string> = {}) => {
    const headers = { authorization: `Bearer ${searchParams.get('token')}`, ...given };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request({ host: '127.0.0.1', port, path, headers, method: body ? 'POST' : 'GET' }, resolve)
        .on('error', reject)
        .end(body);
    });
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  };
}

test('every route under /api/ wants the token, and all want this Host and Origin', async () => {
  const { url } = await studioOn({
    ...library,
    ...skill('hidden', 'For the model.', { frontmatter: 'user-invocable: false' }),
  });
  const { origin, search, port } = new URL(url);
  const ask = clientOf(url);

  for (const path of [
    '/api/skills',
    '/api/runs',
    '/api/runs/x/events',
    '/api/runs/x/artifacts/y',
    '/api/other',
    '/%61pi/skills',
  ]) {
    for (const authorization of ['', `Bearer ${'x'.repeat(32)}`, `Bearer ${'é'.repeat(32)}`]) {
      expect((await ask(path, { authorization })).status, path).toBe(401);
    }
  }
  expect((await ask('/api/studio/overview', { authorization: '', body: '{}' })).status).toBe(401);
  expect(JSON.parse((await ask('/api/skills', { origin })).text).total).toBe(7);
  expect((await ask(`/api/skills${search}`, { authorization: '', host: `localhost:${port}` })).status).toBe(200);

  const foreign = [
    { host: `site.example:${port}` },
    { host: 'localhost.example' },
    { origin: 'http://site.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ];
  for (const headers of foreign as Record<string, string>[]) {
    for (const path of ['/', '/api/skills'])
      expect((await ask(path, headers)).status, JSON.stringify(headers)).toBe(403);
  }
});

test('only the app is served, under a policy, and an artifact only as a download', async () => {
  const { url, runtime } = await studioOn(library, { model: scriptedModel(['Read.']) });
  const ask = clientOf(url);
  const home = await ask('/');
  expect(home.headers['content-security-policy']).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
  expect(home.headers['referrer-policy']).toBe('no-referrer');
  for (const path of ['/../index.js', '/..%2findex.js', '/%2e%2e/index.js'])
    expect([400, 404]).toContain((await ask(path)).status);

  const { runId } = await runtime.run('Read it', { files: [{ name: 'page.html', content: '<script></script>' }] });
  const [artifact] = (await runtime.journal.read(runId)).artifacts;
  expect((await ask(`/api/runs/${runId}/artifacts/${artifact?.id}`)).headers).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': 'attachment',
  });
});

test('bad input is a coded error, and no file but those of its own skills is read or fixed', async () => {
  const untidy = '---\nname: other\ndescription: Use when: asked\n---\nDo it.\n';
  const { url, folder } = await studioOn({ ...library, 'elsewhere/other/SKILL.md': untidy });
  const ask = clientOf(url);
  const codeOf = async (method: string, body: string) =>
    JSON.parse((await ask(`/api/studio/${method}`, { body })).text).error?.code;
  const path = join(folder, 'elsewhere/other/SKILL.md');

  expect(await codeOf('constructor', '{}')).toBe('ROUTE_NOT_FOUND');
  expect(await codeOf('skill', '{')).toBe('INVALID_REQUEST');
  expect(await codeOf('runs', '{"start": -1}')).toBe('INVALID_REQUEST');
  expect(await codeOf('skillFile', '{"name": "svg-chart", "path": "../../elsewhere/other/SKILL.md"}')).toMatch(
    /^PATH_/,
  );
  expect(await codeOf('fix', JSON.stringify({ path }))).toBe('ACCESS_DENIED');
  expect(readFileSync(path, 'utf8')).toBe(untidy);
  expect(await codeOf('skill', JSON.stringify({ name: 'x'.repeat(1024 * 1024) }))).toBe('REQUEST_TOO_LARGE');
});

test('a skill that was skipped is fixed only if it is not installed', async () => {
  const empty = { 'skills/own/SKILL.md': '', 'vendor/theirs/SKILL.md': '' };
  // Every folder beside a lock file that cannot be read counts as installed.
  const { url, folder } = await studioOn(
    { ...empty, 'vendor/skillhelm-lock.json': '{' },
    { roots: ['skills', 'vendor'] },
  );
  const fix = async (path: string) =>
    JSON.parse((await clientOf(url)('/api/studio/fix', { body: JSON.stringify({ path: join(folder, path) }) })).text);
  expect(await fix('skills/own/SKILL.md')).toEqual({ fixed: expect.any(Number) });
  expect(await fix('vendor/theirs/SKILL.md')).toMatchObject({ error: { code: 'ACCESS_DENIED' } });
});
