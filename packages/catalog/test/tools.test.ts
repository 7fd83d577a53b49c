import type { ActiveSkill } from '@skillhelm/core';
import { checkSchema } from '@skillhelm/core/schema';
import { expect, test } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { catalogToolNames, catalogTools, type Catalog } from '../src/index.ts';
import { catalogOf, namesOf } from './helpers.ts';

const hidden = {
  text: skillText('release', { frontmatter: 'disable-model-invocation: true' }),
  files: { 'steps.md': 'Tag.' },
};

function toolsOf(catalog: Catalog, options = {}) {
  const [search, activate, read] = catalogTools(catalog, { alwaysSearch: true, ...options });
  return { search: search!, activate: activate!, read: read! };
}

function runContext(activeSkills: ActiveSkill[] = []) {
  const scope = { runId: 'run', context: undefined, signal: new AbortController().signal };
  return { ...scope, activeSkills, activate: (skills: readonly ActiveSkill[]) => void activeSkills.push(...skills) };
}

test('a tool with nothing to do is not offered', async () => {
  const catalog = await catalogOf(skillText('a'), skillText('b'));
  expect(catalogTools(await catalogOf())).toEqual([]);
  expect(namesOf(catalogTools(await catalogOf(hidden)))).toEqual(['read_skill_file']);
  expect(namesOf(catalogTools(catalog))).toEqual(['activate_skill', 'read_skill_file']);
  expect(namesOf(catalogTools(catalog, { budget: 300 }))).toEqual([
    'search_skills',
    'activate_skill',
    'read_skill_file',
  ]);
});

test('names take a prefix, and the prompt follows them', async () => {
  const catalog = await catalogOf(skillText('a'));
  const options = { prefix: 'kb_', toolNames: { activate: 'load' } };
  expect(namesOf(catalogTools(catalog, options))).toEqual(['kb_load', 'kb_read_skill_file']);
  expect(catalog.render({ toolNames: catalogToolNames(options) }).text).toContain('call kb_load');
  expect(() => catalogTools(catalog, { prefix: 'a.b' })).toThrow('cannot be used');
  expect(() => catalogTools(catalog, { toolNames: { read: 'activate_skill' } })).toThrow('cannot be used');
});

test('schemas are strict, and what they accept runs without a context', async () => {
  const catalog = await catalogOf({ text: skillText('notes'), files: { 'a.md': 'text' } }, skillText('more-notes'));
  const { search, activate, read } = toolsOf(catalog, { searchLimit: 1 });
  const calls = [
    [search, { query: 'notes' }, { results: [{ name: 'notes', description: expect.any(String) }] }],
    [activate, { name: 'notes' }, expect.stringContaining('Do the work.')],
    [read, { name: 'notes', path: 'a.md', offset: 1, length: null }, expect.objectContaining({ content: 'ext' })],
  ] as const;
  for (const [tool, input, output] of calls) {
    expect(tool.inputSchema).toMatchObject({
      required: Object.keys(tool.inputSchema.properties!),
      additionalProperties: false,
    });
    expect(checkSchema(tool.inputSchema, input)).toEqual([]);
    expect(await tool.execute(input)).toEqual(output);
    expect(await tool.execute(await tool.parse!(input))).toEqual(output);
  }
  expect(await read.execute({ name: 'notes', path: 'a.md' })).toMatchObject({ content: 'text' });
});

test.each([
  undefined,
  'notes',
  {},
  { name: 5, path: 'a' },
  { name: 'notes', path: '' },
  { name: 'notes', path: 'a', offset: -1 },
  { name: 'notes', path: 'a', length: '5' },
])('the input %j is refused', async (input) => {
  const { read } = toolsOf(await catalogOf(skillText('notes')));
  await expect(read.execute(input)).rejects.toMatchObject({ code: 'INVALID_ARGUMENTS' });
});

test('in a run, no skill is delivered twice', async () => {
  const catalog = await catalogOf(
    skillText('base', { body: 'Base rule.' }),
    skillText('top', { frontmatter: 'dependencies: [base]', body: 'Top rule.' }),
  );
  const { activate } = toolsOf(catalog);
  const context = runContext();
  expect(await activate.plan!({ name: 'base' }, context)).toEqual({
    skill: { name: 'base', origin: { kind: 'local' }, digest: (await catalog.open('base')).digest },
  });
  expect(await activate.execute({ name: 'base' }, context)).toContain('Base rule.');
  expect(await activate.execute({ name: 'top' }, context)).toBe(context.activeSkills[1]!.instructions);
  expect(await activate.execute({ name: 'top' }, context)).toContain('already active');
  expect(namesOf(context.activeSkills)).toEqual(['base', 'top']);
});

test("a skill that is only the user's is closed to the model until the user activates it", async () => {
  const catalog = await catalogOf(hidden, skillText('other'));
  const { activate, read } = toolsOf(catalog);
  const input = { name: 'release', path: 'steps.md' };
  await expect(activate.execute(input)).rejects.toMatchObject({ code: 'SKILL_NOT_INVOCABLE' });
  await expect(read.execute(input)).rejects.toMatchObject({ code: 'SKILL_NOT_INVOCABLE' });
  await expect(read.execute({ ...input, name: 'releas' })).rejects.toMatchObject({ details: { suggestions: [] } });
  expect(await read.execute(input, runContext(await catalog.activate('release', { by: 'user' })))).toMatchObject({
    content: 'Tag.',
  });
});

test('a skill that differs from the approved plan is not delivered', async () => {
  const { activate, read } = toolsOf(await catalogOf(skillText('notes')));
  const plan: any = { skill: { name: 'notes', digest: 'other' }, permissions: [{ kind: 'skill' }] };
  for (const tool of [activate, read]) {
    const call = tool.execute({ name: 'notes', path: 'a' }, { plan });
    await expect(call).rejects.toMatchObject({ code: 'CONTENT_MISMATCH' });
  }
});
