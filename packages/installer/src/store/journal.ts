import { isRecord, SkillhelmError } from '@skillhelm/core';
import { parseVersioned } from '../documents.ts';

export interface JournalStep {
  folder: string;
  /** The digests of what may be thrown away. Absent when what is there goes to a backup. */
  before?: Record<string, string>;
  /** The digests of what takes its place. Absent for a removal. */
  after?: Record<string, string>;
  /** Those of `after` that are executable. */
  executables?: string[];
}

/** The write-ahead record of a change to the install folder. */
export interface Journal {
  steps: JournalStep[];
  /** The lock file's next text, if it changes. */
  lock?: string;
}

export function formatJournal({ steps, lock }: Journal): string {
  const stored = steps.map(({ folder, before, after, executables }) => ({ folder, before, after, executables }));
  return JSON.stringify({ version: 1, steps: stored, lock });
}

export function parseJournal(bytes: Uint8Array, path: string): Journal {
  const invalid = (reason: string): SkillhelmError =>
    new SkillhelmError('LOCK_INVALID', `${path}, the record of an interrupted install, ${reason}.`, {
      remedy: 'Delete it, then run: skillhelm install',
    });
  const { steps, lock } = parseVersioned(bytes, path, invalid);
  const isStep = (step: unknown): step is JournalStep =>
    isRecord(step) && typeof step.folder === 'string' && /^(?!\.\.?$)[^/\\]+$/.test(step.folder);
  if (!Array.isArray(steps) || !steps.every(isStep)) throw invalid('has no valid steps');
  return { steps, lock: typeof lock === 'string' ? lock : undefined };
}
