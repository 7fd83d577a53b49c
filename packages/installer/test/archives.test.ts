import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chmodSync, linkSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, gzipSync } from 'node:zlib';
import { isSkillhelmError, memoryFiles, sha256 } from '@skillhelm/core';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { skillText } from '../../../test-support/skills.ts';
import { snapshot } from '../../../test-support/sources.ts';
import { createInstaller, type StagedSkill } from '../src/index.ts';
import { namesOf, project, tarOf, zipOf } from './support.ts';

const skill = { 'SKILL.md': skillText('notes') };
const link = 0o120777;

test.each(['', 'notes/', 'repo-main/skills/notes/', 'notes\\'])(
  'installs a zip with its skill under %j',
  async (prefix) => {
    const zip = await zipOf(
      {
        [`${prefix}SKILL.md`]: skill['SKILL.md'],
        [`${prefix}résumé.sh`]: 'echo',
        [`${prefix}empty`]: '',
        [`${prefix}.DS_Store`]: 'x',
        [`${prefix}._SKILL.md`]: 'x',
        [`__MACOSX/${prefix}._SKILL.md`]: 'x',
      },
      { [`${prefix}résumé.sh`]: 0o100755 },
    );
    const { installer, dir } = project();
    await installer.add(join(tempFolder({ 'notes.skill': zip }), 'notes.skill'), { digest: await sha256(zip) });
    expect(snapshot(join(dir, 'notes'))).toEqual({ ...skill, 'résumé.sh': 'echo', empty: '' });
    expect(statSync(join(dir, 'notes/résumé.sh')).mode & 0o100).toBe(0o100);
  },
);

test("installs what the system's tar wrote, with its links and long names", async () => {
  const long = `${'长'.repeat(60)}/${'n'.repeat(120)}.txt`;
  const folder = tempFolder({ ...skill, 'run.sh': 'echo', [long]: 'long' });
  chmodSync(join(folder, 'run.sh'), 0o755);
  symlinkSync('run.sh', join(folder, 'soft.sh'));
  linkSync(join(folder, 'run.sh'), join(folder, 'hard.sh'));
  const { installer, dir } = project();
  await installer.add(execFileSync('tar', ['-czf', '-', '.'], { cwd: folder }));
  expect(snapshot(join(dir, 'notes'))).toEqual({
    ...skill,
    'run.sh': 'echo',
    'soft.sh': 'echo',
    'hard.sh': 'echo',
    [long]: 'long',
  });
  expect((await installer.list())[0]?.executables).toEqual(['hard.sh', 'run.sh', 'soft.sh']);
});

test.runIf(available(findProgram('zip'), 'zip')).each([
  ['with a comment', 'echo Hello | zip -qryz "$0" .'],
  ['in the zip64 format', 'zip -qry -fz "$0" .'],
  ['with sizes after the data', 'zip -qr -fd "$0" .'],
  ['uncompressed', 'zip -qry -0 "$0" .'],
])("installs what the system's zip wrote %s", async (_, command) => {
  const files = { ...skill, '文/run.sh': 'echo\n'.repeat(50_000), empty: '' };
  const folder = tempFolder(files);
  chmodSync(join(folder, '文/run.sh'), 0o755);
  symlinkSync('empty', join(folder, 'soft'));
  const archive = join(tempFolder(), 'notes.zip');
  execFileSync('sh', ['-c', command, archive], { cwd: folder });
  const { installer, dir } = project();
  await installer.add(archive);
  expect(snapshot(join(dir, 'notes'))).toEqual({ ...files, soft: '' });
  expect((await installer.list())[0]?.executables).toEqual(['文/run.sh']);
});

test('takes the UTF-8 spelling that a zip gives beside a name in a code page', async () => {
  // jszip adds that field to each name that is not ASCII. It starts with a version and the checksum of the name.
  const zip = await zipOf({ ...skill, é: 'x' });
  const name = zip.indexOf('é', zip.lastIndexOf('PK\x01\x02') + 46);
  zip.writeUInt16LE(0, name - 46 + 8);
  zip.set([0x82, 0x82], zip.lastIndexOf('PK\x03\x04') + 30);
  zip.set([0x82, 0x82], name);
  zip.writeUInt32LE(crc32(Buffer.from([0x82, 0x82])), name + 2 + 5);
  const { installer, read } = project();
  await installer.add(zip);
  expect(read('notes/é')).toBe('x');
});

test('a zip with any one byte changed is refused with a code, or gives the same text', async () => {
  const zip = await zipOf(skill);
  for (let at = 0; at < zip.length; at++) {
    const installer = createInstaller({ files: memoryFiles() });
    const outcome = await installer.add(Uint8Array.from(zip).with(at, zip[at]! ^ 0xff)).then(
      async () => (await installer.list())[0]?.files['SKILL.md'] === (await sha256(skill['SKILL.md'])),
      (error) => isSkillhelmError(error),
    );
    expect(outcome, `byte ${at}`).toBe(true);
  }
});

test.each([zipOf, tarOf])(
  'files too large for memory arrive whole, and stay readable for a check: %o',
  async (archive) => {
    const files = { 'a.bin': randomBytes(700_001), 'inner.zip': await zipOf(skill), 'b.bin': randomBytes(262_145) };
    let staged: StagedSkill | undefined;
    const { installer, dir } = project();
    await installer.add(await archive({ ...skill, ...files }), { confirm: ([first]) => Boolean((staged = first)) });
    for (const [path, bytes] of Object.entries(files))
      expect(readFileSync(join(dir, 'notes', path)).equals(bytes)).toBe(true);
    expect((await installer.verify()).ok).toBe(true);
    const part = await staged!.folder.files.read(`${staged!.folder.path}/a.bin`, { offset: 699_990, length: 100 });
    expect([...part]).toEqual([...files['a.bin'].subarray(699_990)]);
  },
);

test('takes a lone SKILL.md, and a File', async () => {
  const { installer } = project();
  expect(namesOf(await installer.add(join(tempFolder(skill), 'SKILL.md')))).toEqual(['notes']);
  const file = new File([new Uint8Array(await zipOf({ 'SKILL.md': '---\ndescription: D.\n---\n' }))], 'unnamed.zip');
  expect(namesOf(await installer.add(file))).toEqual(['unnamed']);
});

/** A zip whose headers say that each file has ten bytes. */
async function understatedZip(files: Record<string, Uint8Array>) {
  const zip = await zipOf(files);
  for (const [signature, offset] of [
    ['PK\x01\x02', 24],
    ['PK\x03\x04', 22],
  ] as const) {
    for (let at = zip.indexOf(signature); at !== -1; at = zip.indexOf(signature, at + 1))
      zip.writeUInt32LE(10, at + offset);
  }
  return zip;
}

async function flipped() {
  const zip = await zipOf({ ...skill, 'a.txt': 'original' }, {}, 'STORE');
  zip.write('O', zip.indexOf('original'));
  return zip;
}

async function withFirstEntry(offset: number, value: number) {
  const zip = await zipOf(skill);
  zip.writeUInt16LE(value, zip.indexOf('PK\x01\x02') + offset);
  return zip;
}

async function withDamagedList() {
  const zip = await zipOf({ ...skill, 'a.txt': 'A.' });
  zip.write('X', zip.lastIndexOf('PK\x01\x02'));
  return zip;
}

const zeros = (size: number) => new Uint8Array(size);
const many = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`f${index}`, '']));
const over = (limit: string) => ({ code: 'LIMIT_EXCEEDED', details: { limit } });
const outside = { code: 'PATH_OUTSIDE' };
const clash = { code: 'NAME_CLASH' };
const invalid = { code: 'ARCHIVE_INVALID' };

test.each<[string, () => Promise<Uint8Array> | Uint8Array, object]>([
  ['a zip entry that climbs out', () => zipOf({ ...skill, '../x': '' }), outside],
  ['one that climbs with backslashes', () => zipOf({ ...skill, 'a\\..\\..\\x': '' }), outside],
  ['an absolute entry', () => zipOf({ ...skill, '/x': '' }), outside],
  ['a drive', () => tarOf({ ...skill, 'C:/x': '' }), outside],
  ['a tar entry that climbs out', () => tarOf({ ...skill, 'a/../../x': '' }), outside],
  ['a zip link that leaves', () => zipOf({ ...skill, x: '../../x' }, { x: link }), outside],
  ['an absolute link', () => tarOf(skill, [{ name: 'x', type: 'symlink', linkname: '/x' }]), outside],
  ['links that leave together', () => zipOf({ ...skill, a: '.', b: 'a/..' }, { a: link, b: link }), outside],
  [
    'a file below a link',
    () => tarOf({ ...skill, 'a/x': '' }, [{ name: 'a', type: 'symlink', linkname: '.' }]),
    outside,
  ],
  ['a hard link that leaves', () => tarOf(skill, [{ name: 'x', type: 'link', linkname: '../x' }]), outside],
  [
    'a link to a folder above its skill',
    () => zipOf({ 'a/SKILL.md': skillText('a'), 'a/x': '..', b: '' }, { 'a/x': link }),
    outside,
  ],
  ['files that differ by case', () => zipOf({ ...skill, 'a.txt': '', 'A.txt': '' }), clash],
  ['folders that differ by case', () => tarOf({ ...skill, 'docs/a': '', 'Docs/b': '' }), clash],
  ['names that differ by Unicode form', () => zipOf({ ...skill, '\u00e9': '', 'e\u0301': '' }), clash],
  [
    'skills that differ by case',
    () => zipOf({ 'a/SKILL.md': skillText('pdf'), 'b/SKILL.md': skillText('PDF') }),
    clash,
  ],
  ['a disguised .git', () => zipOf({ ...skill, '.GIT/config': '' }), { code: 'UNSAFE_FILE_NAME' }],
  ['a file larger than its header says', () => understatedZip({ a: zeros(900_000) }), over('skillBytes')],
  [
    'files that are too much together',
    () => zipOf({ a: zeros(90_000), b: zeros(90_000), c: zeros(90_000) }),
    over('archiveBytes'),
  ],
  ['a tar that is endless padding', () => gzipSync(zeros(5_000_000)), over('archiveBytes')],
  ['too many entries', () => tarOf({ ...skill, ...many }), over('archiveFiles')],
  ['a file that admits to being too large', () => tarOf({ a: zeros(150_000) }), over('skillBytes')],
  ['a pipe', () => tarOf(skill, [{ name: 'x', type: 'fifo' }]), invalid],
  ['a cut zip', async () => (await zipOf(skill)).subarray(0, -30), invalid],
  ['a cut tar.gz', async () => (await tarOf(skill)).subarray(0, -6), invalid],
  ['a flipped byte', flipped, { ...invalid, message: expect.stringContaining('checksum') }],
  ['a list of files that is damaged halfway', withDamagedList, invalid],
  ['a zip with too many entries', () => zipOf({ ...skill, ...many }), over('archiveFiles')],
  ['a password', () => withFirstEntry(8, 1), { ...invalid, message: expect.stringContaining('encrypted') }],
  ['bzip2', () => withFirstEntry(10, 12), { ...invalid, message: expect.stringContaining('deflate') }],
  ['a web page', () => Buffer.from('<!doctype html>'), invalid],
  ['an archive with no skill', () => zipOf({ 'README.md': '' }), { code: 'NO_SKILLS' }],
])('refuses %s, and leaves nothing behind', async (_, make, error) => {
  const { installer, cwd } = project({ limits: { skillBytes: 100_000, archiveBytes: 200_000, archiveFiles: 20 } });
  await expect(installer.add(await make())).rejects.toMatchObject(error);
  expect(readdirSync(cwd)).toEqual([]);
});

test('refuses an archive with another digest than the one given', async () => {
  const added = project().installer.add(await zipOf(skill), { digest: await sha256('other') });
  await expect(added).rejects.toMatchObject({ code: 'DIGEST_MISMATCH' });
});
