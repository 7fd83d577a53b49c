import { appendFileSync } from 'node:fs';
import { nodeFiles } from '@skillhelm/core/node';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { openProject } from '../src/node/project.ts';
import { openTrustStore } from '../src/trust/store.ts';

const withConfig = (text: string) => tempFolder({ 'skillhelm.config.json': text, 'sub/file': '' });

beforeEach(() => {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  return () => vi.unstubAllEnvs();
});

test('a file with a byte order mark, comments and trailing commas is read, and its roots start at it', async () => {
  const folder = withConfig('\ufeff{\r\n// ours\r\n"$schema": "x", "roots": ["a",], "limits": {"steps": 3},}');
  const before = process.cwd();
  process.chdir(`${folder}/sub`);
  onTestFinished(() => process.chdir(before));
  expect(await openProject()).toMatchObject({ folder, roots: [`${folder}/a`], limits: { steps: 3 } });
  expect((await openProject({ roots: ['b'] })).roots).toEqual([`${folder}/sub/b`]);
});

test('two folders of one repository that are each named as cwd share no journal, grants or skills', async () => {
  const top = tempFolder({ '.git/HEAD': '', '.agents/skills/file': '', 'a/file': '', 'b/file': '' });
  const [a, b] = await Promise.all(['a', 'b'].map((name) => openProject({ cwd: `${top}/${name}` })));
  expect([a.folder, b.folder]).toEqual([`${top}/a`, `${top}/b`]);
  expect(new Set([a.home, b.home]).size).toBe(2);
  expect(a.roots.filter((root) => root.startsWith(top))).toEqual([]);
});

test.each([
  ['{\n"model": "a/b"\n"roots": []}', /json:3:1: comma expected/],
  ['{"model": "a/b",\n"model": "c/d"}', /json:2: "model" is set twice/],
  ['{“model”: "a/b"}', /json:1:2: invalid symbol “ \(U\+201C\)\.$/],
  ['{"model":\u00A0"a/b"}', /json:1:10: invalid symbol U\+00A0\.$/],
  ['{"modle": "a/b"}', /\/modle is not a known property/],
  ['{"limits": {"steps": "3"}}', /\/limits\/steps must be number/],
  ['[]', /must be object/],
])('%j is refused with its cause', async (text, message) => {
  await expect(openProject({ cwd: withConfig(text) })).rejects.toMatchObject({
    code: 'INVALID_CONFIG',
    message: expect.stringMatching(message),
  });
});

test('what grants access or names an endpoint holds only while the file is trusted', async () => {
  const guarded = { baseUrl: 'http://localhost/v1', sandbox: 'inline', policy: { allowNet: ['*'] }, mcpServers: {} };
  const cwd = withConfig(JSON.stringify({ model: 'a/b', ...guarded }));
  const project = await openProject({ cwd });
  expect([project.config, project.untrustedConfig]).toEqual([{ model: 'a/b' }, guarded]);

  const trust = openTrustStore({ files: nodeFiles(), path: project.stateFolder });
  await trust.grant({ kind: 'configuration', name: project.configPath, digest: project.configDigest! });
  expect((await openProject({ cwd })).config).toEqual({ model: 'a/b', ...guarded });

  appendFileSync(project.configPath, '\n');
  expect((await openProject({ cwd })).config).toEqual({ model: 'a/b' });
});
