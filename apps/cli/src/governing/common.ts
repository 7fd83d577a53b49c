import { createGovernance, type Governance, type ScanFinding, type Score } from '@skillhelm/governance';
import type { Command } from 'commander';
import { ungovernedCatalog } from '../catalog.ts';
import type { Cli } from '../cli.ts';
import { table } from '../terminal.ts';
import { percent } from '../wording.ts';
import { openGovernor } from './setup.ts';

export { actor } from './setup.ts';

export interface ActingFlags {
  by?: string;
  reason?: string;
}

/** For a command that needs neither a model nor a sandbox. */
export async function openGovernance(cli: Cli): Promise<Governance> {
  return createGovernance({ governor: await openGovernor(cli, await ungovernedCatalog(cli)) });
}

export function withActor(command: Command): Command {
  return command.option('--by <name>', "the name that goes on record (default: SKILLHELM_ACTOR, or the system's user)");
}

/**
 * Makes hidden characters visible in text under review. The output would otherwise drop colour codes and break lines at
 * a carriage return.
 */
export function reveal(text: string): string {
  const spelt = (character: string): string =>
    `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`;
  return text.replaceAll(/(?![\t\n]|\r\n)[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, spelt);
}

export function renderFindings(findings: readonly ScanFinding[]): string {
  const rows = findings.map(({ path, line, rule, excerpt, message }) => [`${path}:${line}`, rule, excerpt || message]);
  return table(rows) || 'The scan found nothing. It matches text, so that is no proof of safety.';
}

export function renderScore({ overall, parts }: Score): string {
  return table([
    ...parts.map(({ part, value, weight, basis }) => [part, percent(value), `weight ${weight}`, basis]),
    ['overall', percent(overall), '', ''],
  ]);
}
