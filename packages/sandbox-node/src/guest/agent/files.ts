import type { ByteRange, Files, Json } from '@skillhelm/core';
import type * as NodeFiles from '@skillhelm/core/node';
import type { FileMethod } from './messages.ts';

const { statSync } = process.getBuiltinModule('node:fs');
const { pathToFileURL } = process.getBuiltinModule('node:url');

// More would not fit in one message.
const largestRead = 128 * 1024 * 1024;
let loading: Promise<Files> | undefined;

function failed(path: string, reason: string): Error {
  return Object.assign(new Error(`${path}: ${reason}.`), { code: 'FILE_FAILED', remedy: 'Use a command for it.' });
}

/** Opening a pipe would hold the agent until someone opened its other end. */
function sizeOfPlainFile(path: string): number {
  let stats;
  try {
    stats = statSync(path);
  } catch {
    // The call itself reports it.
    return 0;
  }
  if (stats.isFile() || stats.isDirectory()) return stats.size;
  throw failed(path, 'is hidden, or is a pipe, a socket or a device');
}

export async function serveFile(
  module: string,
  method: FileMethod,
  [first, second, third]: Json[],
): Promise<Json | undefined> {
  loading ??= import(pathToFileURL(module).href).then((loaded: typeof NodeFiles) => loaded.nodeFiles());
  const files = await loading;
  const path = first as string;
  switch (method) {
    case 'read': {
      const range = (second ?? undefined) as ByteRange | undefined;
      const size = Math.min(sizeOfPlainFile(path), range?.length ?? Infinity);
      if (size > largestRead) throw failed(path, 'is too large to read at once');
      return Buffer.from(await files.read(path, range)).toString('base64');
    }
    case 'write':
      sizeOfPlainFile(path);
      await files.write(
        path,
        Buffer.from(second as string, 'base64'),
        (third ?? undefined) as { executable?: boolean },
      );
      return undefined;
    default:
      return (await files[method]?.(path, second as string)) as Json | undefined;
  }
}
