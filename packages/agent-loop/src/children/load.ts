import { cancelRun, type Journal, type RunWriter } from '@skillhelm/state-journal';
import type { Driver } from '../driver.ts';

/** Loads the code for child runs on first use, since most runs have no children. */
export const loadChildren = (): Promise<typeof import('./index.ts')> => import('./index.ts');

/** Cancels a run's children and then the run, so that a crash in between leaves no orphans. */
export async function cancelWithChildren(
  driver: Driver,
  journal: Journal,
  writer: RunWriter,
  reason?: string,
): Promise<void> {
  if (writer.run.pending.some(({ child }) => child)) {
    await (
      await loadChildren()
    ).withOpenDescendants(driver, journal, writer, (children) => {
      for (const child of children) cancelRun(child, reason);
    });
  }
  cancelRun(writer, reason);
}
