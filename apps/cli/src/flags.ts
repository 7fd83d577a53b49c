// Parsers for the values of options.
import { deepestJson, isTooDeep, type Json } from '@skillhelm/core';
import { InvalidArgumentError } from 'commander';

export function repeatable(value: string, previous: string[] = []): string[] {
  return [...previous, value];
}

export function positiveNumber(value: string): number {
  if (!(Number(value) > 0)) throw new InvalidArgumentError('Give a number above 0.');
  return Number(value);
}

export function positiveInteger(value: string): number {
  if (!/^0*[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(value);
}

export function portNumber(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65_535) throw new InvalidArgumentError('Give a port from 0 to 65535.');
  return Number(value);
}

/** Commander turns a `null` from a parser into an empty string. Where `null` means something, wrap the value. */
export function jsonValue(value: string): Json {
  try {
    const parsed = JSON.parse(value) as Json;
    if (isTooDeep(parsed)) throw new Error(`It is over ${deepestJson} levels deep`);
    return parsed;
  } catch (error) {
    const cause = value.trim() === '' ? 'It is empty' : (error as Error).message;
    throw new InvalidArgumentError(`${cause}. Give JSON, such as '{"key": 1}', true or '"text"'.`);
  }
}
