import { userInfo } from 'node:os';
import type { Governor } from '@skillhelm/governance';
import { projectGovernor } from '@skillhelm/runtime/node/governor';
import { openJournal } from '@skillhelm/runtime/node/journal';
import type { Catalog } from '@skillhelm/catalog';
import type { Cli } from '../cli.ts';

/** Opens the project's governor. Its store stays open until the command ends. */
export async function openGovernor(cli: Cli, catalog: Catalog): Promise<Governor> {
  const project = await cli.project();
  const { store } = await openJournal(project);
  cli.atEnd(() => store.close());
  return projectGovernor(project, { catalog, store });
}

/** The user name that goes into audit entries. Nothing authenticates it. */
export function actor({ by }: { by?: string } = {}): string {
  if (by !== undefined) return by;
  try {
    return process.env.SKILLHELM_ACTOR || userInfo().username;
  } catch {
    // A container may run under an id that has no name.
    return `uid ${process.getuid?.()}`;
  }
}
