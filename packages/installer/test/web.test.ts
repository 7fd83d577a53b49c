import { createHash } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openCatalog } from '@skillhelm/catalog/node';
import { sha256 } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { listen, serveFolder, snapshot, write } from '../../../test-support/sources.ts';
import { writeSite, type InstallProgress } from '../src/index.ts';
import { namesOf, project, tarOf, zipOf } from './support.ts';

const skill = { 'SKILL.md': skillText('notes') };
const indexPath = '.well-known/agent-skills/index.json';
const $schema = 'https://schemas.agentskills.io/discovery/0.2.0/schema.json';

afterEach(() => void vi.unstubAllEnvs());

describe('downloads', () => {
  test('takes archives and a SKILL.md by content, whatever the address ends in, and reports progress', async () => {
    const files = { 'a.zip': await zipOf(skill), 'a.tar.gz': await tarOf(skill), latest: await zipOf(skill), ...skill };
    const { url } = await serveFolder(tempFolder(files));
    for (const [name, { length }] of Object.entries(files)) {
      const progress: InstallProgress[] = [];
      const { installer } = project({ onProgress: (event) => progress.push(event) });
      expect(namesOf(await installer.add(`${url}/${name}?v=1`))).toEqual(['notes']);
      expect(progress.slice(-3)).toMatchObject([
        { stage: 'fetch', done: length, total: length },
        { stage: 'check' },
        { stage: 'write' },
      ]);
    }
  });

  test('refuses a cut, a missing, a silent and an endless download, and a page', async () => {
    const zip = await zipOf(skill);
    const url = await listen(({ url: path }, response) => {
      if (path === '/cut.zip')
        response.writeHead(200, { 'content-length': zip.length }).write(zip.subarray(0, 50), () => response.destroy());
      else if (path === '/missing.zip') response.writeHead(404).end();
      else if (path === '/endless.zip')
        response.on('drain', () => response.write(Buffer.alloc(1e5))).write(Buffer.alloc(1e5));
      else if (path !== '/silent.zip') response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html>');
    });
    const { installer, cwd } = project({ limits: { archiveBytes: 1e6 } });
    await expect(installer.add(`${url}/cut.zip`)).rejects.toMatchObject({ code: 'DOWNLOAD_FAILED' });
    await expect(installer.add(`${url}/missing.zip`)).rejects.toThrow('answered 404');
    await expect(installer.add(`${url}/endless.zip`)).rejects.toMatchObject({ details: { limit: 'archiveBytes' } });
    await expect(installer.add(url)).rejects.toMatchObject({ code: 'SOURCE_NOT_FOUND' });
    expect(readdirSync(cwd)).toEqual([]);
    const impatient = project({ limits: { downloadIdleSeconds: 0.05 } }).installer;
    await expect(impatient.add(`${url}/silent.zip`)).rejects.toMatchObject({
      details: { limit: 'downloadIdleSeconds' },
    });
  });
});

describe('sites', () => {
  test('installs from what writeSite wrote, downloading only the chosen skill, and follows a new edition', async () => {
    const root = tempFolder({
      'notes/SKILL.md': skillText('notes'),
      'notes/v': '1',
      'lone/SKILL.md': skillText('lone'),
    });
    const out = { files: nodeFiles(), path: tempFolder() };
    const publish = async () => writeSite(await openCatalog({ roots: [root] }), ['notes', 'lone'], { out });
    const site = await publish();
    expect(site.skills.map(({ type }) => type)).toEqual(['skill-md', 'archive']);

    const { url, requests } = await serveFolder(out.path);
    const { installer, read } = project();
    await installer.add(url, { skills: ['notes'] });
    expect(requests).toEqual([`/${indexPath}`, `/.well-known/agent-skills/${site.skills[1]?.url}`]);

    write(root, { 'notes/v': '2' });
    await publish();
    await installer.update();
    expect([read('notes/v'), Object.keys(snapshot(out.path)).length]).toEqual(['2', 3]);
    expect(namesOf(await project().installer.add(`${url}/${indexPath}`))).toEqual(['lone', 'notes']);
  });

  test('checks digests and names, skips unknown types, and stops at an unknown schema', async () => {
    const archive = await tarOf(skill);
    const entry = {
      name: 'notes',
      type: 'archive',
      description: 'D.',
      url: '/n.tar.gz',
      digest: await sha256(archive),
    };
    const folder = tempFolder({ 'n.tar.gz': archive });
    const { url } = await serveFolder(folder);
    function addFrom(index: object) {
      write(folder, { [indexPath]: JSON.stringify({ $schema, ...index }) });
      return project().installer.add(url);
    }

    const result = await addFrom({
      skills: [entry, { ...entry, name: 'a', type: 'wasm' }, { ...entry, name: 'b', url: 'file:///x' }],
    });
    expect([namesOf(result), result.diagnostics.length]).toEqual([['notes'], 2]);
    await expect(addFrom({ skills: [{ ...entry, digest: await sha256('x') }] })).rejects.toMatchObject({
      code: 'DIGEST_MISMATCH',
    });
    await expect(addFrom({ skills: [{ ...entry, name: 'pdf' }] })).rejects.toThrow('names it "notes"');
    await expect(addFrom({ $schema: 'later', skills: [entry] })).rejects.toMatchObject({ code: 'SITE_INVALID' });
  });

  test("reads the format's first draft", async () => {
    const skills = [{ name: 'notes', description: 'D.', files: ['SKILL.md', 'refs/a b.md'] }];
    const { url } = await serveFolder(
      tempFolder({
        '.well-known/skills/index.json': JSON.stringify({ skills }),
        '.well-known/skills/notes/SKILL.md': skill['SKILL.md'],
        '.well-known/skills/notes/refs/a b.md': 'A.',
      }),
    );
    const { installer, read } = project();
    await installer.add(url);
    expect(read('notes/refs/a b.md')).toBe('A.');
  });
});

test('installs from an npm registry, runs no script, and restores the locked version', async () => {
  const marks = tempFolder();
  const scripts = Object.fromEntries(['prepack', 'prepare', 'postinstall'].map((name) => [name, `touch ${marks}/ran`]));
  const tarballs = new Map<string, Buffer>();
  async function publish(version: string) {
    const manifest = JSON.stringify({ name: '@acme/kit', version, scripts });
    const files = { 'package/skills/notes/SKILL.md': skill['SKILL.md'], 'package/skills/notes/v': version };
    tarballs.set(version, await tarOf({ 'package/package.json': manifest, ...files }));
  }
  const registry: string = await listen(({ url = '' }, response) => {
    if (url.endsWith('.tgz')) return void response.end(tarballs.get(url.slice(1, -4)));
    if (decodeURIComponent(url) !== '/@acme/kit') return void response.writeHead(404).end('{}');
    const versions = Array.from(tarballs, ([version, bytes]) => {
      const dist = {
        tarball: `${registry}/${version}.tgz`,
        integrity: `sha512-${createHash('sha512').update(bytes).digest('base64')}`,
      };
      return [version, { name: '@acme/kit', version, dist }] as const;
    });
    response.setHeader('content-type', 'application/json');
    response.end(
      JSON.stringify({
        name: '@acme/kit',
        'dist-tags': { latest: versions.at(-1)?.[0] },
        versions: Object.fromEntries(versions),
      }),
    );
  });
  const { installer, cwd, dir, read } = project();
  write(cwd, { 'package.json': '{}', '.npmrc': `@acme:registry=${registry}/\nnoproxy=127.0.0.1\n` });
  vi.stubEnv('npm_config_registry', registry);
  vi.stubEnv('npm_config_cache', tempFolder());

  await publish('1.0.0');
  await installer.add('npm:@acme/kit@^1');
  await publish('1.1.0');
  await publish('2.0.0');
  rmSync(join(dir, 'notes'), { recursive: true });
  await installer.restore();
  expect(read('notes/v')).toBe('1.0.0');
  await installer.update();
  expect([read('notes/v'), existsSync(join(marks, 'ran'))]).toEqual(['1.1.0', false]);
  await expect(installer.add('npm:@acme/none')).rejects.toMatchObject({ code: 'NPM_FAILED' });
});

test('an index that is not JSON is named as the cause', async () => {
  const site = tempFolder({ '.well-known/agent-skills/index.json': '// Ours\n{ "skills": [] }' });
  const { url } = await serveFolder(site);
  await expect(project().installer.add(url)).rejects.toMatchObject({
    code: 'SITE_INVALID',
    message: expect.stringContaining('is not valid JSON'),
  });
});
