import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalog } from '@skillhelm/catalog';
import type { Diagnostic } from '@skillhelm/core';
import { openCatalog, type OpenCatalogOptions } from '@skillhelm/runtime/node/catalog';
import type { Cli } from './cli.ts';

/** The skills in the roots, without the journal's quarantines and pinned versions. */
export async function ungovernedCatalog(cli: Cli, options: OpenCatalogOptions = {}): Promise<Catalog> {
  const { roots, home, limits } = await cli.project();
  return openCatalog({ roots, limits, cacheFolder: join(home, 'cache'), ...options });
}

/** The project's skills, for a command that only reads them. It makes no journal where there is none. */
export async function projectCatalog(cli: Cli, options: OpenCatalogOptions = {}): Promise<Catalog> {
  const [catalog, { home, journal }] = [await ungovernedCatalog(cli, options), await cli.project()];
  if (journal === undefined && !existsSync(join(home, 'journal.db'))) return catalog;
  const { openGovernor } = await import('./governing/setup.ts');
  return (await openGovernor(cli, catalog)).catalog;
}

export function printDiagnostic(cli: Cli, { code, severity, message, remedy, path, line }: Diagnostic): void {
  const located = path ? `${path}${line ? `:${line}` : ''}: ${message}` : message;
  if (severity === 'error') cli.output.error({ code, message: located, remedy });
  else cli.output.warn(`${located} ${remedy} [${code}]`);
}

/** Says where skills were looked for, and how to get one. */
export async function noteNoSkills(cli: Cli): Promise<void> {
  const { roots } = await cli.project();
  const places = roots.length > 0 ? roots.join(', ') : '.agents/skills, .claude/skills or skills';
  cli.output.note(
    `There are no skills in ${places}. Start one with "skillhelm new NAME", or name a folder with --root.`,
  );
}
