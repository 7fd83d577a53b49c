// An entry of its own, so that a command which only reads runs loads neither models nor sandboxes.
import { join, sep } from 'node:path';
import { createJournal, type Journal } from '@skillhelm/state-journal';
import { sqliteStore } from '@skillhelm/state-journal/sqlite';
import { removingWorkspaces } from '../workspaces.ts';
import { userStateFolder, type Project } from './project.ts';
import { removeRunFolders } from './run-folders.ts';
import { withSeals, type SealedStore } from './seals.ts';

export { provenanceOf, type AcceptScope, type Provenance } from './provenance.ts';

type JournalPlace = Pick<Project, 'home' | 'journal' | 'namespace'>;

export function sqliteJournalPath({ home }: Pick<Project, 'home'>): string {
  return join(home, 'journal.db');
}

async function openStore({ home, journal: url, namespace }: JournalPlace): Promise<SealedStore> {
  if (url === undefined) {
    const store = await sqliteStore({ path: sqliteJournalPath({ home }), namespace });
    return home.startsWith(userStateFolder() + sep) ? { ...store, seals: null } : withSeals(store);
  }
  const { postgresStore } = await import('@skillhelm/state-journal/postgres');
  return withSeals(await postgresStore({ url, namespace }));
}

/** The project's journal. Close its `store` afterwards. @experimental */
export async function openJournal(project: JournalPlace): Promise<Journal> {
  return withWorkspaces(createJournal(await openStore(project)), project);
}

/** Deleting a run then also removes its checkpoints, its private folder and the workspace that was made for it. */
export function withWorkspaces(journal: Journal, project: JournalPlace): Journal {
  return removingWorkspaces(journal, (runId) => removeRunFolders(project, runId));
}
