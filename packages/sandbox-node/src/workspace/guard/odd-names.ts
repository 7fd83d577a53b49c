// A rule is text, so it cannot name a path whose name is not UTF-8. Such a path must hold nothing that is guarded.
import { isUtf8 } from 'node:buffer';
import { lstatSync, readdirSync, renameSync } from 'node:fs';
import { posix } from 'node:path';
import { foldPath, isCredentialName, isProtectedName } from '@skillhelm/sandbox-core';
import { statOf } from './paths.ts';
import { inPlace } from './placeholders.ts';

const child = (folder: Buffer | string, name: Buffer): Buffer =>
  Buffer.concat([Buffer.from(folder), Buffer.from('/'), name]);

function namesIn(folder: Buffer | string): Buffer[] {
  try {
    return lstatSync(folder).isDirectory() ? readdirSync(folder, 'buffer') : [];
  } catch {
    return [];
  }
}

function isGuarded(folder: Buffer | string, name: Buffer, parent: string): boolean {
  const folded = foldPath(name.toString());
  if (folded === 'head' || isCredentialName(folded, parent) || isProtectedName(folded, parent)) return true;
  const path = child(folder, name);
  return namesIn(path).some((inner) => isGuarded(path, inner, folded));
}

/** The names in a folder that are not UTF-8, and are or hold something that the rules concern. */
export function guardedOddNames(folder: string): Buffer[] {
  return namesIn(folder).filter((name) => !isUtf8(name) && isGuarded(folder, name, posix.basename(folder)));
}

/** Spells the bytes beyond ASCII as in a URL, and gives the new path. */
export function respell(folder: string, name: Buffer): string {
  let path = `${folder}/${name.toString('latin1').replaceAll(/[\u0080-\u00ff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`)}`;
  while (statOf(path)) path = `${folder}/_${posix.basename(path)}`;
  inPlace(path, (at) => renameSync(child(posix.dirname(at), name), at));
  return path;
}
