import { deepestJson, isRecord, isSkillhelmError, isTooDeep, SkillhelmError, type Files } from '@skillhelm/core';

export const decodeText = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
export const formatJson = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

export async function readIfThere(files: Files, path: string): Promise<Uint8Array | undefined> {
  try {
    return await files.read(path);
  } catch (error) {
    if (isSkillhelmError(error, 'FILE_NOT_FOUND')) return undefined;
    throw error;
  }
}

/** Makes the error for a document that cannot be used. `reason` continues "The file …". */
export type Invalid = (reason: string) => Error;

export function parseObject(bytes: Uint8Array, invalid: Invalid): Record<string, unknown> {
  const text = decodeText(bytes);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    if (text.trim() === '') throw invalid('is empty');
    if (/^<{7} /m.test(text)) throw invalid('has an unresolved merge conflict');
    if (text.includes('\0')) throw invalid('is not saved as UTF-8');
    throw invalid(`is not valid JSON (${(error as Error).message})`);
  }
  if (isTooDeep(value)) throw invalid(`is over ${deepestJson} levels deep`);
  if (!isRecord(value)) throw invalid('does not hold a JSON object');
  return value;
}

/** Parses one of the stored formats, all of which are at version 1. */
export function parseVersioned(bytes: Uint8Array, subject: string, invalid: Invalid): Record<string, unknown> {
  const document = parseObject(bytes, invalid);
  if (typeof document.version === 'number' && document.version > 1) {
    throw new SkillhelmError('FORMAT_TOO_NEW', `${subject} has format version ${document.version}; 1 is known.`, {
      remedy: 'Upgrade Skillhelm. The file was left as it is.',
    });
  }
  if (document.version !== 1) throw invalid('lacks "version": 1, as a number');
  return document;
}
