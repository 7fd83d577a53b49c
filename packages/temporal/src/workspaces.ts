// Whoever can write to the journal can record any setting, so a run does not choose where on a worker it works.
import { SkillhelmError, toErrorInfo, type JsonObject } from '@skillhelm/core';
import { hasEnded, workspacePlace, type Journal, type Run } from '@skillhelm/state-journal';
import type { Progress } from './protocol.ts';

/** Throws unless the run's workspace is its own, or the folder that the worker's settings name too. */
export function checkWorkspace(run: Run, workerSettings: JsonObject | undefined): void {
  const { id, start } = run;
  const { owner, folder } = workspacePlace(run);
  const workers = workspacePlace({ id, start: { ...start, settings: workerSettings } });
  if (owner === id && (folder === undefined || folder === workers.folder)) return;
  const named = owner === id ? JSON.stringify(folder) : `of run ${JSON.stringify(owner)}`;
  throw new SkillhelmError('WORKSPACE_REFUSED', `Run ${id} names the workspace ${named}, which is not the worker's.`, {
    remedy: 'Submit a run with no workspace and attach its files, or give the workers\' runtime the same "workspace".',
  });
}

/** Records the refusal as the run's failure, so that whoever waits for the run sees it. */
export async function failRun(journal: Journal, runId: string, error: SkillhelmError): Promise<Progress> {
  const writer = await journal.claim(runId, { anyOwner: true });
  try {
    if (!hasEnded(writer.run)) writer.record({ type: 'run.failed', error: toErrorInfo(error) });
    await writer.commit();
    return writer.run;
  } finally {
    await writer.release();
  }
}
