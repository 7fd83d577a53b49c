// What checkpoints need to know of Git's own folder.
import type { Cursor } from './cursor.ts';
import { readSmallFile } from './source.ts';

/** The `.git` folder that the path is, or lies in. */
export function gitFolderOf(path: string): string | undefined {
  return path.includes('.git') ? /^(?:.*?\/)??\.git(?=\/|$)/s.exec(path)?.[0] : undefined;
}

/** Whether a path is a Git object. Objects are named by their content, so an extra one is harmless and a missing one is not. */
export function isGitObject(path: string): boolean {
  return /\/objects(\/|$)/.test(path) && !/\/refs\/(.*\/)?objects(\/|$)/s.test(path);
}

/** A repository's configuration with a password or token in it. */
export function hasGitCredentials(cursor: Cursor, path: string): boolean {
  if (!/\/config(\.worktree)?$/.test(path) || !gitFolderOf(path)) return false;
  const text = readSmallFile(cursor, path, 1024 * 1024) ?? '';
  return /(https?|ftps?):\/\/[^/\s]+@|^\s*(extraheader|\w*(pass(word)?|token|secret))\s*=/im.test(text);
}

/** The entries of an index without their file times (gitformat-index), or nothing if it does not parse. */
function stagedEntries(index: Buffer, idLength: number): string | undefined {
  const version = index.readUInt32BE(4);
  const entries: string[] = [];
  let at = 12;
  for (let left = index.readUInt32BE(8); left > 0; left--) {
    const flagsAt = at + 40 + idLength;
    if (flagsAt + 2 > index.length) return undefined;
    const flags = index.readUInt16BE(flagsAt);
    let nameAt = flagsAt + (flags & 0x4000 ? 4 : 2);
    // Version 4 starts a name with a number: how much of the last name to drop.
    if (version === 4) while ((index[nameAt++] ?? 0) & 0x80);
    const end = index.indexOf(0, nameAt);
    if (end < 0 || (version < 4 && Math.min(end - nameAt, 0xfff) !== (flags & 0xfff))) return undefined;
    entries.push(index.toString('latin1', at + 24, at + 28), index.toString('latin1', at + 40, end));
    at = version === 4 ? end + 1 : at + ((end - at + 8) & ~7);
  }
  return entries.join('');
}

/** Whether two Git indexes stage the same content. `git status` rewrites the index only to note file times. */
export function stagesSame(a: Buffer, b: Buffer): boolean {
  if (![a, b].every((index) => index.length >= 12 && index.toString('latin1', 0, 4) === 'DIRC')) return false;
  return [20, 32].some((idLength) => {
    const staged = stagedEntries(a, idLength);
    return staged !== undefined && staged === stagedEntries(b, idLength);
  });
}
