import { SkillsClient } from '@modelcontextprotocol/client/ext/skills';
import { openCatalog } from '@skillhelm/catalog/node';
import { expect, test, vi } from 'vitest';
import { writeFileSync } from 'node:fs';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { call, connect, serve } from './harness.ts';

async function served(files: Record<string, string | Uint8Array>, pageSize?: number) {
  const root = tempFolder(files);
  const onDiagnostic = vi.fn();
  const client = await connect(
    await serve(await openCatalog({ roots: [root] }), { onDiagnostic, pageSize }),
    '2026 on a port',
  );
  return { root, client, onDiagnostic, skills: new SkillsClient(client) };
}

test("every file passes the SDK's checks of size and digest, whatever its name and bytes", async () => {
  const bytes = Uint8Array.from({ length: 256 }, (_, index) => index);
  const text = skillText('notes').replaceAll('\n', '\r\n');
  const { skills, client } = await served({
    'notes/SKILL.md': text,
    'notes/assets/a b#天%.bin': bytes,
    'notes/assets/deep/marked.txt': '\uFEFFtext',
    'notes/.env': 'KEY=1',
    'secret.txt': 'outside',
  });
  const { skill } = await skills.get('skill://notes/SKILL.md');
  const read = await Promise.all((skill.resources as { uri: string }[]).map(({ uri }) => skills.read(skill, uri)));
  expect(read.map((file) => file.text ?? file.bytes)).toEqual([text, bytes, '\uFEFFtext']);
  expect((await skills.readDirectory('skill://notes/assets')).resources).toMatchObject([
    { name: 'a b#天%.bin', size: 256 },
    { name: 'deep', mimeType: 'inode/directory' },
  ]);
  for (const uri of [
    'skill://notes/../secret.txt',
    'skill://notes/..%2Fsecret.txt',
    'skill://none/SKILL.md',
    'skill://notes/.env',
    'skill://notes/%',
  ]) {
    await expect(client.readResource({ uri })).rejects.toMatchObject({ code: -32602 });
  }
});

test.for<[string, string | Uint8Array, object]>([
  [
    'metadata that is not text',
    skillText('s', { frontmatter: 'metadata:\n  v: 1.0\n  on: true\n  deep: {a: [1]}' }),
    { metadata: { v: '1.0', on: 'true', deep: '{"a":[1]}' } },
  ],
  [
    'a list for compatibility',
    skillText('s', { frontmatter: 'compatibility: [node, git]' }),
    { compatibility: 'node, git' },
  ],
  ['a bare colon', skillText('s', { description: 'Use when: asked' }), { description: 'Use when: asked' }],
  ['a name with capitals and accents', skillText('Café Notes'), { name: 'cafe-notes' }],
  [
    'a name that differs from the folder',
    skillText('other', { frontmatter: 'custom: kept' }),
    { name: 'other', custom: 'kept' },
  ],
  ['no name', '---\ndescription: D.\n---\nDo the work.\n', { name: 's' }],
  ['a number for a name', skillText('2024'), { name: '2024' }],
  ['a long description', skillText('s', { description: '😀'.repeat(1100) }), { description: `${'😀'.repeat(1023)}…` }],
])('a skill with %s is served normalised', async ([, text, frontmatter]) => {
  const { skills, onDiagnostic } = await served({ 's/SKILL.md': text });
  const [skill] = (await skills.list()).skills;
  expect(await skills.read(skill!)).toMatchObject({
    verified: true,
    frontmatter,
    body: expect.stringContaining('Do the work.'),
  });
  expect(onDiagnostic).not.toHaveBeenCalled();
});

test('a skill that cannot be expressed is left to the tools, with one diagnostic', async () => {
  const { skills, client, onDiagnostic } = await served({ '技能/SKILL.md': skillText('技能') });
  expect([(await skills.list()).skills, (await skills.list()).skills]).toEqual([[], []]);
  expect(onDiagnostic.mock.calls).toMatchObject([[{ code: 'SKILL_NOT_PUBLISHED' }]]);
  expect(await call(client, 'activate_skill', { name: '技能' })).toContain('Do the work.');
});

test('pages hold every skill once, also two whose names become the same', async () => {
  const names = ['a', 'A', 'b', 'a_', 'c'];
  const { skills, client } = await served(
    Object.fromEntries(names.map((name, index) => [`${index}/SKILL.md`, skillText(name, { body: name })])),
    2,
  );
  const listed = (await skills.list()).skills;
  expect((await Promise.all(listed.map(async (skill) => (await skills.read(skill)).body!.trim()))).sort()).toEqual(
    names.toSorted(),
  );
  expect((await skills.read((await skills.get('skill://a/SKILL.md')).skill)).body?.trim()).toBe('a');
  expect((await client.listResources()).resources.map(({ uri }) => uri).sort()).toEqual(
    listed.map(({ uri }) => uri).sort(),
  );
  await expect(skills.list({ cursor: 'made up' })).rejects.toMatchObject({ code: -32602 });
});

test('an edit on disk shows in the digests', async () => {
  const { root, skills } = await served({ 'notes/SKILL.md': skillText('notes'), 'notes/a.md': 'one' });
  const before = (await skills.get('skill://notes/SKILL.md')).skill;
  writeFileSync(`${root}/notes/a.md`, 'two');
  await expect(skills.read(before, 'a.md')).rejects.toMatchObject({ reason: 'digest' });
  expect((await skills.read((await skills.get(before.uri)).skill, 'a.md')).text).toBe('two');
});

test('serves neither a credential nor a file that git ignores, and says so once', async () => {
  const { skills, client, onDiagnostic } = await served({
    '.gitignore': '*.local\n',
    'notes/SKILL.md': skillText('notes'),
    'notes/guide.md': 'Guide.',
    'notes/credentials.json': '{}',
    'notes/customers.local': 'Private.',
  });
  const { skill } = await skills.get('skill://notes/SKILL.md');
  expect(skill.resources).toMatchObject([{ uri: 'skill://notes/SKILL.md' }, { uri: 'skill://notes/guide.md' }]);
  for (const file of ['credentials.json', 'customers.local']) {
    await expect(client.readResource({ uri: `skill://notes/${file}` })).rejects.toThrow('not found');
  }
  expect(onDiagnostic.mock.calls).toMatchObject([[{ code: 'SECRET_FILE' }], [{ code: 'IGNORED_FILE' }]]);
});
