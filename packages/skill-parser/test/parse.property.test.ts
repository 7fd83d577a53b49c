import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, parseDocument } from 'yaml';
import { parseSkill, writeSkill } from '../src/index.ts';
import { parseSkillHead } from '../src/lazy.ts';
import { awkward, seeded, textOf, word } from './arbitraries.ts';
import cases from './skill-files.json' with { type: 'json' };

const file = (yaml: string) => `---\n${yaml}\n---\nBody.\n`;

test('plain text that YAML rejects loads as typed, with a warning, and leaves its neighbours alone', async () => {
  const line = textOf(fc.oneof(word, awkward), ' ')
    .map((text) => text.trim())
    // A comment, and quotes around the whole, are not part of the text. Other tests cover those.
    .filter((text) => text !== '' && !/(?:^|\s)#|^["'].*["']$|^[|>][-+\d]*$/s.test(text));
  const key = fc.constantFrom('description', 'license', 'argument-hint', 'when_to_use');
  const options = seeded(4000);
  let rejected = 0;
  await fc.assert(
    fc.property(key, line, fc.option(line, { freq: 2 }), (name, first, second) => {
      const entry = `${name}: ${first}${second === null ? '' : `\n  ${second}`}`;
      if (parseDocument(`${entry}\nlast: [1]\n`).errors.length === 0) return;
      const typed = second === null ? first : `${first} ${second}`;
      if (/^["'].*["']$/s.test(typed)) return;
      rejected++;
      const before = name === 'description' ? 'name: notes' : 'description: Notes.';
      const { skill, diagnostics } = parseSkill(file(`${before}\n${entry}\nlast: [1]`), { folder: 'notes' });
      expect(skill?.frontmatter).toMatchObject({ [name]: typed, last: [1] });
      expect(diagnostics).toContainEqual(
        expect.objectContaining({ code: 'YAML_REPAIRED', severity: 'warning', line: 3 }),
      );
    }),
    options,
  );
  expect(rejected).toBeGreaterThan(options.numRuns / 10);
});

test('any damage gives a skill or an error, never both, and never a throw', async () => {
  const damage = fc.tuple(
    fc.nat(120),
    fc.nat(3),
    fc.oneof(awkward, fc.constantFrom('\n', '\n  ', '\r', '\0', '? ', '&a ', '*a')),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...cases),
      fc.array(damage, { maxLength: 6 }),
      fc.nat(200),
      async (sample, damages, cut) => {
        const text = damages.reduce(
          (whole, [at, lost, added]) => whole.slice(0, at) + added + whole.slice(at + lost),
          sample.text,
        );
        const bytes = new TextEncoder().encode(text);
        const { skill, diagnostics } = parseSkill(bytes, { folder: sample.folder });
        expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(!skill);
        for (const { line, column, remedy } of diagnostics)
          expect(line! >= 1 && column! >= 1 && remedy !== '').toBe(true);

        const head = await parseSkillHead(bytes.subarray(0, cut), { folder: sample.folder });
        if (head) expect(head).toEqual({ skill: { ...skill, body: '' }, diagnostics });
      },
    ),
    seeded(4000),
  );
});

test('allowed-tools gives the same entries by spaces, by commas and as a list', async () => {
  const pattern = textOf(fc.constantFrom('git', ' ', ',', ':*', '*', '(a b)', '"x, y"', '#', './src/**'));
  const tool = fc.oneof(
    fc.constantFrom('Read', 'render', 'endpoint:tracker/*', 'mcp#read_page', 'mcp__a__b'),
    pattern.map((inside) => `Bash(${inside})`),
  );
  await fc.assert(
    fc.property(fc.array(tool, { minLength: 1 }), fc.constantFrom(' ', ', ', ',', ' , ', '\n'), (tools, separator) => {
      const forms = [
        JSON.stringify(tools.join(separator)),
        JSON.stringify(tools),
        tools.map((one) => `\n  - ${JSON.stringify(one)}`).join(''),
      ];
      for (const form of forms) {
        expect(parseSkill(file(`name: a\ndescription: b\nallowed-tools: ${form}`)).skill?.allowedTools).toEqual(tools);
      }
    }),
    seeded(500),
  );
});

test('what the writer writes is read back the same, by the parser and by plain YAML', async () => {
  const text = fc.oneof(
    textOf(fc.oneof(word, awkward, fc.constantFrom('\n', '\n\n', '\n---\n', '\r\n', '\n ', '\0', '\x7F'))),
    fc.string({ unit: 'binary' }),
  );
  const trimmed = text.map((value) => value.trim()).filter(Boolean);
  const key = text.map((name) => `x${name}`);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null), fc.constant(1.5)),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const skills = fc.record(
    {
      name: trimmed,
      description: trimmed,
      body: trimmed.map((body) => body.replaceAll(/\r\n?/g, '\n')),
      license: trimmed,
      version: trimmed,
      argumentHint: trimmed,
      metadata: fc.dictionary(key, fc.oneof(text, fc.array(value)), { maxKeys: 3, noNullPrototype: true }),
      allowedTools: fc.subarray(['Read', 'Bash(git add *)', 'Azure MCP/docs', 'mcp#page']),
      dependencies: fc.subarray(['pdf', '2048', 'no', '天气']),
      disableModelInvocation: fc.boolean(),
      userInvocable: fc.boolean(),
      frontmatter: fc.dictionary(key, value, { maxKeys: 3, noNullPrototype: true }),
    },
    { requiredKeys: ['name', 'description'], noNullPrototype: true },
  );
  await fc.assert(
    fc.property(skills, (given) => {
      const written = writeSkill(given);
      const { skill, diagnostics } = parseSkill(written);
      expect(skill).toMatchObject(given);
      expect(diagnostics.filter(({ code }) => !code.startsWith('NAME_'))).toEqual([]);
      expect(parse(written.split('\n---\n')[0] + '\n')).toEqual(skill?.frontmatter);
      expect(writeSkill(skill!)).toBe(written);
    }),
    seeded(1500),
  );
});
