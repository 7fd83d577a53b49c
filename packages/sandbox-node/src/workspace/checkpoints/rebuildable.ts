// Which folders can be installed or built again. A name proves nothing: the tool that made the folder must have marked it.
import { baseName } from '@skillhelm/core';
import type { Cursor } from './cursor.ts';
import { readSmallFile } from './source.ts';
import { childOf, parentOf } from './tree.ts';

const environmentNames = new Set(
  'pyvenv.cfg bin Scripts lib Lib lib64 include Include share etc man .gitignore .lock CACHEDIR.TAG'.split(' '),
);
const installerMarks = ['.package-lock.json', '.modules.yaml', '.yarn-integrity', '.yarn-state.yml'];
// https://bford.info/cachedir/
const cacheSignature = 'Signature: 8a477f597d28d172789f06886806bc55';
const longestLockFile = 64 * 1024 * 1024;

function holdsOnlyPackages(cursor: Cursor, folder: string, names: readonly string[]): boolean {
  const hasBunLock = (): boolean =>
    ['bun.lock', 'bun.lockb'].some((name) => cursor.stat(childOf(parentOf(folder), name)));
  if (!installerMarks.some((mark) => names.includes(mark)) && !hasBunLock()) return false;
  // Only npm lists what it installed.
  const installed = readSmallFile(cursor, `${folder}/.package-lock.json`, longestLockFile);

  function isPackage(name: string): boolean {
    const stats = cursor.stat(`${folder}/${name}`);
    if (!stats?.isDirectory()) return stats?.isSymbolicLink() ?? true;
    if (/^@[^/]*$/.test(name)) return cursor.list(`${folder}/${name}`).every((inner) => isPackage(`${name}/${inner}`));
    return installed?.includes(`node_modules/${name}"`) ?? cursor.stat(`${folder}/${name}/package.json`) !== undefined;
  }
  return names.every((name) => name.startsWith('.') || isPackage(name));
}

/** For an environment that shares its folder with other files, as after `python -m venv .`. */
function isSitePackages(cursor: Cursor, folder: string): boolean {
  const [, environment] = /^(|.*\/)(?:lib\/[^/]+|Lib)\/site-packages$/s.exec(folder) ?? [];
  return environment !== undefined && cursor.stat(`${environment}pyvenv.cfg`) !== undefined;
}

/** `names` is what the folder holds. */
export function rebuildable(
  cursor: Cursor,
  folder: string,
  names: readonly string[],
): 'installed' | 'cache' | undefined {
  const name = baseName(folder);
  if (names.includes('pyvenv.cfg'))
    return names.every((inner) => environmentNames.has(inner)) ? 'installed' : undefined;
  if (name === 'site-packages' && isSitePackages(cursor, folder)) return 'installed';
  if (name === 'node_modules' && holdsOnlyPackages(cursor, folder, names)) return 'installed';
  if (name === '__pycache__' && names.length > 0 && names.every((inner) => inner.endsWith('.pyc'))) return 'cache';
  const tag = names.includes('CACHEDIR.TAG') ? readSmallFile(cursor, `${folder}/CACHEDIR.TAG`, 4096) : undefined;
  return tag?.startsWith(cacheSignature) ? 'cache' : undefined;
}
