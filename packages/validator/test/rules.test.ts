import { readFileSync } from 'node:fs';
import { memoryFiles } from '@skillhelm/core';
import { expect, test } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import cases from '../../skill-parser/test/skill-files.json' with { type: 'json' };
import { rules, validateFolder, validateFolders, validateSkill, type RuleCode, type Verdict } from '../src/index.ts';

type Tree = Record<string, string | Uint8Array>;
const skill = (options: Parameters<typeof skillText>[1] = {}, name = 'notes'): Tree => ({
  [`${name}/SKILL.md`]: skillText(name, options),
});
const withYaml = (frontmatter: string) => skill({ frontmatter });
const raw = (content: string | Uint8Array): Tree => ({ 'notes/SKILL.md': content });
const good = skillText('notes');

function check(tree: Tree, strict = false) {
  const files = memoryFiles(tree);
  const folders = new Set(Object.keys(tree).map((path) => path.split('/')[0]!));
  return validateFolders(
    [...folders].map((path) => ({ files, path })),
    { strict },
  );
}
const codes = ({ diagnostics }: Verdict) => diagnostics.map(({ code }) => code);

const samples: Record<Exclude<RuleCode, 'FILE_FAILED' | 'IMPORT_UNDECLARED'>, [Tree, line: number]> = {
  SKILL_FILE_MISSING: [{ 'notes/README.md': '' }, 1],
  LIMIT_EXCEEDED: [skill({ body: 'x'.repeat(3_000_000) }), 1],
  NOT_UTF8: [raw(Buffer.from(`${good}Café`, 'latin1')), 6],
  FRONTMATTER_MISSING: [raw('# Notes'), 1],
  FRONTMATTER_NOT_FIRST: [raw(`# Notes\n${good}`), 1],
  FRONTMATTER_UNCLOSED: [raw('---\nname: notes\n'), 1],
  YAML_INVALID: [raw('---\nJust words\n---\n'), 2],
  DESCRIPTION_MISSING: [skill({ description: '' }), 3],
  FILE_NAME_CASE: [{ 'notes/skill.md': good }, 1],
  YAML_REPAIRED: [withYaml('license: a: b'), 4],
  YAML_TOO_COMPLEX: [withYaml(`a: ${'['.repeat(70)}${']'.repeat(70)}`), 4],
  CONTROL_CHARACTER: [withYaml('license: MIT\x1B[0m'), 4],
  KEY_DUPLICATE: [withYaml('name: notes'), 4],
  KEY_MISSPELT: [withYaml('License: MIT'), 4],
  KEY_UNSAFE: [withYaml('__proto__: x'), 4],
  KEY_NOT_IN_SPECIFICATION: [withYaml('owner: me'), 4],
  FIELD_TYPE: [withYaml('metadata: text'), 4],
  NAME_MISSING: [raw(good.replace('name: notes\n', '')), 1],
  NAME_INVALID: [skill({}, 'my_notes'), 2],
  NAME_TOO_LONG: [skill({}, 'a'.repeat(65)), 2],
  NAME_FOLDER_MISMATCH: [raw(skillText('other')), 2],
  DESCRIPTION_TOO_LONG: [skill({ description: 'One two three four five. '.repeat(50) }), 3],
  COMPATIBILITY_TOO_LONG: [withYaml(`compatibility: ${'x'.repeat(501)}`), 4],
  COMPATIBILITY_EMPTY: [withYaml('compatibility: ""'), 4],
  METADATA_NOT_TEXT: [withYaml('metadata:\n  a: b\n  host:\n    c: d'), 6],
  ALLOWED_TOOLS_LIST: [withYaml('allowed-tools:\n  - Read'), 4],
  VALUE_CUT_BY_COMMENT: [withYaml('license: see #legal'), 4],
  DESCRIPTION_THIN: [skill({ description: 'Helps with notes.' }), 3],
  BODY_EMPTY: [skill({ body: '' }), 4],
  BODY_TOO_LONG: [skill({ body: 'Line\n'.repeat(501) }), 505],
  ALLOWED_TOOLS_UNMATCHED: [withYaml('allowed-tools: render'), 4],
  LINK_BROKEN: [skill({ body: 'One\nSee [this](guide.md).' }), 6],
  FILE_NOT_BUNDLED: [skill({ body: 'Read `references/api.md`.' }), 5],
  DEPENDENCIES_IGNORED: [withYaml('metadata:\n  dependencies: Python 3.10 or later'), 4],
  DEPENDENCY_MISSING: [withYaml('metadata:\n  dependencies: pdf'), 5],
  DEPENDENCY_CYCLE: [withYaml('metadata:\n  dependencies: notes'), 5],
  NAME_DUPLICATE: [{ ...skill(), 'ｎｏｔｅｓ/SKILL.md': good }, 1],
  FILE_START: [raw(`\uFEFF${good}`), 1],
  NAME_NOT_ASCII: [skill({}, '天气'), 2],
  DESCRIPTION_ANGLE_BRACKETS: [skill({ description: 'Keeps the minutes of a <meeting> in order.' }), 3],
  VALUE_UNQUOTED: [withYaml('metadata:\n  version: 1.10'), 5],
  YAML_NOT_PORTABLE: [withYaml('metadata: {a: b}'), 4],
  ALLOWED_TOOLS_COMMAS: [withYaml('allowed-tools: Read, Write'), 4],
  HOST_SYNTAX: [skill({ body: 'Today is !`date`.' }), 5],
  PATH_NOT_PORTABLE: [skill({ body: 'Open /Users/me/notes.txt' }), 5],
  LINK_OUTSIDE: [skill({ body: 'See [this](../pdf/SKILL.md).' }), 5],
  FILE_NAME_NOT_PORTABLE: [{ ...skill(), 'notes/aux.txt': '' }, 1],
};

test.each(Object.entries(samples))('%s', async (code, [tree, line]) => {
  const { severity, specification } = rules[code as RuleCode];
  const lenient = await check(tree);
  expect(lenient.diagnostics).toContainEqual(
    expect.objectContaining({ code, severity, line, column: expect.any(Number), remedy: expect.stringMatching(/\w/) }),
  );
  expect(lenient.valid).toBe(severity !== 'error');
  expect((await check(tree, true)).valid).toBe(severity !== 'error' && !specification);
});

test('the docs have a row for each rule, with its severities', () => {
  const docs = readFileSync(new URL('../../../docs/validation.md', import.meta.url), 'utf8');
  // The first group are errors, the second breaks the specification, and the rest are advice.
  const rows = docs
    .split('\n### ')
    .slice(1)
    .flatMap((group, index) =>
      Array.from(group.matchAll(/^\| `([A-Z_\d]+)`( \(info\))? \|/gm), ([, code, info]) => {
        const marked = info ? 'info' : 'warning';
        const severity = index === 0 ? 'error' : marked;
        return [code, severity, index < 2 ? 'error' : severity];
      }),
    );
  const expected = Object.entries(rules).map(([code, rule]) => [
    code,
    rule.severity,
    rule.specification ? 'error' : rule.severity,
  ]);
  expect(rows).toEqual(expected);
});

test.each(cases.filter((sample) => 'strictValid' in sample.expect))(
  'the strict verdict on $id',
  ({ text, folder, expect: expected }) => {
    expect(validateSkill(text, { folder, strict: true }).valid).toBe(expected.strictValid);
  },
);

test.each([
  [
    'all six fields',
    withYaml(
      'license: MIT\ncompatibility: Needs git\nmetadata:\n  version: "1.0"\nallowed-tools: Read Bash(git log, diff) mcp__a__b',
    ),
  ],
  ['a description without spaces', skill({ description: '整理会议记录，当用户要求会议纪要时使用。' })],
  ['a skill about to-do lists', skill({ description: 'TODO lists are kept and sorted by due date.' })],
  [
    'addresses and anchors',
    skill({ body: '[a](https://x.test/a.md) [b](#top) [c](mailto:a@x.test) [d](url) [e]({{path}}.md)' }),
  ],
  [
    'links in code and comments',
    skill({ body: '`[a](a.md)`\n````md\n```\n[b](b.md)\n```\n````\n<!--\n[c](c.md)\n-->' }),
  ],
  ["the user's own scripts", skill({ body: 'Run `scripts/build.sh`, and read docs/references/a.md.' })],
  [
    'links that resolve',
    {
      ...skill({
        body: '[a](./my%20docs/a.md#top "Title") [b](<my docs/a.md>) [c](my%20docs/) [d](caf\u00E9.md) `./scripts/a.py`.',
      }),
      'notes/my docs/a.md': '[up](../SKILL.md)',
      'notes/cafe\u0301.md': '',
      'notes/scripts/a.py': '',
    },
  ],
])('nothing is reported for %s', async (_, tree) => {
  expect(codes(await check(tree, true))).toEqual([]);
});

test('a broken link is marked, suggests the near file, and is found in the guides that the body names', async () => {
  const { diagnostics } = await check({
    ...skill({ body: 'See [a](Docs/Guide.md) and [b](docs/guide.md).\n\n[ref]: api.md' }),
    'notes/docs/guide.md': '# Guide\n![chart](chart.png)',
    'notes/docs/unused.md': '[x](gone.md)',
  });
  expect(diagnostics).toMatchObject([
    { line: 5, column: 9, excerpt: { marked: 'Docs/Guide.md' }, remedy: 'Did you mean "docs/guide.md"?' },
    { line: 7, excerpt: { marked: 'api.md' } },
    { path: 'notes/docs/guide.md', line: 2, code: 'LINK_BROKEN' },
  ]);
});

test('allowed-tools names scripts without their extension', () => {
  const remedies = (tools: string) =>
    validateSkill(skillText('notes', { frontmatter: `allowed-tools: ${tools}` }), { files: ['scripts/render.py'] })
      .diagnostics.filter(({ code }) => code === 'ALLOWED_TOOLS_UNMATCHED')
      .map(({ remedy }) => remedy);
  expect(remedies('render Read endpoint:a/* mcp#page')).toEqual([]);
  expect(remedies('render.py')).toEqual([expect.stringContaining('Write "render"')]);
  expect(remedies('rendr endpoint:a Bash(git')).toHaveLength(3);
});

test('a cycle is reported for its members, not for a skill that leads into it', async () => {
  const needs = (name: string, other: string) => skill({ frontmatter: `metadata:\n  dependencies: ${other}` }, name);
  const { diagnostics } = await check({ ...needs('a', 'b'), ...needs('b', 'c'), ...needs('c', 'b') });
  expect(diagnostics.map(({ message }) => message.split(': ')[1])).toEqual(['b -> c -> b.', 'c -> b -> c.']);
});

test('a staging folder takes its name from the options, and a failure to read is a finding', async () => {
  const files = memoryFiles({ 'tmp/SKILL.md': good, 'tmp/a.txt': '' });
  expect(await validateFolder({ files, path: 'tmp' }, { folder: 'notes' })).toMatchObject({
    diagnostics: [],
    skill: { name: 'notes' },
  });
  expect(codes(await validateFolder({ files, path: 'tmp' }, { limits: { skillFiles: 1 } }))).toEqual([
    'LIMIT_EXCEEDED',
  ]);
  expect(codes(await validateFolder({ files, path: 'absent' }))).toEqual(['FILE_FAILED']);
});

test('a skill that does not load cannot be ignored into validity', () => {
  expect(validateSkill('# Notes', { ignore: ['FRONTMATTER_MISSING'] }).valid).toBe(false);
});

test.each([
  ['a key that occurs once', 'extra: 1', [4, 1]],
  ['a key in quotes', '"extra": 1', [4, 1]],
  ['a key that a text above it seems to have too', 'license: |\n  extra: no\nextra: 1', [6, 1]],
  ['a key under metadata', 'metadata:\n  extra: [a]', [5, 3]],
  ['a key under metadata that is also at the top', 'metadata:\n  name: [a]', [5, 3]],
  ['a key in brackets', 'metadata: { extra: [a] }', [4, 13]],
])('the place of %s is found', (_case, yaml, place) => {
  const { diagnostics } = validateSkill(`---\nname: a\ndescription: D.\n${yaml}\n---\nBody.`);
  const found = diagnostics.find(({ code }) => code === 'KEY_NOT_IN_SPECIFICATION' || code === 'METADATA_NOT_TEXT');
  expect([found?.line, found?.column]).toEqual(place);
});
