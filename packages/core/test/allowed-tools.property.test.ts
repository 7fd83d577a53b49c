import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { piecesOf, seeded } from '../../../test-support/properties.ts';
import { allowsEntry, classifyAllowedTools, offersScript } from '../src/allowed-tools.ts';
import { isToolName, toToolName } from '../src/tool-names.ts';

// Names that begin or end alike, since only whole ones may match.
const name = fc.constantFrom('a', 'ab', 'a.b', 'b', 'A');

/** Each entry is made together with its meaning, so the expected answer needs no parser. */
const entry = fc.oneof(
  name.map((script) => ({ text: script, script })),
  fc.tuple(name, name).map(([server, tool]) => ({ text: `endpoint:${server}/${tool}`, server, tool })),
  name.map((server) => ({ text: `endpoint:${server}/*`, server })),
  name.map((tool) => ({ text: `mcp#${tool}`, server: 'page', tool })),
  fc.constantFrom('Read', 'Bash', 'Bash(a:*)', '*', 'endpoint:a', 'endpoint:a/', 'mcp#').map((text) => ({ text })),
) as fc.Arbitrary<{ text: string; script?: string; server?: string; tool?: string }>;

const skill = fc
  .tuple(fc.array(entry, { maxLength: 4 }), fc.uniqueArray(name, { maxLength: 3 }), fc.constantFrom('py', 'sh', 'mts'))
  .map(([entries, scripts, extension]) => ({
    scripts,
    narrowing: entries.filter(({ script, server }) => server !== undefined || scripts.includes(script as never)),
    allowedTools: entries.map(({ text }) => text),
    files: [...scripts.map((script) => `scripts/${script}.${extension}`), 'references/b.md', 'a'],
  }));

test('each entry narrows or asks for pre-approval, and a script is offered unless its skill narrows it away', async () => {
  await fc.assert(
    fc.property(skill, (one) => {
      const { narrowing, requests } = classifyAllowedTools(one);
      expect(narrowing).toEqual(one.narrowing.map(({ text }) => text));
      expect([...narrowing, ...requests].sort()).toEqual(one.allowedTools.toSorted());
      for (const [index, own] of one.scripts.entries()) {
        const isListed = one.narrowing.some(({ script }) => script === own);
        expect(offersScript(one, one.files[index]!)).toBe(one.narrowing.length === 0 || isListed);
      }
    }),
    seeded(1000),
  );
});

test('a tool is refused only if every active skill declares, and none lists it', async () => {
  const server = fc.oneof(name, fc.constant('page'));
  await fc.assert(
    fc.property(fc.array(skill, { maxLength: 3 }), server, name, (active, at, tool) => {
      const refusing = active.filter(
        ({ narrowing }) =>
          narrowing.length > 0 && !narrowing.some((listed) => listed.server === at && (listed.tool ?? tool) === tool),
      );
      const asked = at === 'page' ? `mcp#${tool}` : `endpoint:${at}/${tool}`;
      expect(allowsEntry(active, asked)).toBe(active.length === 0 || refusing.length < active.length);
    }),
    seeded(2000),
  );
});

test('any text gives a name that providers accept, and texts that differ stay apart', async () => {
  const text = piecesOf(['a', '-', '_', '.', ' ', '天', '😀', 'x'.repeat(60)], 3);
  await fc.assert(
    fc.property(fc.uniqueArray(text), (texts) => {
      const names = texts.map(toToolName);
      expect(names.filter((one) => !isToolName(one))).toEqual([]);
      expect(new Set(names).size).toBe(texts.length);
    }),
    seeded(500),
  );
});
