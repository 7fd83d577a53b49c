import type { Run } from './run.ts';

/** Where a run's workspace is. */
export interface WorkspacePlace {
  /** The run that works in it. */
  runId: string;
  /** The run that it was made for: this one, unless it continues another. */
  owner: string;
  /** The folder that the user named, if any. */
  folder?: string;
  /** The journal keeps it, so that it follows the run to another worker. */
  persisted: boolean;
}

/** The one reader of what a run's settings say about its workspace. */
export function workspacePlace({ id, start }: Pick<Run, 'id' | 'start'>): WorkspacePlace {
  const { workspace, workspaceOf, carryWorkspace } = start.settings ?? {};
  const owner = typeof workspaceOf === 'string' ? workspaceOf : id;
  if (typeof workspace === 'string') return { runId: id, owner, folder: workspace, persisted: false };
  // A run that continues another shares its folder, so no single run's commits could carry it.
  return { runId: id, owner, persisted: carryWorkspace === true && workspaceOf === undefined };
}
