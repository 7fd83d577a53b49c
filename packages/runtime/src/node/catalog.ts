// An entry of its own, so that a command which only reads skills does not load the rest of the runtime.
import { resolve } from 'node:path';
import type { Catalog } from '@skillhelm/catalog';
import { defaultRoots, openCatalog as openFolders, type OpenCatalogOptions } from '@skillhelm/catalog/node';
import { nodeFiles } from '@skillhelm/core/node';
import { installedOrigins, wasInterrupted } from '@skillhelm/installer/origin';

export type { OpenCatalogOptions };

/** An install that was killed between two moves has left a skill out of its root. Any call of an installer fixes that. */
async function completeInstall(dir: string): Promise<void> {
  if (!(await wasInterrupted({ files: nodeFiles(), path: dir }))) return;
  const { createNodeInstaller } = await import('@skillhelm/installer/node');
  await createNodeInstaller({ dir }).list();
}

/** A catalog of the skills on this machine, in which those that a lock file lists have the origin `installed`. */
export async function openCatalog(options: OpenCatalogOptions = {}): Promise<Catalog> {
  const { cwd = process.cwd(), roots = defaultRoots(cwd), originOf } = options;
  for (const root of roots) {
    // The other skills of a root that cannot be fixed still load, and `skillhelm verify` gives the cause.
    await completeInstall(resolve(cwd, typeof root === 'string' ? root : root.path)).catch(() => {});
  }
  const installed = installedOrigins(nodeFiles());
  return openFolders({
    ...options,
    originOf: originOf ? async (folder, scan) => (await originOf(folder, scan)) ?? installed(folder, scan) : installed,
  });
}
