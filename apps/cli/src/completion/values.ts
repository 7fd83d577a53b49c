import { existsSync } from 'node:fs';
import { sqliteJournalPath } from '@skillhelm/runtime/node/journal';
import { projectCatalog, ungovernedCatalog } from '../catalog.ts';
import type { Cli } from '../cli.ts';
import { withJournal } from '../runs/journal.ts';

export type Choice = [value: string, description?: string];

/** The shell itself lists files and folders. */
export type Values = 'files' | 'folders' | Choice[];

/** Pressing Tab makes no journal. */
async function hasJournal(cli: Cli): Promise<boolean> {
  const project = await cli.project();
  return project.journal !== undefined || existsSync(sqliteJournalPath(project));
}

/** The folders also have the quarantined skills, and the journal the approved ones. */
async function skills(cli: Cli): Promise<Choice[]> {
  const catalogs = [await ungovernedCatalog(cli), await projectCatalog(cli).catch(() => undefined)];
  return catalogs.flatMap((catalog) => catalog?.list() ?? []).map(({ name, description }) => [name, description]);
}

async function scripts(cli: Cli, [skill = '']: string[]): Promise<Choice[]> {
  const { files } = await (await projectCatalog(cli)).open(skill);
  const { isScript } = await import('@skillhelm/sandbox-core');
  return files.filter((path) => isScript(path)).map((path) => [path]);
}

async function runs(cli: Cli): Promise<Choice[]> {
  const newest = (await hasJournal(cli)) ? await withJournal(cli, (journal) => journal.list({ limit: 200 })) : [];
  return newest.map(({ runId, status, title }) => [runId, `${status}: ${title}`]);
}

async function candidates(cli: Cli): Promise<Choice[]> {
  if (!(await hasJournal(cli))) return [];
  const { openGovernance } = await import('../governing/common.ts');
  return (await (await openGovernance(cli)).candidates()).map(({ name, kind }) => [name, kind]);
}

async function hosts(): Promise<Choice[]> {
  return (await import('../hosts/hosts.ts')).hosts.map(({ name, title }) => [name, title]);
}

/** The values of an argument or a flag go by the placeholder in its definition, such as `<skill>` or `<dir>`. */
export async function valuesOf(placeholder: string, cli: Cli, operands: string[]): Promise<Values> {
  if (['skill', 'skills', 'names'].includes(placeholder)) return skills(cli);
  if (['file', 'path', 'paths', 'source', 'key', 'package', 'args'].includes(placeholder)) return 'files';
  if (placeholder === 'dir') return 'folders';
  if (placeholder === 'script') return scripts(cli, operands);
  if (placeholder === 'run-id') return runs(cli);
  if (placeholder === 'candidate') return candidates(cli);
  return placeholder === 'hosts' ? hosts() : [];
}
