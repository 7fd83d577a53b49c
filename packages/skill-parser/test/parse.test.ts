import { describe, expect, test } from 'vitest';
import { extractFrontmatter, parseSkill, toSkill, writeSkill } from '../src/index.ts';
import { parseSkillHead } from '../src/lazy.ts';
import cases from './skill-files.json' with { type: 'json' };

const file = (yaml: string) => `---\nname: notes\n${yaml}\n---\nBody.\n`;
const read = (yaml: string) => parseSkill(file(yaml), { folder: 'notes' });
const readWith = (yaml: string) => read(`description: Notes.\n${yaml}`);
const codes = ({ diagnostics }: { diagnostics: { code: string }[] }) => diagnostics.map(({ code }) => code);
const clean = file('description: Café notes.');

describe('repair', () => {
  test.each([
    ['"Quoted" then more', '"Quoted" then more'],
    ["'It's quoted'", "It's quoted"],
    ['"Say "hi" first"', 'Say "hi" first'],
    ['"this" or "that"', '"this" or "that"'],
    ['"Reads C:\\Users\\me"', 'Reads C:\\Users\\me'],
    ['"Never closed', '"Never closed'],
    ['*bold*', '*bold*'],
    ['!important notes', '!important notes'],
    ['[WIP]', '[WIP]'],
    ['{{summary}}', '{{summary}}'],
    ['> Quoted line', '> Quoted line'],
    ['Post to: #lunch', 'Post to: #lunch'],
    ['Use for: taxes. # reviewed', 'Use for: taxes.'],
    ['Notes.\n  Use for: taxes\n\n  And more.', 'Notes. Use for: taxes\nAnd more.'],
    ['\n  Use for: taxes', 'Use for: taxes'],
    ['Notes that go\non without an indent', 'Notes that go on without an indent'],
    ['"Notes that go\non in quotes"', 'Notes that go on in quotes'],
    ['>\nNot indented', 'Not indented'],
  ])('description: %j', (typed, description) => {
    const result = read(`description: ${typed}\nlicense: MIT`);
    expect(result.skill).toMatchObject({ description, license: 'MIT' });
    expect(result.diagnostics).toMatchObject([{ code: 'YAML_REPAIRED', line: 3 }]);
  });

  test.each(['description:Use for: taxes', 'description：Use for: taxes', 'description:\u00A0Use for: taxes'])(
    'a colon without a plain space: %j',
    (line) => expect(read(line).skill?.description).toBe('Use for: taxes'),
  );

  test.each([
    ['metadata:\n\tauthor: me\n\tversion: 2.0', { metadata: { author: 'me', version: '2.0' } }],
    ['metadata:\n  author: @me\n  host:\n    note: a: b', { metadata: { author: '@me', host: { note: 'a: b' } } }],
    ['paths:\n  - src\n  - *.md', { paths: ['src', '*.md'] }],
    ['paths: [src, *.md]', { paths: ['src', '*.md'] }],
    ['steps:\n  - run: a\n    when: b\n  - @c', { steps: [{ run: 'a', when: 'b' }, '@c'] }],
    ['paths: **/*.md', { paths: '**/*.md' }],
    ['allowed-tools: *', { 'allowed-tools': '*' }],
  ])('only the broken part of %j becomes text', (yaml, frontmatter) => {
    const result = readWith(yaml);
    expect(result.skill?.frontmatter).toMatchObject(frontmatter);
    expect(new Set(codes(result))).toEqual(new Set(['YAML_REPAIRED']));
  });

  test('lines below a repair keep their numbers', () => {
    expect(read('description: a: b\n  c\n  d\nLicense: MIT').diagnostics.map(({ line }) => line)).toEqual([3, 6]);
  });

  test('a body under a forgotten fence is not taken for the description', () => {
    const result = read('description: Notes.\n\n# Notes\n\nDo the work.\n');
    expect(result.skill).toBeUndefined();
    expect(codes(result)).toEqual(['YAML_INVALID']);
  });

  test('a comment warns only where it looks like text', () => {
    expect(codes(read('description: Counts the # of rows'))).toEqual(['VALUE_CUT_BY_COMMENT']);
    expect(codes(readWith('channel: post to #lunch'))).toEqual(['VALUE_CUT_BY_COMMENT']);
    expect(codes(read('description: Notes. # reviewed\nlicense: MIT # for now'))).toEqual([]);
  });
});

describe('a file that does not load', () => {
  test.each([
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le'), 'NOT_UTF8', /UTF-16/, 1],
    ['UTF-16 with no mark', Buffer.from(file('description: x'), 'utf16le'), 'NOT_UTF8', /UTF-16/, 1],
    ['UTF-16 read as text', Buffer.from(`\uFEFF${clean}`, 'utf16le').toString(), 'NOT_UTF8', /UTF-16/, 1],
    ['Latin-1', Buffer.from(clean, 'latin1'), 'NOT_UTF8', /not UTF-8/, 3],
    ['a title', `# Notes\n\n${clean}`, 'FRONTMATTER_NOT_FIRST', /A title, "# Notes".*line 3/, 1],
    ['a comment', `<!-- generated -->\n${clean}`, 'FRONTMATTER_NOT_FIRST', /A comment/, 1],
    ['a code fence', `\`\`\`markdown\n${clean}\`\`\``, 'FRONTMATTER_NOT_FIRST', /A code fence/, 1],
    ['rules in a body', '# Notes\n\n---\n\nOne\n\n---\n', 'FRONTMATTER_MISSING', /no frontmatter/, 1],
    ['dashes for a fence', clean.replaceAll('---', '—'), 'FRONTMATTER_MISSING', /"—"/, 1],
    ['a doubled fence', `---\n${clean}`, 'FRONTMATTER_MISSING', /doubled/, 2],
    ['a code fence inside', '---\n```yaml\nname: a\n```\n---\n', 'YAML_INVALID', /"```yaml"/, 2],
    ['no opening fence', clean.slice(4), 'FRONTMATTER_MISSING', /no opening/, 1],
    ['a link saved as text', '../shared/SKILL.md', 'FRONTMATTER_MISSING', /symbolic link/, 1],
    ['nothing', '', 'FRONTMATTER_MISSING', /empty/, 1],
    ['a short closing fence', '---\nname: a\n--\nBody', 'FRONTMATTER_UNCLOSED', /Line 3 has "--"/, 1],
    ['a list', '---\n- a\n---\n', 'YAML_INVALID', /key: value/, 2],
    ['a description that is a comment', file('description: #1 notes'), 'DESCRIPTION_MISSING', /comment/, 3],
  ])('names the cause: %s', (_, input, code, message, line) => {
    expect(parseSkill(input, { folder: 'notes', path: 'a/SKILL.md' })).toMatchObject({
      diagnostics: [{ code, severity: 'error', message: expect.stringMatching(message), line, path: 'a/SKILL.md' }],
    });
  });

  test('limits count bytes', () => {
    const wide = file(`description: ${'猫'.repeat(100)}`);
    expect(parseSkill(wide, { limits: { skillFileBytes: 300 } }).diagnostics[0]?.message).toContain('skillFileBytes');
    expect(parseSkill(wide, { limits: { frontmatterBytes: 300 } }).diagnostics[0]?.message).toContain(
      'frontmatterBytes',
    );
    expect(parseSkill(wide, { limits: { skillFileBytes: Buffer.byteLength(wide) } }).skill).toBeDefined();
  });
});

describe('hostile YAML', () => {
  test('prototype keys are dropped at any depth, and others of their kind are kept', () => {
    const result = readWith(
      'metadata:\n  "__proto__": {admin: true}\nconstructor:\n  prototype: {admin: true}\ntoString: x',
    );
    expect(JSON.stringify(result.skill?.frontmatter)).toBe(
      '{"name":"notes","description":"Notes.","metadata":{},"toString":"x"}',
    );
    expect(Object.getPrototypeOf(result.skill?.metadata)).toBe(Object.prototype);
    expect(codes(result)).toEqual(['KEY_UNSAFE', 'KEY_UNSAFE']);
  });

  const bomb = Array.from({ length: 30 }, (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`);
  test.each([
    ['an alias bomb', ['a0: &a0 lol', ...bomb].join('\n')],
    ['one long text repeated', `a: &a ${'x'.repeat(30_000)}\nb: [${'*a,'.repeat(9000)}]`],
    ['a circular alias', 'a: &a [*a]'],
    ['deep nesting', `a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`],
    [
      'nesting by aliases',
      ['a0: &a0 x', ...bomb.map((_, n) => `a${n + 1}: &a${n + 1} ${'['.repeat(60)}*a${n}${']'.repeat(60)}`)].join('\n'),
    ],
  ])('%s loads as small, shallow data, with a warning', (_, yaml) => {
    const { skill, diagnostics } = readWith(yaml);
    const depthOf = (value: any): number =>
      typeof value === 'object' && value ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
    expect(JSON.stringify(skill).length).toBeLessThan(1_000_000);
    expect(depthOf(skill?.frontmatter)).toBeLessThan(70);
    expect(diagnostics.length).toBeGreaterThan(0);
    expect(diagnostics.length).toBeLessThan(100);
  });

  test('an ordinary alias works', () => {
    expect(readWith('version: &v 1.10\nmetadata:\n  same: *v')).toMatchObject({
      skill: { metadata: { same: '1.10' } },
      diagnostics: [],
    });
  });
});

describe('fields', () => {
  test.each([
    ['dependencies: [pdf, 2048]', { dependencies: ['pdf', '2048'] }, []],
    [
      'dependencies: pdf, docx xlsx\nmetadata:\n  dependencies: pdf csv',
      { dependencies: ['pdf', 'docx', 'xlsx', 'csv'] },
      [],
    ],
    ['dependencies: none', { dependencies: [] }, []],
    ['dependencies: needs python and jq', { dependencies: [] }, ['DEPENDENCIES_IGNORED']],
    ['dependencies:\n  - pdf\n  - pandas>=2.0', { dependencies: ['pdf'] }, ['DEPENDENCIES_IGNORED']],
    ['allowed-tools: [Azure MCP/docs, "Read, Write"]', { allowedTools: ['Azure MCP/docs', 'Read', 'Write'] }, []],
    ['allowed\u2011tools\u200B: Read', { allowedTools: ['Read'] }, ['KEY_MISSPELT']],
    ['allowed_tools: Read', { allowedTools: ['Read'] }, ['KEY_MISSPELT']],
    ['disable-model-invocation: yes', { disableModelInvocation: true }, ['FIELD_TYPE']],
    ['user-invocable: "false"', { userInvocable: false }, ['FIELD_TYPE']],
    [
      'metadata:\n  version: 2.0\n  deep: {n: 2.0}',
      { version: '2.0', metadata: { version: '2.0', deep: { n: 2 } } },
      [],
    ],
    [
      'compatibility: [Node, Bun]',
      { compatibility: 'Node, Bun', frontmatter: { compatibility: ['Node', 'Bun'] } },
      ['FIELD_TYPE'],
    ],
    ['license: MIT\nlicense: ISC', { license: 'ISC' }, ['KEY_DUPLICATE']],
  ])('%j', (yaml, skill, expected) => {
    expect(readWith(yaml).skill).toMatchObject(skill);
    expect(codes(readWith(yaml))).toEqual(expected);
  });

  test('lengths are in code points, and names are compared after NFKC', () => {
    expect(codes(read(`description: ${'😀'.repeat(1024)}`))).toEqual([]);
    expect(codes(read(`description: ${'😀'.repeat(1025)}`))).toEqual(['DESCRIPTION_TOO_LONG']);
    const named = (name: string, folder = name) =>
      codes(parseSkill(`---\nname: ${name}\ndescription: x\n---\n`, { folder }));
    expect(named('caf\u00E9', 'cafe\u0301')).toEqual([]);
    expect(named('ｎｏｔｅｓ', 'notes')).toEqual([]);
    expect(named('𠮷'.repeat(64))).toEqual([]);
    expect(named('ﬃ'.repeat(22))).toEqual(['NAME_TOO_LONG']);
    for (const name of ['a--b', 'a-', 'a_b', 'Éa']) expect(named(name)).toEqual(['NAME_INVALID']);
  });

  test.each(['\r\n', '\r'])('line ends %j give the same skill', (end) => {
    const text = `${file('description: |\n  One\n  Two')}More.\n`;
    expect(parseSkill(text.replaceAll('\n', end))).toEqual(parseSkill(text));
  });
});

test('extraction and typing work apart', () => {
  expect(extractFrontmatter('---\ntitle: Any page\n---\nText').frontmatter).toMatchObject({
    data: { title: 'Any page' },
    body: 'Text',
  });
  expect(
    toSkill({ data: { name: 'notes', description: 'Notes.', 'allowed-tools': 'Read Write' } }).skill?.allowedTools,
  ).toEqual(['Read', 'Write']);
});

test('a head answers once it holds the closing fence, even if it ends inside a character', async () => {
  const bytes = Buffer.from(`${clean}猫猫`);
  expect((await parseSkillHead(bytes.subarray(0, -1)))?.skill).toMatchObject({ description: 'Café notes.', body: '' });
  expect(await parseSkillHead(bytes.subarray(0, bytes.lastIndexOf('---') + 3))).toBeUndefined();
  expect(await parseSkillHead(Buffer.from(`${file('description: x')}Café\n`, 'latin1'))).toBeUndefined();
});

describe('the writer', () => {
  test.each(cases.filter((sample) => !sample.expect.skipped && sample.id !== 'no-name'))(
    'round-trips $id',
    ({ text, folder }) => {
      const { skill } = parseSkill(text, { folder });
      expect(parseSkill(writeSkill(skill!), { folder }).skill).toEqual(skill);
    },
  );

  test('writes changed members over the frontmatter, in place', () => {
    const { skill } = readWith('owner: me\nlicense: MIT\nmetadata:\n  dependencies: pdf');
    const text = writeSkill({ ...skill!, description: 'no', dependencies: ['csv'] });
    expect(text).toMatch(/^---\nname: notes\ndescription: "no"\nowner: me\n/);
    expect(parseSkill(text).skill?.dependencies).toEqual(['csv']);
  });
});
