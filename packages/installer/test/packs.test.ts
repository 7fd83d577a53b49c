import { createPrivateKey, createPublicKey, generateKeyPairSync } from 'node:crypto';
import { chmodSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { openCatalog } from '@skillhelm/catalog/node';
import { nodeFiles } from '@skillhelm/core/node';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { write } from '../../../test-support/sources.ts';
import { generateSigningKeys, packSkills, writeSite, type SignaturePolicy } from '../src/index.ts';
import { namesOf, project } from './support.ts';

const skills = {
  'report/SKILL.md': skillText('report', { frontmatter: 'dependencies: [notes]' }),
  'report/run.sh': 'echo',
  'notes/SKILL.md': skillText('notes', { frontmatter: 'dependencies: [report]' }),
  'other/SKILL.md': skillText('other'),
};

async function pack(privateKey?: string, root = tempFolder(skills), names = ['report']) {
  chmodSync(join(root, 'report/run.sh'), 0o755);
  return packSkills(await openCatalog({ roots: [root] }), names, { privateKey });
}

async function edited(bytes: Uint8Array, path: string, edit: (text: string) => string | undefined) {
  const zip = await JSZip.loadAsync(bytes);
  const text = edit((await zip.file(path)?.async('string')) ?? '');
  return (text === undefined ? zip.remove(path) : zip.file(path, text)).generateAsync({ type: 'uint8array' });
}

const add = (bytes: Uint8Array, signatures?: SignaturePolicy) => project({ signatures }).installer.add(bytes);

test('holds the dependencies, and the same input gives the same bytes', async () => {
  const { privateKey } = await generateSigningKeys();
  const other = tempFolder(Object.fromEntries(Object.entries(skills).reverse()));
  utimesSync(join(other, 'notes/SKILL.md'), 1e9, 1e9);
  const { bytes, skills: packed } = await pack(privateKey);
  expect((await pack(privateKey, other, ['notes', 'report'])).bytes).toEqual(bytes);

  const { installer, dir } = project();
  const { installed } = await installer.add(bytes);
  expect(installed.map(({ name, digest }) => [name, digest])).toEqual(packed.map(({ name, digest }) => [name, digest]));
  expect([packed.length, statSync(join(dir, 'report/run.sh')).mode & 0o100]).toEqual([2, 0o100]);
});

test('a pack and a site leave out credentials and what git ignores, and say so', async () => {
  const root = tempFolder({
    ...skills,
    '.gitignore': '*.local\n',
    ...Object.fromEntries(['.env', 'credentials.json', 'mine.local', 'guide.md'].map((path) => [`notes/${path}`, 'x'])),
  });
  const out = { files: nodeFiles(), path: tempFolder() };
  const site = await writeSite(await openCatalog({ roots: [root] }), ['notes'], { out });
  const { bytes, diagnostics } = await pack(undefined, root, ['notes']);
  for (const found of [diagnostics, site.diagnostics]) {
    expect(found).toMatchObject([
      { code: 'SECRET_FILE', message: expect.stringContaining('without .env, credentials.json,') },
      { code: 'IGNORED_FILE', message: expect.stringContaining('without mine.local,') },
    ]);
  }
  for (const archive of [bytes, join(site.path, '..', site.skills[0]!.url)]) {
    const { installer } = project();
    await installer.add(archive);
    expect(Object.keys((await installer.list())[0]!.files)).toEqual(['SKILL.md', 'guide.md']);
  }
});

test.each<[string, string, (text: string) => string | undefined, string]>([
  ['a changed file', 'skills/report/run.sh', () => 'other', 'DIGEST_MISMATCH'],
  ['an added file', 'skills/report/extra.sh', () => '', 'DIGEST_MISMATCH'],
  ['a missing file', 'skills/report/run.sh', () => undefined, 'DIGEST_MISMATCH'],
  ['a missing skill', 'skills/notes', () => undefined, 'DIGEST_MISMATCH'],
  ['a changed manifest', 'skillhelm-pack.json', (text) => `${text} `, 'SIGNATURE_INVALID'],
  ['a malformed signature', 'skillhelm-pack.sig', (text) => text.replace('==', ''), 'SIGNATURE_INVALID'],
  ['a newer manifest', 'skillhelm-pack.json', (text) => text.replace('"version": 1', '"version": 2'), 'FORMAT_TOO_NEW'],
])('refuses %s, even where the unsigned are allowed', async (_, path, edit, code) => {
  const { bytes } = await pack((await generateSigningKeys()).privateKey);
  const { installer, cwd } = project();
  await expect(installer.add(await edited(bytes, path, edit))).rejects.toMatchObject({ code });
  expect(readdirSync(cwd)).toEqual([]);
});

test('a skill that was slipped in beside the manifest is not installed', async () => {
  const { privateKey, publicKey } = await generateSigningKeys();
  const bytes = await edited((await pack(privateKey)).bytes, 'skills/extra/SKILL.md', () => skillText('extra'));
  expect(namesOf(await add(bytes, { trustedKeys: [publicKey], unsigned: 'deny' }))).toEqual(['notes', 'report']);
});

test('allows, warns of or denies what no trusted key has signed', async () => {
  const [trusted, stranger] = [await generateSigningKeys(), await generateSigningKeys()];
  const trustedKeys = [trusted.publicKey];
  const signed = (await pack(trusted.privateKey)).bytes;
  const stripped = await edited(signed, 'skillhelm-pack.json', () => undefined);
  expect((await add(signed, { trustedKeys, unsigned: 'deny' })).diagnostics).toEqual([]);

  for (const bytes of [(await pack()).bytes, (await pack(stranger.privateKey)).bytes, stripped]) {
    expect((await add(bytes)).diagnostics).toEqual([]);
    expect((await add(bytes, { trustedKeys })).diagnostics).toMatchObject([{ code: 'UNSIGNED' }, { code: 'UNSIGNED' }]);
    await expect(add(bytes, { trustedKeys, unsigned: 'deny' })).rejects.toMatchObject({ code: 'SIGNATURE_REQUIRED' });
  }
});

test('an update must be signed by the key that signed the install', async () => {
  const { privateKey } = await generateSigningKeys();
  const { installer, cwd, read } = project();
  write(cwd, { 'kit.zip': (await pack(privateKey)).bytes });
  await installer.add('kit.zip');

  const next = tempFolder({ ...skills, 'report/run.sh': 'echo 2' });
  write(cwd, { 'kit.zip': (await pack((await generateSigningKeys()).privateKey, next)).bytes });
  await expect(installer.update()).rejects.toMatchObject({ code: 'SIGNATURE_REQUIRED' });
  write(cwd, { 'kit.zip': (await pack(privateKey, next)).bytes });
  await installer.update();
  expect(read('report/run.sh')).toBe('echo 2');
});

test('keys are ordinary Ed25519 keys, and others are refused', async () => {
  const { privateKey, publicKey } = await generateSigningKeys();
  const raw = createPublicKey(createPrivateKey(privateKey)).export({ type: 'spki', format: 'der' }).subarray(-32);
  expect(publicKey).toBe(`ed25519:${raw.toString('base64')}`);

  const otherKind = generateKeyPairSync('x25519').privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
  await expect(pack(otherKind)).rejects.toMatchObject({ code: 'KEY_INVALID' });
  expect(() => project({ signatures: { trustedKeys: [privateKey] } })).toThrow(/^A trusted key is not/);
});

test('opens the sample of pack format 1', async () => {
  const fixture = (name: string) => join(import.meta.dirname, 'fixtures', name);
  const trustedKeys = [readFileSync(fixture('pack-format-1.pub'), 'utf8')];
  const { installer, read } = project({ signatures: { trustedKeys, unsigned: 'deny' } });
  expect(namesOf(await installer.add(fixture('pack-format-1.zip')))).toEqual(['greeting', 'names']);
  expect(read('greeting/scripts/grüße.sh')).toBe('echo "Hello, $1"\n');
});
