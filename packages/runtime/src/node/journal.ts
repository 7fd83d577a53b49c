// An entry of its own, so that a command which only reads runs loads neither models nor sandboxes.
import { join, resolve, sep } from 'node:path';
import { copyJournal, createJournal, runLog, type CopyCounts, type Journal } from '@skillhelm/state-journal';
import { sqliteStore } from '@skillhelm/state-journal/sqlite';
import { removingWorkspaces } from '../workspaces.ts';
import { userStateFolder, type Project } from './project.ts';
import { provenanceOf } from './provenance.ts';
import { removeRunFolders } from './run-folders.ts';
import { withSeals, type SealedStore } from './seals.ts';

export { provenanceOf, type AcceptScope, type Provenance } from './provenance.ts';

type JournalPlace = Pick<Project, 'home' | 'journal' | 'namespace'>;

/** Where a project's journal is, unless it names a PostgreSQL database. */
export function sqliteJournalPath({ home }: Pick<Project, 'home'>): string {
  return join(home, 'journal.db');
}

const isUsersOwn = (path: string): boolean => path.startsWith(userStateFolder() + sep);

async function openStore({ home, journal: url, namespace }: JournalPlace): Promise<SealedStore> {
  if (url === undefined) {
    const store = await sqliteStore({ path: sqliteJournalPath({ home }), namespace });
    return isUsersOwn(home) ? { ...store, seals: null } : withSeals(store);
  }
  const { postgresStore } = await import('@skillhelm/state-journal/postgres');
  return withSeals(await postgresStore({ url, namespace }));
}

/** The project's journal. Close its `store` afterwards. */
export async function openJournal(project: JournalPlace): Promise<Journal> {
  return withWorkspaces(createJournal(await openStore(project)), project);
}

/** Copies a SQLite journal. Runs from the user's own state folder have no seals, so the target accepts them as far as they were copied. */
export async function copySqliteJournal(
  from: { path: string; namespace?: string },
  to: JournalPlace,
): Promise<CopyCounts> {
  const source = await sqliteStore(from);
  let target: SealedStore | undefined;
  try {
    target = await openStore(to);
    const counts = await copyJournal(source, target);
    const logs = isUsersOwn(resolve(from.path)) ? (await source.inventory()).logs : [];
    for (const log of logs.filter((name) => name.startsWith(runLog('')))) {
      const provenance = await provenanceOf(createJournal(target), log.slice(runLog('').length));
      const [last] = await source.readLog(log, { after: provenance.run.revision - 1, limit: 1 });
      if (last !== undefined) await provenance.accept('all');
    }
    return counts;
  } finally {
    await Promise.all([source.close(), target?.close()]);
  }
}

/** Wraps a journal so that deleting a run also removes its checkpoints, its private folder and the workspace made for it. */
export function withWorkspaces(journal: Journal, project: JournalPlace): Journal {
  return removingWorkspaces(journal, (runId) => removeRunFolders(project, runId));
}
