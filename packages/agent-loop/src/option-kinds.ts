import { isRecord, SkillhelmError } from '@skillhelm/core';

const isText = (value: unknown): boolean => typeof value === 'string';
const isFunction = (value: unknown): boolean => typeof value === 'function';
const listOf = (fits: (item: unknown) => boolean) => (value: unknown) => Array.isArray(value) && value.every(fits);
const withMethod = (name: string) => (value: unknown) => isRecord(value) && isFunction(value[name]);

const kinds = {
  'a string': isText,
  'a function': isFunction,
  'true or false': (value: unknown) => typeof value === 'boolean',
  'an object': isRecord,
  'an array': Array.isArray,
  'an array of strings': listOf(isText),
  'an array of functions': listOf(isFunction),
  'an array of objects': listOf(isRecord),
  'an array of objects with a method "decide"': listOf(withMethod('decide')),
  'an object with a method "ask"': withMethod('ask'),
};

/** Refuses an option of the wrong type by its name. One that is `undefined` or `null` counts as left out. */
export function checkOptionKinds<Options>(
  options: Options,
  expected: { [Name in keyof Options]?: keyof typeof kinds },
): void {
  if (!isRecord(options)) {
    throw new SkillhelmError('INVALID_OPTION', 'The options are not an object.', { remedy: 'Pass { name: value }.' });
  }
  for (const [name, kind] of Object.entries(expected) as [string, keyof typeof kinds][]) {
    const value = options[name];
    if (value === undefined || value === null || kinds[kind](value)) continue;
    throw new SkillhelmError('INVALID_OPTION', `The option "${name}" is not ${kind}.`, {
      remedy: `Give ${kind}, or leave it out.`,
    });
  }
}
