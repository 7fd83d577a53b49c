// A run's checkpoints on disk, one line of JSON each. A line that a kill or a full disk cut short does not parse, and
// the next starts on a new line. Nothing depends on it: a line says how paths are, so the next checkpoint finds the rest.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { SkillhelmError } from '@skillhelm/core';
import { isGone } from './cursor.ts';
import { Packs } from './packs.ts';
import type { StoredChange, StoredCheckpoint } from './store.ts';
import { Tree, type Content } from './tree.ts';

export const logFormat = 1;
export const logPath = (folder: string): string => join(folder, 'log.jsonl');

/** A whole tree, as JSON in a pack of its own, which later runs on the same folder share. */
export interface Base {
  content: Content;
  size: number;
}

/** The first line has `format`, and may give its changes as the difference from a `base`. */
export type Line = StoredCheckpoint & { format?: number; base?: Base };

export interface Log {
  checkpoints: StoredCheckpoint[];
  base?: Base & { entries: StoredChange[] };
  /** The file's time, which its writer renews while programs are at work. */
  aliveAt?: number;
}

function parseLine(line: string): Line[] {
  try {
    return line === '' ? [] : [JSON.parse(line) as Line];
  } catch {
    return [];
  }
}

export async function readLog(folder: string): Promise<Log> {
  let text: string;
  try {
    text = readFileSync(logPath(folder), 'utf8');
  } catch (error) {
    if (isGone(error)) return { checkpoints: [] };
    throw error;
  }
  const lines = text.split('\n').flatMap(parseLine);
  if (lines.some(({ format = logFormat }) => format > logFormat)) {
    throw new SkillhelmError('CHECKPOINT_TOO_NEW', `A newer Skillhelm wrote the checkpoints in ${folder}.`, {
      remedy: 'Upgrade Skillhelm. They were left untouched.',
    });
  }
  const aliveAt = statSync(logPath(folder)).mtimeMs;
  const [first, ...rest] = lines;
  if (!first?.base) return { checkpoints: lines, aliveAt };

  async function* copies({ content, size }: Base): AsyncIterable<Buffer> {
    for await (const chunk of new Packs(folder).read(content, size)) yield Buffer.from(chunk);
  }
  const entries = JSON.parse((await buffer(copies(first.base))).toString()) as StoredChange[];
  const changes = new Tree([...entries, ...first.changes]).entries();
  return { checkpoints: [{ ...first, changes }, ...rest], base: { ...first.base, entries }, aliveAt };
}
