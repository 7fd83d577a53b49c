import { cancelRun, type Journal, type RunWriter } from '@skillhelm/state-journal';
import type { Driver } from '../driver.ts';

/** Most runs have no children, so a page loads this code only for one that does. */
export const loadChildren = (): Promise<typeof import('./index.ts')> => import('./index.ts');

/** The children are cancelled first, so that a crash in between leaves none that nobody can reach. */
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
