import type { Run } from './run.ts';

/** Where a run's workspace is. */
export interface WorkspacePlace {
  /** The run that works in it. */
  runId: string;
  /** The run that it was made for: this one, unless it continues another. */
  owner: string;
  /** The folder that the user named, if any. */
  folder?: string;
  /** It is persisted in the journal, so that it follows the run to another worker. */
  persisted: boolean;
}

/** Reads from a run's settings where its workspace is. Nothing else reads those settings. */
export function workspacePlace({ id, start }: Pick<Run, 'id' | 'start'>): WorkspacePlace {
  const { workspace, workspaceOf, carryWorkspace } = start.settings ?? {};
  const owner = typeof workspaceOf === 'string' ? workspaceOf : id;
  if (typeof workspace === 'string') return { runId: id, owner, folder: workspace, persisted: false };
  // A run that continues another shares its folder, so no single run's commits could persist it.
  return { runId: id, owner, persisted: carryWorkspace === true && workspaceOf === undefined };
}
