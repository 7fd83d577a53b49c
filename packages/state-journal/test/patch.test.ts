import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { PatchOperation } from '../src/index.ts';
import { applyPatch } from '../src/state/patch.ts';
import { parseStateDefinition } from '../src/state/definition.ts';

const state = { list: ['a', 'b'], 'a/b': { '~': 1 } };

test.each<[PatchOperation, object]>([
  [
    { op: 'set', path: '/list/-', value: 'c' },
    { ...state, list: ['a', 'b', 'c'] },
  ],
  [
    { op: 'set', path: '/list/0', value: null },
    { ...state, list: [null, 'b'] },
  ],
  [
    { op: 'delete', path: '/list/0' },
    { ...state, list: ['b'] },
  ],
  [
    { op: 'set', path: '/a~1b/~0', value: 2 },
    { ...state, 'a/b': { '~': 2 } },
  ],
  [{ op: 'delete', path: '/a~1b' }, { list: state.list }],
  [{ op: 'set', path: '', value: {} }, {}],
])('%o applies', (operation, expected) => expect(applyPatch(state, [operation])).toEqual(expected));

test.each([
  'list',
  '/list/3',
  '/list/01',
  '/list/length',
  '/none/x',
  '/list/0/x',
  '/a~2b',
  '/__proto__/admin',
  '/constructor/name',
])('setting %s is refused', (path) =>
  expect(() => applyPatch(state, [{ op: 'set', path, value: 1 }])).toThrow(
    expect.objectContaining({ code: 'INVALID_PATCH' }),
  ),
);

test.each(['', '/none', '/list/2', '/list/-', '/toString'])('deleting "%s" is refused', (path) => {
  expect(() => applyPatch(state, [{ op: 'delete', path }])).toThrow(expect.objectContaining({ code: 'INVALID_PATCH' }));
});

test('setting then deleting a new key gives the state back, which is never changed in place', async () => {
  const keys = fc.oneof(fc.string(), fc.constantFrom('__proto__', '~1', '/', '-'));
  await fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue()), keys, fc.jsonValue(), (inner, key, value) => {
      fc.pre(!Object.hasOwn(inner, key));
      const before = JSON.stringify({ inner });
      const original = JSON.parse(before);
      const path = `/inner/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
      const changed = applyPatch(original, [{ op: 'set', path, value: value as never }]) as any;
      expect(Object.getOwnPropertyDescriptor(changed.inner, key)?.value).toEqual(value);
      expect([JSON.stringify(original), JSON.stringify(applyPatch(changed, [{ op: 'delete', path }]))]).toEqual([
        before,
        before,
      ]);
    }),
    { seed: 4, numRuns: 300 },
  );
});

const definition = { format: 1, name: 'n', instructions: '', schema: { type: 'object' }, initial: {}, completion: {} };

test.each([
  ['{"format":1,}', 'is not JSON'],
  ['\n', 'is empty'],
  [{ ...definition, format: 2 }, 'a newer Skillhelm'],
  [{ ...definition, completion: undefined }, '/completion is required'],
  [{ ...definition, initial: [] }, 'outside its own schema'],
  [{ ...definition, completion: { $ref: '#/gone' } }, 'JSON Schema cannot be used'],
  [{ ...definition, initial: { text: 'x'.repeat(100) } }, 'stateBytes'],
])('the definition %o is refused', (source, cause) => expect(() => parseStateDefinition(source, 100)).toThrow(cause));

test('the sample definition of format 1 opens', () => {
  const sample = readFileSync(new URL('fixtures/definition-format-1.json', import.meta.url), 'utf8');
  expect(parseStateDefinition(sample, 100)).toEqual(JSON.parse(sample));
});
