import { memoryFiles } from '@skillhelm/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { awkward, seeded, textOf, word } from '../../skill-parser/test/arbitraries.ts';
import { applyFixes } from '../src/fix.ts';
import { fixFolder, fixSkill, validateSkill } from '../src/index.ts';

const options = { folder: 'my-notes' };
const file = (yaml: string) => `---\n${yaml}\n---\nBody.\n`;
const head = 'name: my-notes\ndescription: Notes.\n';

test.each([
  [
    'name: my-notes\ndescription: Use for: taxes. # checked',
    'name: my-notes\ndescription: "Use for: taxes." # checked',
  ],
  ['# top\ndescription: Notes.', 'name: my-notes\n# top\ndescription: Notes.'],
  ['name:\ndescription: Notes.', `${head.trim()}`],
  ['Name: My Notes # mine\nDescription: a: b', 'name: my-notes # mine\ndescription: "a: b"'],
  [`${head}version: 1.10 # next`, `${head}version: "1.10" # next`],
  [`${head}argument-hint: [city]`, `${head}argument-hint: "[city]"`],
  [`${head}allowed-tools: Read, Bash(git add, rm)`, `${head}allowed-tools: Read Bash(git add, rm)`],
  [
    `${head}allowed-tools: # few\n  - Read # safe\n  - Edit # less so`,
    `${head}# few\n# safe\nallowed-tools: Read Edit # less so`,
  ],
  [`${head}compatibility:\n- Node\n- Bun\nlicense: MIT`, `${head}compatibility: Node, Bun\nlicense: MIT`],
  [`${head}user_invocable: no`, `${head}user-invocable: false`],
  [`${head}metadata:\n\tv: 2.0`, `${head}metadata:\n  v: "2.0"`],
  [`${head}name: my-notes`, head.trim()],
  [`${head}\tlicense: MIT`, `${head}license: MIT`],
  [`${head}  license: MIT\n  allowed-tools: Read`, `${head}license: MIT\nallowed-tools: Read`],
  [`${head}\tmetadata:\n\t  author: Jo`, `${head}metadata:\n  author: Jo`],
  ['name: my-notes\n\tdescription: Notes.', head.trim()],
  [
    'name: my-notes\ndescription: |\n  Notes.\n\tlicense: MIT',
    'name: my-notes\ndescription: |\n  Notes.\nlicense: MIT',
  ],
  [`${head}compatibility:\n  - Node\n\tlicense: MIT`, `${head}compatibility: Node\nlicense: MIT`],
])('mends %j', (before, after) => {
  expect(fixSkill(file(before), options).text).toBe(file(after));
  expect(fixSkill(`\uFEFF\r\n${file(before).replaceAll('\n', '\r\n')}`, options).text).toBe(
    file(after).replaceAll('\n', '\r\n'),
  );
});

test.each([
  'name: other\ndescription: Notes.',
  'name: my-notes\ndescription: Post to #lunch',
  'name: my-notes\ndescription: a: b\n# why\n  more',
  `${head}license: MIT\nlicense: ISC`,
  `${head}user-invocable: maybe`,
  `${head}allowed-tools: [Azure MCP/docs, Read]`,
  `${head}allowed-tools: Azure MCP/docs, Read`,
  `${head}allowed-tools: &tools [Read]\nother: *tools`,
])('leaves the choice to the author in %j', (yaml) => {
  const { text, diagnostics } = fixSkill(file(yaml), options);
  expect(text).toBe(file(yaml));
  expect(diagnostics.filter(({ fix }) => fix)).toEqual([]);
});

test('fixes keep the meaning, the comments and the body, leave nothing to fix, and are idempotent', async () => {
  const text = textOf(fc.oneof(word, word, awkward), ' ');
  const key = fc.constantFrom(
    'name',
    'Name',
    'description',
    'License',
    'version',
    'argument-hint',
    'compatibility',
    'allowed-tools',
    'allowedTools',
    'user-invocable',
    'metadata',
    'other',
  );
  const item = fc.oneof(
    text,
    fc.constantFrom('Read', 'Bash(git *)', '1.10', 'yes', 'My Notes', 'Read, Edit', '&a x', '*a'),
  );
  const noted = fc.tuple(item, fc.constantFrom('', '', '  # NOTE')).map((parts) => parts.join(''));
  const items = fc.array(noted, { minLength: 1, maxLength: 3 });
  const value = fc.oneof(
    noted.map((one) => ` ${one}`),
    noted.map((one) => ` ${one}`),
    fc.array(item, { maxLength: 3 }).map((list) => ` [${list.join(', ')}]`),
    fc
      .tuple(fc.constantFrom('\n  - ', '\n- ', '\n  ', '\n\t- ', '\n  # NOTE\n  - '), items)
      .map(([start, list]) => start + list.join(start)),
    items.map((list) => list.map((one, index) => `\n  k${index}: ${one}`).join('')),
    fc.constantFrom('', ' |\n  Read, Edit', ' >- # NOTE\n  Read,\n  Edit\n'),
  );
  const line = fc.oneof(
    { arbitrary: fc.tuple(key, value).map((parts) => parts.join(':')), weight: 6 },
    fc.constantFrom('# NOTE', ''),
  );
  const body = '\r\nname: x  \n\n---\n\tEnd: [a](b)\r';
  const runs = seeded(1500);
  let mended = 0;
  await fc.assert(
    fc.property(
      fc.array(line, { maxLength: 5 }),
      fc.constantFrom('', '', '\uFEFF', '\n'),
      fc.constantFrom('\n', '\r\n'),
      (lines, start, end) => {
        const before =
          `${start}---\n${['description: Notes.', ...lines].join('\n')}\n---\n`.replaceAll('\n', end) + body;
        const original = validateSkill(before, options);
        const result = fixSkill(before, options);
        if (result.text !== before) mended++;

        const meaning = (of: string) => ({ ...validateSkill(of, options).skill, name: '', frontmatter: {} });
        expect(meaning(result.text)).toEqual(meaning(before));
        expect(result.text.split('# NOTE').length).toBe(before.split('# NOTE').length);
        expect(result.text.endsWith(`---${end}${body}`)).toBe(true);
        expect(result.diagnostics.filter(({ fix }) => fix)).toEqual([]);
        expect(fixSkill(result.text, options)).toMatchObject({ text: result.text, fixed: [] });
        // An editor offers them one at a time.
        for (const { fix } of original.diagnostics)
          if (fix) expect(meaning(applyFixes(before, [fix]))).toEqual(meaning(before));
      },
    ),
    runs,
  );
  expect(mended).toBeGreaterThan(runs.numRuns / 3);
});

test('a folder is written only when there is something to mend, and never from bytes that are not UTF-8', async () => {
  const latin = new Uint8Array(Buffer.from(`${file('description: a: b')}Café`, 'latin1'));
  const files = memoryFiles({ 'a/SKILL.md': file('description: Notes.'), 'b/SKILL.md': latin });
  expect((await fixFolder({ files, path: 'a' })).fixed).toMatchObject([{ code: 'NAME_MISSING' }]);
  const written = await files.stat('a/SKILL.md');
  expect((await fixFolder({ files, path: 'a' })).fixed).toEqual([]);
  expect(await files.stat('a/SKILL.md')).toEqual(written);
  await fixFolder({ files, path: 'b' });
  expect(await files.read('b/SKILL.md')).toEqual(latin);
});

test.each([`${head}\tauthor: Jo`, `${head}\tLicense: MIT`, `license: MIT\n${head}\tlicense: ISC`])(
  'leaves %j to the author, since its last line may be a key or more text',
  (yaml) => {
    const { text, diagnostics } = fixSkill(file(yaml), options);
    expect(text).toBe(file(yaml));
    expect(diagnostics.map(({ code }) => code)).toContain('YAML_REPAIRED');
  },
);

test.each([new Blob([file(head)]), undefined, [1]])('%o is reported as neither text nor bytes', (input) => {
  expect(validateSkill(input as never)).toMatchObject({ valid: false, diagnostics: [{ code: 'FILE_FAILED' }] });
});
