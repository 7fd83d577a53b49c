import { basename } from 'node:path';
import {
  deepestJson,
  fileNotFound,
  isRecord,
  isTooDeep,
  limitExceeded,
  toBase64,
  toBytes,
  type FileContent,
  type JsonObject,
} from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { usageError } from './cli.ts';

/** Reads a file that a flag names. `what` is what it should hold: "a JSON Schema". */
export async function readJsonObject(path: string, what: string): Promise<JsonObject> {
  const source = new TextDecoder().decode(await nodeFiles().read(path));
  try {
    const value: unknown = JSON.parse(source);
    if (isTooDeep(value)) throw new Error(`it is over ${deepestJson} levels deep`);
    if (isRecord(value)) return value as JsonObject;
  } catch (error) {
    throw usageError(`${path} is not JSON: ${(error as Error).message}.`, `Give a file that holds ${what}.`);
  }
  throw usageError(`${path} holds no object.`, `Give a file that holds ${what}.`);
}

export async function readAttachment(path: string, mostBytes: number): Promise<FileContent> {
  const files = nodeFiles();
  const info = await files.stat(path);
  if (!info) throw fileNotFound(path);
  if (info.kind === 'folder')
    throw usageError(`${path} is a folder.`, 'Attach its files one by one, or pass it as --workspace.');
  if (info.size > mostBytes) throw limitExceeded('artifactBytes', mostBytes, path);
  return { name: basename(path), content: await files.read(path) };
}

/** The answer to a question of the kind `file`. */
export async function fileAnswer(path: string, mostBytes: number): Promise<JsonObject> {
  const { name, content } = await readAttachment(path, mostBytes);
  return { name, base64: toBase64(toBytes(content)) };
}
