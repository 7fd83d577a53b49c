import * as fc from 'fast-check';

/** `PROPERTY_RUNS` and `PROPERTY_SEED` make a longer or another search. */
export function seeded(numRuns: number): { seed: number; numRuns: number } {
  return { seed: Number(process.env.PROPERTY_SEED ?? 20_261), numRuns: Number(process.env.PROPERTY_RUNS ?? numRuns) };
}

/** Up to `maxLength` of the pieces in a row. A few telling pieces meet in ways that random characters never do. */
export function piecesOf(pieces: readonly string[], maxLength = 8): fc.Arbitrary<string> {
  return fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((chosen) => chosen.join(''));
}

/** What `work` gives, or the code of its refusal. An error without a code and a remedy fails the test. */
export async function attempt<Value>(work: () => Value): Promise<{ value?: Awaited<Value>; code?: string }> {
  try {
    return { value: await work() };
  } catch (error) {
    const { name, code, remedy } = error as { name: string; code: string; remedy?: string };
    if (name === 'SkillhelmError' && remedy) return { code };
    throw error;
  }
}

// `{toString: 1}` breaks whatever turns it into text unchecked.
const misfit = fc.oneof(
  fc.constantFrom<unknown>(undefined, null, 0, -1, 2, 1.5, true, [], {}, [null], [[]], { toString: 1 }),
  fc.constantFrom('', ' ', '.', '..', '../x', '/', 'a\0', '%', '-x', '__proto__', 'constructor', '\uD800'),
  fc.jsonValue({ maxDepth: 2 }),
);

function placesIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [[]];
  return [[], ...Object.entries(value).flatMap(([key, member]) => placesIn(member).map((place) => [key, ...place]))];
}

function replaced(value: unknown, [key, ...below]: string[], by: unknown): unknown {
  if (key === undefined) return by;
  if (Array.isArray(value)) return value.with(Number(key), replaced(value[Number(key)], below, by));
  return { ...(value as object), [key]: replaced((value as Record<string, unknown>)[key], below, by) };
}

/** The JSON of a valid document, with one or two values, at any depth, left out or replaced by misfits. */
export function withMisfits(document: unknown): fc.Arbitrary<string> {
  const changes = fc.array(fc.tuple(fc.noBias(fc.nat()), misfit), { minLength: 1, maxLength: 2 });
  return changes.map((chosen) => {
    const changed = chosen.reduce((whole, [pick, by]) => {
      const places = placesIn(whole);
      return replaced(whole, places[pick % places.length]!, by);
    }, document);
    return JSON.stringify(changed) ?? '';
  });
}

/** The same, or its text with a stretch lost or mistyped. */
export function damagedJson(document: unknown): fc.Arbitrary<string> {
  const text = JSON.stringify(document, undefined, 2);
  const typo = piecesOf(['"', "'", '“', ',', ':', '{', '}', '[', ']', '\\', '//', '/*', '\0', '\n'], 2);
  const mistyped = fc
    .tuple(fc.nat(text.length), fc.constantFrom(0, 1, 5, Infinity), typo)
    .map(([at, lost, added]) => text.slice(0, at) + added + text.slice(at + lost));
  return fc.oneof({ arbitrary: withMisfits(document), weight: 3 }, { arbitrary: mistyped, weight: 1 });
}
