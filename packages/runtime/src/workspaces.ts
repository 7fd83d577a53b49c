import type { Journal } from '@skillhelm/state-journal';

/** A journal in which deleting a run also removes the workspace that was made for it. */
export function removingWorkspaces(journal: Journal, removeWorkspace: (runId: string) => Promise<void>): Journal {
  const removing =
    (given?: typeof removeWorkspace) =>
    async (runId: string): Promise<void> => {
      await given?.(runId);
      await removeWorkspace(runId);
    };
  return {
    ...journal,
    delete: (runId, options) => journal.delete(runId, { beforeDelete: removing(options?.beforeDelete) }),
    prune: (options) => journal.prune({ ...options, beforeDelete: removing(options.beforeDelete) }),
  };
}
