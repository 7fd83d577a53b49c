import { deepestJson, isTooDeep, SkillhelmError } from '@skillhelm/core';

/** An event holds JSON from outside a few levels down: in a call, a patch or a result. */
export const deepestEvent = deepestJson + 10;

function tooDeep(): SkillhelmError {
  return new SkillhelmError('JSON_TOO_DEEP', `A value for the run is over ${deepestJson} levels deep, or circular.`, {
    remedy: 'Flatten it, or pass it as a file.',
  });
}

/**
 * What `JSON.parse(JSON.stringify(value))` gives. Plain data is copied directly and its strings are shared,
 * since the round trip took an eighth of a step's time.
 */
export function asStored<Value>(value: Value, levels = deepestEvent): Value {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null || value === undefined) return value;
  if (Number.isFinite(value) && !Object.is(value, -0)) return value;
  if (levels <= 0) throw tooDeep();
  if (Array.isArray(value)) return Array.from(value, (item: unknown) => asStored(item, levels - 1) ?? null) as Value;

  const isPlain = Object.getPrototypeOf(value) === Object.prototype;
  if (!isPlain || Object.hasOwn(value, 'toJSON') || Object.hasOwn(value, '__proto__')) {
    const text = JSON.stringify(value) as string | undefined;
    const parsed = (text && JSON.parse(text)) as Value;
    if (isTooDeep(parsed, levels)) throw tooDeep();
    return parsed;
  }
  const copy: Record<string, unknown> = {};
  for (const key in value) {
    const member = asStored(value[key], levels - 1);
    if (member !== undefined) copy[key] = member;
  }
  return copy as Value;
}
