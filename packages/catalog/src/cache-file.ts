import { joinPath, toToolName, type Folder } from '@skillhelm/core';

// A cache only saves time, so one that cannot be read or written is never an error.

interface CacheFile<Row> {
  version: number;
  key: string;
  rows: Row[];
}

// The version is part of the name, so that two releases leave each other's files untouched.
function cachePath(cache: Folder, key: string, version: number): string {
  return joinPath(cache.path, `${toToolName(key)}.v${version}.json`);
}

/** One character outside ASCII would make the whole file several times slower to decode. */
function toAsciiJson(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replaceAll(/[^ -~]/g, escape);
}

export async function readCacheFile<Row>(cache: Folder, key: string, version: number): Promise<Row[]> {
  try {
    const bytes = await cache.files.read(cachePath(cache, key, version));
    const file = JSON.parse(new TextDecoder().decode(bytes)) as CacheFile<Row>;
    return file.version === version && file.key === key && file.rows.every(Array.isArray) ? file.rows : [];
  } catch {
    return [];
  }
}

export async function writeCacheFile<Row>(cache: Folder, key: string, version: number, rows: Row[]): Promise<void> {
  const path = cachePath(cache, key, version);
  const draft = `${path}.${Math.random().toString(36).slice(2)}`;
  try {
    await cache.files.write(draft, toAsciiJson({ version, key, rows } satisfies CacheFile<Row>));
    await cache.files.rename(draft, path);
  } catch {
    await cache.files.remove(draft).catch(() => {});
  }
}
