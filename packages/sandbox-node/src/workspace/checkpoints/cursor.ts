// Reaches the paths of a folder in which a guest may be at work, whatever bytes their names have.
import { isUtf8 } from 'node:buffer';
import { constants, lstatSync, readdirSync, type PathLike, type Stats } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { baseName } from '@skillhelm/core';
import { openHandle, type Handle } from '../beneath.ts';
import { parentOf } from './tree.ts';

const escapeBase = 0xdc00;

/** A byte that is not part of UTF-8 text becomes a lone surrogate, as in Python, so that no name is lost. */
export function fromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : escapeBase + byte)).join('');
}

export function toSystemPath(path: string): string | Buffer {
  if (path.isWellFormed() || process.platform === 'win32') return path;
  const pieces = path.split(/(\p{Surrogate})/u);
  return Buffer.concat(
    pieces.map((piece, index) => (index % 2 ? Buffer.of(piece.charCodeAt(0) - escapeBase) : Buffer.from(piece))),
  );
}

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** The path is not there, or something else now stands on the way to it. */
export const isGone = (error: unknown): boolean => ['ENOENT', 'ENOTDIR', 'ELOOP'].includes(errorCode(error) ?? '');

const sliceMs = 15;

/**
 * Keeps open the folders that lead to the last path, each opened from the one before it, so that no link is followed
 * and neighbours cost nothing more. Its calls are synchronous, which is several times faster for small files; whoever
 * makes many lets the event loop run with `pause`.
 */
export class Cursor {
  readonly root: string;
  /** Grows with each pause. */
  pauses = 0;
  readonly #open: { folder: string; handle: Handle }[] = [];
  #sliceEnd = performance.now() + sliceMs;

  constructor(root: string) {
    this.root = root;
  }

  #enter(folder: string): string {
    const leadsThere = (above: string): boolean => above === folder || folder.startsWith(`${above}/`);
    for (let top = this.#open.at(-1); top && !leadsThere(top.folder); top = this.#open.at(-1)) {
      this.#open.pop()?.handle.close();
    }
    for (;;) {
      const top = this.#open.at(-1);
      const from = top?.handle.path.toString() ?? this.root;
      if ((top?.folder ?? '') === folder) return from;
      const end = folder.indexOf('/', top ? top.folder.length + 1 : 0);
      const next = end < 0 ? folder : folder.slice(0, end);
      const path = toSystemPath(`${from}/${baseName(next)}`) as string;
      this.#open.push({ folder: next, handle: openHandle(path, constants.O_RDONLY | constants.O_DIRECTORY) });
    }
  }

  /** A spelling in which only the last name can be a link. It holds until the next call. */
  at(path: string): PathLike {
    return toSystemPath(`${this.#enter(parentOf(path))}/${baseName(path)}`);
  }

  stat(path: string): Stats | undefined {
    try {
      return lstatSync(this.at(path), { throwIfNoEntry: false });
    } catch (error) {
      if (isGone(error)) return undefined;
      throw error;
    }
  }

  /** Faster than `stat`, but it may follow a link on the way. Good only for seeing that nothing has changed. */
  glance(path: string): Stats | undefined {
    try {
      return lstatSync(toSystemPath(`${this.root}/${path}`));
    } catch {
      return undefined;
    }
  }

  list(folder: string): string[] {
    // The dot makes a folder fail that can be listed but not entered.
    const path = toSystemPath(`${this.#enter(folder)}/.`);
    const names = readdirSync(path);
    return names.some((name) => name.includes('\ufffd')) ? readdirSync(path, 'buffer').map(fromBytes) : names;
  }

  isDue(): boolean {
    return performance.now() > this.#sliceEnd;
  }

  async pause(): Promise<void> {
    await setImmediate();
    this.pauses++;
    this.#sliceEnd = performance.now() + sliceMs;
  }

  [Symbol.dispose](): void {
    for (const { handle } of this.#open.splice(0)) handle.close();
  }
}
