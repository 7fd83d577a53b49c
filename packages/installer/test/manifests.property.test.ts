import { defaultLimits, memoryFiles, sha256, toBytes } from '@skillhelm/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, damagedJson, piecesOf, seeded, withMisfits } from '../../../test-support/properties.ts';
import { skillText } from '../../../test-support/skills.ts';
import { unpack } from '../src/archives/unpack.ts';
import { writeZip } from '../src/archives/write-zip.ts';
import { describeContents } from '../src/contents.ts';
import { folderNameFor } from '../src/names.ts';
import { openPack } from '../src/packs/pack.ts';
import type { Context } from '../src/sources/context.ts';
import { readPlugins, remotePluginSource } from '../src/sources/plugins.ts';
import { indexSchema, siteOffers } from '../src/sources/site.ts';
import { readContents } from '../src/sources/skill-files.ts';
import { contentOf, memorySpool } from '../src/spool.ts';
import { formatLock, parseLock } from '../src/store/lock-file.ts';

const skill = skillText('notes');
const files = [
  { path: 'SKILL.md', content: await contentOf(toBytes(skill)), executable: false },
  { path: 'scripts/run.sh', content: await contentOf(toBytes('echo hello')), executable: true },
];
const manifest = await describeContents('notes', files);
const git = { type: 'git', url: 'https://host.test/repo.git', ref: 'main', folder: 'skills' } as const;
const leavesItsFolder = /^\/|(^|\/)\.\.(\/|$)/;

test('a lock file is read back as it was written, and its text does not depend on the order of installs', async () => {
  const name = piecesOf(['a', 'B', '1', '/', ' ', '"', '天', '__proto__'], 3).filter(Boolean);
  const locked = fc
    .record({
      name,
      source: fc.constantFrom(git, { type: 'npm', package: 'a', range: '^1' }, { type: 'path', path: '../a' }),
      resolved: fc.option(fc.string(), { nil: undefined }),
      path: fc.string(),
      aliasOf: fc.option(name, { nil: undefined }),
      signer: fc.option(fc.string(), { nil: undefined }),
    })
    .map((entry): [string, any] => [folderNameFor(entry.name), { ...manifest, ...entry }]);
  await fc.assert(
    fc.property(fc.uniqueArray(locked, { selector: ([folder]) => folder, maxLength: 4 }), (entries) => {
      const text = formatLock(new Map(entries));
      expect(parseLock(toBytes(text), 'lock.json')).toEqual(new Map(entries));
      expect(formatLock(new Map(entries.toReversed()))).toBe(text);
    }),
    seeded(300),
  );
});

test('a damaged lock file is refused as one, or can be written and read again', async () => {
  const lock = { version: 1, skills: { notes: { ...manifest, source: git, resolved: 'abc', path: 'notes' } } };
  await fc.assert(
    fc.asyncProperty(damagedJson(lock), async (text) => {
      const { value, code } = await attempt(() => parseLock(toBytes(text), 'lock.json'));
      if (!value) {
        expect(code).toMatch(/^(LOCK_INVALID|FORMAT_TOO_NEW)$/);
        return;
      }
      for (const [folder, { name }] of value) expect(folder).toBe(folderNameFor(name));
      expect(parseLock(toBytes(formatLock(value)), 'lock.json')).toEqual(value);
    }),
    seeded(1500),
  );
});

test('a pack with a damaged manifest is refused with a code, or gives only files that the manifest vouches for', async () => {
  const packed = Object.fromEntries(
    await Promise.all(files.map(async ({ path, content }) => [`/pack/skills/notes/${path}`, await content.read()])),
  );
  await fc.assert(
    fc.asyncProperty(damagedJson({ version: 1, skills: [manifest] }), async (text) => {
      const folder = { files: memoryFiles({ ...packed, '/pack/skillhelm-pack.json': text }), path: '/pack' };
      const { value, code } = await attempt(() => openPack(folder, { limits: defaultLimits, spool: memorySpool }));
      if (!value) {
        expect(code).toMatch(/^(PACK_INVALID|DIGEST_MISMATCH|FORMAT_TOO_NEW)$/);
        return;
      }
      if (value.skills.size === 0) return;
      expect(JSON.parse(text).skills).toMatchObject([{ digest: manifest.digest, files: manifest.files }]);
    }),
    seeded(800),
  );
});

test('a zip with changed or lost bytes is refused with a code, and never gives other content', async () => {
  const zip = await writeZip(files);
  const options = { limits: defaultLimits, spool: memorySpool };
  const read = async (bytes) => readContents(await unpack(await contentOf(bytes), 'notes.zip', options), options);
  expect((await read(zip)).files.map(({ path }) => path)).toEqual(['SKILL.md', 'scripts/run.sh']);
  const changes = fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(changes, fc.option(fc.nat(zip.length), { freq: 2 }), async (chosen, cut) => {
      const damaged = chosen.reduce((bytes, [at, byte]) => bytes.with(at, byte), zip).subarray(0, cut ?? undefined);
      const { value } = await attempt(() => read(damaged));
      for (const { path, content } of value?.files ?? []) {
        expect(path).not.toMatch(leavesItsFolder);
        expect([skill, 'echo hello']).toContain(new TextDecoder().decode(await content.read()));
      }
    }),
    seeded(800),
  );
});

test('a damaged plugin manifest is refused with a code, or names folders within its source', async () => {
  const plugin = { name: 'notes', skills: ['./more', './one/SKILL.md'] };
  const marketplace = {
    metadata: { pluginRoot: './plugins' },
    plugins: [
      { ...plugin, source: './notes' },
      { name: 'far', source: { source: 'github', repo: 'a/b' } },
    ],
  };
  const damaged = fc.oneof(
    fc.record({ '/source/.claude-plugin/marketplace.json': damagedJson(marketplace) }),
    fc.record({ '/source/.claude-plugin/plugin.json': damagedJson(plugin) }),
  );
  await fc.assert(
    fc.asyncProperty(damaged, async (texts) => {
      const { value, code } = await attempt(() => readPlugins({ files: memoryFiles(texts), path: '/source' }));
      if (!value) {
        expect(code).toMatch(/^(PLUGIN_INVALID|PATH_OUTSIDE)$/);
        return;
      }
      expect(value.flatMap(({ folders }) => folders).filter((folder) => leavesItsFolder.test(folder))).toEqual([]);
    }),
    seeded(1500),
  );
});

test('a marketplace on the network never points to a source on this machine', async () => {
  const address = fc.constantFrom('a/b', 'https://host.test/a.git', 'file:///a', 'git+file:///a', '/a', './a');
  const remote = fc
    .tuple(fc.constantFrom('github', 'url', 'git-subdir', 'npm'), address)
    .chain(([source, url]) => withMisfits({ source, url, repo: url, path: 'a', ref: 'main', package: 'a' }));
  await fc.assert(
    fc.asyncProperty(remote, async (text) => {
      const { value } = await attempt(() => remotePluginSource({ ...JSON.parse(text || '{}') }, git));
      if (value) expect('url' in value ? value.url : value.type).toMatch(/^(https:|npm$)/);
    }),
    seeded(1500),
  );
});

test("a site's damaged index is refused with a code, or each entry is offered or reported", async () => {
  const entry = { name: 'notes', description: 'Notes.', type: 'skill-md', url: 'a.md', digest: await sha256(skill) };
  const index = fc.oneof(
    damagedJson({ $schema: indexSchema, skills: [entry] }),
    damagedJson({ skills: [{ name: 'notes', description: 'Notes.', files: ['SKILL.md', 'more/a.md'] }] }),
  );
  // Stands in for the network: nothing is sent.
  const context = {
    limits: defaultLimits,
    spool: memorySpool,
    progress() {},
    fetch: async () => new Response(skill),
  } as unknown as Context;
  await fc.assert(
    fc.asyncProperty(index, async (text) => {
      const download = { content: await contentOf(toBytes(text)), url: 'https://site.test/index.json' };
      const { value, code } = await attempt(() => siteOffers(download, context));
      if (!value) {
        expect(code).toBe('SITE_INVALID');
        return;
      }
      expect(value.offers.length + value.diagnostics.length).toBe(JSON.parse(text).skills.length);
      for (const offer of value.offers) {
        const { value: contents } = await attempt(() => offer.read());
        expect(contents?.files.filter(({ path }) => leavesItsFolder.test(path)) ?? []).toEqual([]);
      }
    }),
    seeded(1500),
  );
});
