import { isSkillhelmError, SkillhelmError } from '@skillhelm/core';
import { hasEnded, type ClaimOptions, type Journal, type RunWriter } from '@skillhelm/state-journal';
import type { Driver } from '../driver.ts';

/** Claims a child run for the holder of its parent, and fences any earlier holder. Throws `RUN_NOT_FOUND` before its first commit. */
export async function claimChild(
  journal: Journal,
  parentId: string,
  runId: string,
  { onCommit }: Pick<ClaimOptions, 'onCommit'>,
): Promise<RunWriter> {
  const [first] = await journal.events(runId, { limit: 1 });
  if (first?.type !== 'run.started' || first.parent !== parentId) {
    throw new SkillhelmError(
      'JOURNAL_CORRUPT',
      `The journal of run ${parentId} names a child ${runId} that is not its own.`,
      {
        remedy: 'Restore the journal from a backup, or delete this run.',
      },
    );
  }
  return journal.claim(runId, { onCommit, anyOwner: true, takeOver: true });
}

/** Holds the runs below `parent` that have not ended, and commits what `change` records in them, the deepest first. */
export async function withOpenDescendants(
  driver: Driver,
  journal: Journal,
  parent: RunWriter,
  change: (writers: readonly RunWriter[]) => unknown,
): Promise<void> {
  const held = [parent];
  try {
    for (const { run } of held) {
      for (const { runId } of run.pending.flatMap(({ child }) => child ?? [])) {
        try {
          held.push(await driver.hold((options) => claimChild(journal, run.id, runId, options)));
        } catch (error) {
          if (!isSkillhelmError(error, 'RUN_NOT_FOUND')) throw error;
        }
      }
    }
    const open = held.slice(1).filter(({ run }) => !hasEnded(run));
    await change(open);
    for (const writer of open.toReversed()) await writer.commit();
  } finally {
    for (const writer of held.slice(1)) await driver.release(writer);
  }
}
