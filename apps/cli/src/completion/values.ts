import { projectCatalog, ungovernedCatalog } from '../catalog.ts';
import type { Cli } from '../cli.ts';

export type Choice = [value: string, description?: string];

/** The completions for a word. Files and folders are left to the shell. */
export type Values = 'files' | 'folders' | Choice[];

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

async function hosts(): Promise<Choice[]> {
  return (await import('../hosts/hosts.ts')).hosts.map(({ name, title }) => [name, title]);
}

/** The values of an argument or a flag go by the placeholder in its definition, such as `<skill>` or `<dir>`. */
export async function valuesOf(placeholder: string, cli: Cli, operands: string[]): Promise<Values> {
  if (['skill', 'skills', 'names'].includes(placeholder)) return skills(cli);
  if (['file', 'path', 'paths', 'source', 'key', 'package', 'args'].includes(placeholder)) return 'files';
  if (placeholder === 'dir') return 'folders';
  if (placeholder === 'script') return scripts(cli, operands);
  if (placeholder === 'run-id') return (await import('./stored.ts')).runs(cli);
  if (placeholder === 'candidate') return (await import('./stored.ts')).candidates(cli);
  return placeholder === 'hosts' ? hosts() : [];
}
