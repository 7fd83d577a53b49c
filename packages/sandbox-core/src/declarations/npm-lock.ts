import { isRecord, type Json, type JsonObject } from '@skillhelm/core';

const installPath = /^(node_modules\/(@[\w.~-]+\/)?\w[\w.~-]*(\/|$))+$/;
const exactVersion = /^(npm:\S+@)?\d+\.\d+\.\d+[\w.+-]*$/;

/** `nested` is the member in which lock files of version 1 hold a package's own packages. */
function registryEntries(entries: Json | undefined, isKey: (key: string) => boolean, nested?: string): JsonObject {
  const kept: JsonObject = {};
  for (const [key, entry] of Object.entries(isRecord(entries) ? entries : {})) {
    if (!isKey(key) || !isRecord(entry)) continue;
    const { resolved = 'https:', ...rest } = entry;
    const isFromRegistry = typeof resolved === 'string' && /^https?:/.test(resolved) && !rest.link;
    if (!isFromRegistry || typeof rest.version !== 'string' || !exactVersion.test(rest.version)) continue;
    kept[key] = nested ? { ...rest, [nested]: registryEntries(rest[nested], isKey, nested) } : rest;
  }
  return kept;
}

/** A lock's versions and hashes, without its addresses, which are those of the author's registry, and its links. */
export function portableLock({ packages, dependencies }: JsonObject): JsonObject {
  if (packages)
    return { lockfileVersion: 3, packages: { '': {}, ...registryEntries(packages, (key) => installPath.test(key)) } };
  const isName = (key: string): boolean => installPath.test(`node_modules/${key}`);
  return { lockfileVersion: 1, dependencies: registryEntries(dependencies, isName, 'dependencies') };
}
