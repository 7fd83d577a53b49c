import { formatDiff } from '@skillhelm/governance/internal';
import type { Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { openGovernance, reveal } from '../governing/common.ts';

export function define(command: Command, cli: Cli): void {
  command
    .argument('<skill>', "the skill's name")
    .argument('[from]', 'a digest (default: the previous version)')
    .argument('[to]', 'a digest (default: the current version)')
    .addHelpText('after', examples('diff pdf', 'diff pdf 3fa9c1 77b0e2'))
    .action(async (name: string, from?: string, to?: string) => {
      const diff = await (await openGovernance(cli)).diff(name, { from, to });
      cli.output.result(diff, () => reveal(formatDiff(diff)) || 'They do not differ.');
    });
}
