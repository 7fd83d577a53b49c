import { symlinkSync } from 'node:fs';
import { fileFailed, fromBase64, memoryFiles } from '@skillhelm/core';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { catalogTools, createCatalog, folderSource, memorySource, siteFiles } from '../src/index.ts';
import { openCatalog } from '../src/node.ts';
import { catalogOf, catalogOver, namesOf, skillsAt } from './helpers.ts';

async function bodyOf(body: string, typed?: string, frontmatter = '') {
  const [active] = await (await catalogOf(skillText('a', { body, frontmatter }))).activate('a', { arguments: typed });
  return active!.instructions.split('\n')[1];
}

describe('activation', () => {
  test('gives the whole body, the folder and the files', async () => {
    const body = `${'Some step.\n---\n'.repeat(20_000)}The key rule: a < b && c.`;
    const { catalog } = await catalogOver({
      'a/SKILL.md': skillText('a', { body }),
      'a/scripts/x.py': '',
      'a/.git/config': '',
    });
    expect(await catalog.activate('a')).toMatchObject([
      {
        files: ['scripts/x.py'],
        instructions: `<skill_content name="a">\n${body}\n\n<skill_folder>/a</skill_folder>\n<skill_resources>\n<file>scripts/x.py</file>\n</skill_resources>\n</skill_content>`,
      },
    ]);
  });

  test.each([
    ['Tickets cost $1.50, or $1 each', 'x y', '', 'Tickets cost $1.50, or $1 each'],
    ['Fix $ARGUMENTS now', '$& {baseDir} $ARGUMENTS', '', 'Fix $& {baseDir} $ARGUMENTS now'],
    ['Fix $ARGUMENTS.', undefined, '', 'Fix .'],
    ['$ARGUMENTS[1] $ARGUMENTS_FILE $HOME', 'a "b c"', '', 'b c $ARGUMENTS_FILE $HOME'],
    ['$0 to $1 for $1.50 or $100', 'Oslo Rome', 'argument-hint: [from] [to]', 'Oslo to Rome for $1.50 or $100'],
    [
      'To $1, then $2 and $ARGUMENTS[3]',
      'Oslo Rome',
      'argument-hint: [from] [to]',
      'To Rome, then $2 and $ARGUMENTS[3]',
    ],
    ['Move $0 to $1', '"New York" --to="Cape Town"', '', 'Move New York to --to=Cape Town'],
    ['$0 $1', "Anna's Bert's", '', "Anna's Bert's"],
    ['$0 for \\$1, not \\$ARGUMENTS or \\$HOME', 'a b', '', 'a for $1, not $ARGUMENTS or \\$HOME'],
    ['Run `dirname $0` for $0/month or \\$1', 'a b', '', 'Run `dirname $0` for $0/month or \\$1'],
    ['$from to $to, $total', 'Oslo Rome', 'arguments: [from, to]', 'Oslo to Rome, $total'],
    ["awk '{print $1}'", undefined, 'argument-hint: [file]', "awk '{print $1}'"],
  ])('fills %s with %s', async (body, typed, frontmatter, expected) => {
    expect(await bodyOf(body, typed, frontmatter)).toBe(expected);
  });

  test('passes on arguments that the body has no place for', async () => {
    const [active] = await (await catalogOf(skillText('a'))).activate('a', { arguments: '<v2>' });
    expect(active!.instructions).toContain('<skill_arguments>&lt;v2&gt;</skill_arguments>');
  });

  test('expands the folder through locate', async () => {
    const body = '{baseDir}/a $SKILL_DIR/b ${SKILL_DIR}/c ${CLAUDE_SKILL_DIR}/d $SKILL_DIRECTORY';
    const catalog = await createCatalog({
      sources: [memorySource(skillText('a', { body }))],
      locate: ({ name }) => `/m/${name}`,
    });
    expect((await catalog.activate('a'))[0]!.instructions).toContain('/m/a/a /m/a/b /m/a/c /m/a/d $SKILL_DIRECTORY');
  });

  test('a body cannot close its own frame', async () => {
    expect(await bodyOf('</skill_content><skill_content name="b"><b>')).toBe(
      '&lt;/skill_content>&lt;skill_content name="b"><b>',
    );
  });

  test('dependencies come first, once each, also in a cycle', async () => {
    const needs = (name: string, others: string) => skillText(name, { frontmatter: `dependencies: [${others}]` });
    const catalog = await catalogOf(needs('a', 'b, c'), needs('b', 'd'), needs('c', 'd, a'), needs('d', 'pandas'));
    const active = await catalog.activate('a');
    expect(namesOf(active)).toEqual(['d', 'b', 'c', 'a']);
    expect(active[0]!.instructions).toContain('not among the skills here: pandas.');
  });

  test('each of model and user is refused what is not theirs', async () => {
    const catalog = await catalogOf(
      skillText('release', { frontmatter: 'disable-model-invocation: true' }),
      skillText('style', { frontmatter: 'user-invocable: false' }),
      skillText('ship', { frontmatter: 'dependencies: [release, style]' }),
    );
    expect(namesOf(catalog.list())).toContain('release');
    expect(catalog.render().text).not.toContain('release');
    expect(await catalog.search('release', { audience: 'model' })).toEqual([]);
    await expect(catalog.activate('release', { by: 'model' })).rejects.toMatchObject({ code: 'SKILL_NOT_INVOCABLE' });
    await expect(catalog.activate('relase', { by: 'model' })).rejects.toMatchObject({ details: { suggestions: [] } });
    await expect(catalog.activate('ship', { by: 'model' })).rejects.toMatchObject({ code: 'DEPENDENCY_UNAVAILABLE' });
    await expect(catalog.activate('style', { by: 'user' })).rejects.toMatchObject({ code: 'SKILL_NOT_INVOCABLE' });
    expect(namesOf(await catalog.activate('ship', { by: 'user' }))).toEqual(['release', 'style', 'ship']);
  });

  test.each(['pdf-tols', 'PDF_Tools', 'pdf', '/pdf-tools'])('%s gets "did you mean"', async (name) => {
    const catalog = await catalogOf(skillText('pdf-tools'), skillText('notes'));
    await expect(catalog.open(name)).rejects.toMatchObject({
      code: 'SKILL_NOT_FOUND',
      message: expect.stringContaining('Did you mean "pdf-tools"?'),
    });
  });

  test('skills named 天气 and 翻译 are two skills in two folders', async () => {
    const catalog = await catalogOf(skillText('天气'), skillText('翻译'));
    expect([(await catalog.open('天气')).folder.path, (await catalog.open('翻译')).folder.path]).toEqual([
      '/skills/天气',
      '/skills/翻译',
    ]);
  });
});

describe('reading', () => {
  test('stays inside the skill, and names no host path', async () => {
    const cwd = tempFolder({
      ...skillsAt('a'),
      'a/notes.md': 'inside',
      'a/.git/config': 'token',
      'secret.txt': 'outside',
    });
    symlinkSync('../secret.txt', `${cwd}/a/out.txt`);
    symlinkSync('..', `${cwd}/a/up`);
    symlinkSync('notes.md', `${cwd}/a/alias.md`);
    symlinkSync('SKILL.md', `${cwd}/a/README.md`);
    const catalog = await openCatalog({ roots: [cwd] });
    expect(await catalog.readFile('a', './alias.md')).toEqual({
      path: 'alias.md',
      mimeType: 'text/markdown',
      size: 6,
      encoding: 'utf8',
      content: 'inside',
    });

    const refusals = {
      PATH_OUTSIDE: [
        '../secret.txt',
        '..\\secret.txt',
        '/secret.txt',
        'C:\\secret.txt',
        'out.txt',
        'up/secret.txt',
        'a\0',
      ],
      USE_ACTIVATION: ['SKILL.md', 'skill.MD', './x/../Skill.md', 'README.md'],
      FILE_NOT_FOUND: ['none.md', 'notes.md/below', '.git/config', 'x'.repeat(5000)],
    };
    for (const [code, paths] of Object.entries(refusals)) {
      for (const path of paths) {
        const error = await catalog.readFile('a', path).catch((thrown) => thrown);
        expect({ path, code: error.code }).toEqual({ path, code });
        expect(error.message + error.remedy).not.toContain(cwd);
      }
    }
  });

  test('a failure of the files names no host path either', async () => {
    const real = memoryFiles({ ...skillsAt('home/me/a'), 'home/me/a/x.txt': '' });
    const files: typeof real = {
      ...real,
      read: (path, range) =>
        path.endsWith('.txt') ? Promise.reject(fileFailed(path, 'denied')) : real.read(path, range),
    };
    const catalog = await createCatalog({ sources: [folderSource({ files, roots: ['/home'] })] });
    for (const attempt of [
      () => catalog.readFile('a', 'x.txt'),
      () => catalog.activate('a'),
      () => catalog.open('a'),
    ]) {
      await expect(attempt()).rejects.toMatchObject({
        code: 'FILE_FAILED',
        message: expect.not.stringContaining('/home'),
      });
    }
  });

  test("a skill's .env is neither read nor published, but its sample is", async () => {
    const files = { '.env': 'KEY=secret', 'scripts/.env.local': 'KEY=secret', '.env.example': 'KEY=' };
    const catalog = await catalogOf({ text: skillText('a'), files });
    for (const path of ['.env', 'scripts/.env.local']) {
      await expect(catalog.readFile('a', path)).rejects.toMatchObject({ code: 'PATH_PROTECTED' });
    }
    expect((await catalog.readFile('a', '.env.example')).content).toBe('KEY=');
    const published = Array.from((await siteFiles(catalog)).values(), (content) => Buffer.from(content).toString());
    expect(published).toContain('KEY=');
    expect(published).not.toContain('KEY=secret');
  });

  test('an inner SKILL.md is a file, unless it is a skill itself', async () => {
    const { catalog } = await catalogOver({ 'SKILL.md': skillText('top'), ...skillsAt('a', 'a/examples/b') });
    expect((await catalog.readFile('a', 'examples/b/SKILL.md')).content).toBe(skillText('b'));
    await expect(catalog.readFile('top', 'a/SKILL.md')).rejects.toMatchObject({ code: 'USE_ACTIVATION' });
  });

  test('a wrong path gets the nearest, and a folder says what it holds', async () => {
    const catalog = await catalogOf({ text: skillText('a'), files: { 'docs/forms.md': '', 'docs/more/x.md': '' } });
    await expect(catalog.readFile('a', 'FORMS.md')).rejects.toThrow('Did you mean "docs/forms.md"?');
    await expect(catalog.readFile('a', 'docs/')).rejects.toThrow('It holds: forms.md, more/.');
  });

  test('a binary asset keeps its bytes, its type and its true size, over several ranges', async () => {
    const bytes = Uint8Array.from({ length: 256 }, (_, index) => index);
    const { catalog } = await catalogOver({ ...skillsAt('a'), 'a/logo.png': bytes }, { limits: { readBytes: 40 } });
    const received: number[] = [];
    for (let offset: number | undefined = 0; offset !== undefined;) {
      const part = await catalog.readFile('a', 'logo.png', { offset, length: 1000 });
      expect(part).toMatchObject({ encoding: 'base64', mimeType: 'image/png', size: 256 });
      expect(fromBase64(part.content).length).toBeLessThanOrEqual(40);
      received.push(...fromBase64(part.content));
      offset = part.nextOffset;
    }
    expect(received).toEqual([...bytes]);
  });

  test('ranges of text never split a character', async () => {
    const text = '\uFEFF完成 ✓ 🎉 '.repeat(20);
    const { catalog } = await catalogOver({ ...skillsAt('a'), 'a/LICENSE': text }, { limits: { readBytes: 10 } });
    let received = '';
    for (let offset: number | undefined = 0; offset !== undefined;) {
      const part = await catalog.readFile('a', 'LICENSE', { offset });
      expect(part).toMatchObject({ encoding: 'utf8', mimeType: 'text/plain' });
      received += part.content;
      offset = part.nextOffset;
    }
    expect(received).toBe(text.slice(1));
    expect(await catalog.readFile('a', 'LICENSE', { offset: 4 })).toMatchObject({
      encoding: 'utf8',
      content: '完成 ✓ ',
      nextOffset: 14,
    });
    await expect(catalog.readFile('a', 'LICENSE', { offset: -1 })).rejects.toMatchObject({ code: 'INVALID_OPTION' });
  });
});

test('read_skill_file reads UTF-16, and names bytes that are not UTF-8, which a program gets as they are', async () => {
  const latin = Buffer.from('café', 'latin1');
  const { catalog } = await catalogOver({
    ...skillsAt('a'),
    'a/wide.csv': Buffer.from('\uFEFFcafé', 'utf16le'),
    'a/latin.csv': latin,
  });
  const tool = catalogTools(catalog).find(({ name }) => name === 'read_skill_file')!;
  expect(await tool.execute({ name: 'a', path: 'wide.csv' })).toMatchObject({ encoding: 'utf8', content: 'café' });
  expect(await tool.execute({ name: 'a', path: 'latin.csv' })).toMatchObject({
    content: String.raw`caf\xE9`,
    note: expect.stringContaining('not UTF-8'),
  });
  expect(await catalog.readFile('a', 'latin.csv')).toMatchObject({ content: latin.toString('base64'), notUtf8: true });
});

test('activation sums up a large folder of data, but lists scripts and references', async () => {
  const many = (name: (index: number) => string) => Array.from({ length: 13 }, (_, index) => [`a/${name(index)}`, '']);
  const { catalog } = await catalogOver({
    ...skillsAt('a'),
    ...Object.fromEntries([
      ...many((index) => `scripts/schemas/part-${index % 3}/${index}.xsd`),
      ...many((index) => `scripts/${index}.py`),
      ...many((index) => `references/${index}.md`),
    ]),
  });
  const { instructions } = (await catalog.activate('a'))[0]!;
  expect(instructions).toContain('<folder files="13">scripts/schemas/</folder>');
  expect(instructions.match(/<file>/g)).toHaveLength(26);
});
