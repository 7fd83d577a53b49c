// An entry of its own, so that a command which only reads runs loads neither models nor sandboxes.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { nodeFiles } from '@skillhelm/core/node';
import { createJournal, type Journal, type JournalStore } from '@skillhelm/state-journal';
import { checkRunId } from '@skillhelm/state-journal/internal';
import { sqliteStore } from '@skillhelm/state-journal/sqlite';
import { removingWorkspaces } from '../workspaces.ts';
import type { Project } from './project.ts';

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

/** Deleting a run then also removes the workspace that was made for it. One that the user named stays. */
export function withWorkspaces(journal: Journal, project: JournalPlace): Journal {
  return removingWorkspaces(journal, (runId) => nodeFiles().remove(freshWorkspacePath(project, runId)));
}

/** The working folder of a run for which none was named. It exists once the run has used it. */
export function freshWorkspacePath({ home, namespace = 'default' }: JournalPlace, runId: string): string {
  // The id may come from a journal that others write to.
  checkRunId(runId);
  // Two namespaces may use the same id. No id starts with "@".
  const tenant = namespace === 'default' ? '' : `@${createHash('sha256').update(namespace).digest('hex').slice(0, 16)}`;
  return join(home, 'workspaces', tenant, runId);
}
