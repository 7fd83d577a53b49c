import { existsSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { skillText } from '../../../../test-support/skills.ts';
import { cappedProject, expectRefusal, GiB, KiB, MiB, namesLimit, succeeded } from './capped.ts';

type Project = ReturnType<typeof cappedProject>;

const skillFile = 'skills/big/SKILL.md';
const own = { [skillFile]: skillText('big'), 'skills/big/scripts/hello.sh': 'echo hello' };
const ownBytes = Object.values(own).join('').length;

/** The skill is listed, shown, validated, packed, installed from that pack and verified. */
async function expectUsable(project: Project) {
  expect(succeeded(await project.run('list')).skills).toMatchObject([{ name: 'big' }]);
  expect(succeeded(await project.run('validate', 'skills/big')).valid).toBe(true);
  succeeded(await project.run('pack', 'big', '--out', 'big.zip'));
  const { installed } = succeeded(await project.run('add', 'big.zip', '--dir', 'installed', '--yes'));
  expect(installed).toMatchObject([{ name: 'big' }]);
  expect(succeeded(await project.run('verify', '--dir', 'installed')).ok).toBe(true);
  return succeeded(await project.run('show', 'big'));
}

async function expectRefused(project: Project, limit: string, value: number) {
  const message = `${limit} (${value})`;
  expectRefusal(await project.run('validate', 'skills/big'), limit, value);
  for (const [command, ...args] of [
    ['show', 'big'],
    ['pack', 'big', '--out', 'refused.zip'],
    ['add', './skills/big', '--dir', 'refused', '--yes'],
  ]) {
    const { code, stdout, stderr } = await project.run(command!, ...args);
    expect.soft([command, code, stdout + stderr]).toEqual([command, 1, expect.stringContaining(message)]);
  }
  expect(['refused.zip', 'refused/big'].filter((path) => existsSync(`${project.folder}/${path}`))).toEqual([]);
}

test('the cap on memory is real', async () => {
  const allocate = async (bytes: number) => (await cappedProject().node('-e', `Buffer.alloc(${bytes})`)).code;
  expect([await allocate(64 * MiB), await allocate(GiB)]).toEqual([0, 1]);
});

const paddedTo = (bytes: number) => skillText('big').padEnd(bytes, 'Read the notes, then do the next step.\n');

test('a SKILL.md of 2 MiB is usable', async () => {
  const { body } = await expectUsable(cappedProject({ [skillFile]: paddedTo(2 * MiB) }));
  expect(body.length).toBeGreaterThan(2 * MiB - KiB);
});

test('a larger SKILL.md is refused unread, and its neighbour loads', async () => {
  const project = cappedProject({ [skillFile]: paddedTo(2 * MiB), 'skills/small/SKILL.md': skillText('small') });
  project.grow(skillFile, 2 * MiB + 1);
  project.grow('skills/huge/SKILL.md', 8 * GiB);
  expect(succeeded(await project.run('list'))).toMatchObject({
    skills: [{ name: 'small' }],
    diagnostics: [namesLimit('skillFileBytes', 2 * MiB), namesLimit('skillFileBytes', 2 * MiB)],
  });
  await expectRefused(project, 'skillFileBytes', 2 * MiB);
});

/** Three bytes to a character, since the limit counts bytes. */
function withFrontmatterOf(bytes: number) {
  const yaml = `name: big\ndescription: Does much. Use when asked for much.\nmetadata:\n  note: ${'天'.repeat(20_000)}`;
  return `---\n${yaml}${'x'.repeat(bytes - Buffer.byteLength(yaml) - 1)}\n---\nDo the work.\n`;
}

test('frontmatter of 64 KiB is usable, and one byte more is refused', async () => {
  await expectUsable(cappedProject({ [skillFile]: withFrontmatterOf(64 * KiB) }));
  const project = cappedProject({ [skillFile]: withFrontmatterOf(64 * KiB + 1) });
  expect(succeeded(await project.run('list')).diagnostics).toEqual([namesLimit('frontmatterBytes', 64 * KiB)]);
  await expectRefused(project, 'frontmatterBytes', 64 * KiB);
});

test('the costliest shapes that fit the limits load, or say why not', async () => {
  const filled = (piece: string, bytes = 63 * KiB) => piece.repeat(bytes / piece.length);
  const doubling = Array.from({ length: 60 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`);
  const frontmatters = [
    `x: ${filled('[')}`,
    `x: ${filled('[', 30 * KiB)}${filled(']', 30 * KiB)}`,
    `x:\n  ${filled('- ')}a`,
    `x: a: ${filled(' ')}b`,
    filled('a: [\n'),
    ['a0: &a0 [x]', ...doubling].join('\n'),
    'x: &x [*x]',
  ];
  const bodies = ['[', '[a](', '`', '```\n', ' ', '\n', '<!--', 'a/'].map(
    (piece) => `a${filled(piece, 2 * MiB - KiB)}b`,
  );
  const parts = [...frontmatters.map((frontmatter) => ({ frontmatter })), ...bodies.map((body) => ({ body }))];
  const paths = parts.map((_, at) => `skills/s${at}/SKILL.md`);
  const project = cappedProject(Object.fromEntries(parts.map((part, at) => [paths[at], skillText(`s${at}`, part)])));

  const { skills, diagnostics } = succeeded(await project.run('list'));
  const failures = diagnostics.filter(({ severity }: any) => severity === 'error');
  const accounted = new Set([...skills, ...failures].map(({ path }) => path));
  expect(accounted).toEqual(new Set(paths.map((path) => `${project.folder}/${path}`)));
  expect((await project.run('validate', 'skills')).json).toHaveProperty('valid');
});

test('a skill of 10,000 files is usable, and one file more is refused', async () => {
  const notes = Array.from({ length: 9998 }, (_, at) => [`skills/big/assets/${at % 50}/${at}.txt`, `Note ${at}.`]);
  const project = cappedProject({ ...own, ...Object.fromEntries(notes) });
  expect((await expectUsable(project)).files).toHaveLength(9999);
  expect(succeeded(await project.run('exec', 'big', 'hello')).stdout).toBe('hello\n');

  writeFileSync(`${project.folder}/skills/big/assets/last.txt`, '');
  await expectRefused(project, 'skillFiles', 10_000);
  expectRefusal(await project.run('exec', 'big', 'hello'), 'skillFiles', 10_000);
});

test('a skill of 150 MB is usable, one of 256 MiB opens, and one byte more is refused', async () => {
  const project = cappedProject(own, 2 * GiB);
  for (let at = 0; at < 5; at++) project.grow(`skills/big/assets/${at}.bin`, 30_000_000);
  await expectUsable(project);

  project.grow('skills/big/assets/rest.bin', 256 * MiB - 150_000_000 - ownBytes);
  expect(succeeded(await project.run('exec', 'big', 'hello')).stdout).toBe('hello\n');
  project.grow('skills/big/assets/rest.bin', 256 * MiB - 150_000_000 - ownBytes + 1);
  await expectRefused(project, 'skillBytes', 256 * MiB);
});

test('a skill 12 folders below its root is found, and one 13 below is reported', async () => {
  const project = cappedProject({
    [`skills/${'a/'.repeat(11)}near/SKILL.md`]: skillText('near'),
    [`skills/${'b/'.repeat(12)}far/SKILL.md`]: skillText('far'),
  });
  expect(succeeded(await project.run('list'))).toMatchObject({
    skills: [{ name: 'near' }],
    diagnostics: [namesLimit('discoveryDepth', 12)],
  });
});

test.each([
  [MiB, 1],
  [MiB + 1, 2],
  [40 * MiB, 41],
])('a file of %i bytes reaches a model whole, in %i reads of at most 1 MiB', async (bytes, reads) => {
  // In the largest, characters straddle the ends of the ranges.
  const text = ('天'.repeat(bytes > 2 * MiB ? bytes / 3 - 1 : 1) + 'x'.repeat(bytes)).slice(0, bytes);
  const project = cappedProject({ ...own, 'skills/big/data.txt': Buffer.from(text).subarray(0, bytes) });
  const program = `
    import { readFileSync } from 'node:fs';
    import { openCatalog } from '${new URL('../../../../packages/skillhelm/dist/node.js', import.meta.url).href}';
    const catalog = await openCatalog({ roots: ['skills'] });
    const parts = [];
    for (let offset = 0; offset !== undefined; ) {
      const { content, nextOffset } = await catalog.readFile('big', 'data.txt', { offset, length: 2 ** 30 });
      parts.push(Buffer.from(content));
      offset = nextOffset;
    }
    const isWhole = Buffer.concat(parts).equals(readFileSync('skills/big/data.txt'));
    console.log(JSON.stringify({ isWhole, sizes: parts.map((part) => part.length) }));`;
  const { isWhole, sizes } = succeeded(await project.node('--input-type=module', '-e', program));
  expect([isWhole, sizes.length, sizes.filter((size: number) => size > MiB)]).toEqual([true, reads, []]);
});
