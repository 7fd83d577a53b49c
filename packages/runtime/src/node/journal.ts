// An entry of its own, so that a command which only reads runs loads neither models nor sandboxes.
import { join } from 'node:path';
import { createJournal, type Journal, type JournalStore } from '@skillhelm/state-journal';
import { sqliteStore } from '@skillhelm/state-journal/sqlite';
import { removingWorkspaces } from '../workspaces.ts';
import type { Project } from './project.ts';
import { removeRunFolders } from './run-folders.ts';

type JournalPlace = Pick<Project, 'home' | 'journal' | 'namespace'>;

export function sqliteJournalPath({ home }: Pick<Project, 'home'>): string {
  return join(home, 'journal.db');
}

async function openStore({ home, journal: url, namespace }: JournalPlace): Promise<JournalStore> {
  if (url === undefined) return sqliteStore({ path: sqliteJournalPath({ home }), namespace });
  const { postgresStore } = await import('@skillhelm/state-journal/postgres');
  return postgresStore({ url, namespace });
}

/** The project's journal. Close its `store` afterwards. @experimental */
export async function openJournal(project: JournalPlace): Promise<Journal> {
  return withWorkspaces(createJournal(await openStore(project)), project);
}

/** Deleting a run then also removes its checkpoints, its private folder and the workspace that was made for it. */
export function withWorkspaces(journal: Journal, project: JournalPlace): Journal {
  return removingWorkspaces(journal, (runId) => removeRunFolders(project, runId));
}
