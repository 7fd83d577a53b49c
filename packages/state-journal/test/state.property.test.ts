import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, damagedJson, seeded, withMisfits } from '../../../test-support/properties.ts';
import { checkPatch, parseStateDefinition } from '../src/state/definition.ts';
import { applyPatch } from '../src/state/patch.ts';

const key = fc.constantFrom('a', 'a', '0', '0', '1', '-', '01', '', '~1', 'a/b', '__proto__', 'length', 'constructor');
const { json } = fc.letrec<{ json: any }>((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, false, '', 'text'),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.array(fc.tuple(key, tie('json')), { maxLength: 4 }).map(Object.fromEntries),
  ),
}));
const change = fc.record({
  op: fc.constantFrom('set', 'set', 'delete'),
  keys: fc.array(key, { minLength: 1, maxLength: 2 }),
  value: json,
});

/** The same rules by another road: in place, on keys that were never escaped. False where a change does not apply. */
function changeInPlace(state: any, { op, keys, value }: { op: string; keys: string[]; value: unknown }) {
  const has = (holder: any, name: string) => typeof holder === 'object' && Object.keys(holder ?? {}).includes(name);
  let holder = state;
  for (const name of keys.slice(0, -1)) holder = has(holder, name) ? holder[name] : undefined;
  const last = keys.at(-1)!;
  if (typeof holder !== 'object' || holder === null || (op === 'delete' && !has(holder, last))) return false;
  const copy = structuredClone(value);
  if (!Array.isArray(holder)) {
    if (op === 'delete') delete holder[last];
    else Object.defineProperty(holder, last, { value: copy, enumerable: true, configurable: true });
  } else if (op === 'delete') holder.splice(Number(last), 1);
  else if (has(holder, last)) holder[Number(last)] = copy;
  else if (last === '-' || last === String(holder.length)) holder.push(copy);
  else return false;
  return true;
}

test('a patch does what the same changes do in place, or nothing, and touches neither its inputs nor a prototype', async () => {
  const options = seeded(4000);
  let applied = 0;
  await fc.assert(
    fc.asyncProperty(json, fc.array(change, { minLength: 1, maxLength: 3 }), async (state, changes) => {
      const patch: any = changes.map(({ op, keys, value }) => ({
        op,
        path: keys.map((name) => `/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`).join(''),
        value,
      }));
      const before = JSON.stringify([state, patch]);
      const expected = structuredClone(state);
      const applies = changes.every((one) => changeInPlace(expected, one));
      applied += Number(applies);

      const outcome = await attempt(() => JSON.stringify(applyPatch(state, patch)));
      expect(outcome).toEqual(applies ? { value: JSON.stringify(expected) } : { code: 'INVALID_PATCH' });
      expect([JSON.stringify([state, patch]), Object.keys(Object.prototype)]).toEqual([before, []]);
    }),
    options,
  );
  expect(applied).toBeGreaterThan(options.numRuns / 40);
});

const definition = {
  format: 1,
  name: 'stocktake',
  instructions: 'Count one bay a step.',
  schema: {
    type: 'object',
    properties: { counted: { type: 'integer' }, todo: { type: 'array', items: { $ref: '#/$defs/bay' } } },
    required: ['counted'],
    $defs: { bay: { type: 'string', pattern: '^[a-z]' } },
  },
  initial: { counted: 0, todo: ['north'] },
  completion: { properties: { counted: { minimum: 40 } } },
};

test('a damaged patch is refused with a code, or leaves a state that fits the schema and the limit', async () => {
  const current = { definition: parseStateDefinition(definition, 60), state: definition.initial, stateBytes: 60 };
  const patch = [
    { op: 'set', path: '/counted', value: 1 },
    { op: 'set', path: '/note', value: 'Done.' },
    { op: 'delete', path: '/todo/0' },
  ];
  await fc.assert(
    fc.asyncProperty(withMisfits(patch), async (text) => {
      const { value, code } = await attempt(() => checkPatch(current, JSON.parse(text || 'null')));
      if (!value) {
        expect(code).toMatch(/^(INVALID_PATCH|LIMIT_EXCEEDED)$/);
        return;
      }
      const next: any = applyPatch(current.state, value);
      expect(Number.isInteger(next.counted)).toBe(true);
      expect(Buffer.byteLength(JSON.stringify(next))).toBeLessThanOrEqual(60);
    }),
    seeded(1500),
  );
});

test('a damaged definition is refused with a code, or is kept as it is written', async () => {
  await fc.assert(
    fc.asyncProperty(damagedJson(definition), async (text) => {
      const { value, code } = await attempt(() => parseStateDefinition(text, 1000));
      if (value) expect(value).toEqual(JSON.parse(text));
      else expect(code).toMatch(/^(INVALID_STATE_DEFINITION|INVALID_SCHEMA|LIMIT_EXCEEDED)$/);
    }),
    seeded(400),
  );
});
