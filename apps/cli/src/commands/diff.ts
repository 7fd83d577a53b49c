import { isSkillhelmError } from '@skillhelm/core';
import { formatDiff } from '@skillhelm/governance';
import { Option, type Command } from 'commander';
import { ungovernedCatalog } from '../catalog.ts';
import { examples, usageError, type Cli } from '../cli.ts';
import { positiveInteger } from '../flags.ts';
import { openGovernance, reveal } from '../governing/common.ts';
import { addAcceptFlag, type AcceptFlags } from '../runs/grants.ts';
import { withJournal } from '../runs/journal.ts';

interface Flags extends AcceptFlags {
  run?: true;
  turn?: true;
  since?: number;
  summary?: true;
}

/** A skill wins over a run of the same name. */
async function namesRun(cli: Cli, name: string): Promise<boolean> {
  try {
    await withJournal(cli, (journal) => journal.events(name, { limit: 1 }));
  } catch (error) {
    if (isSkillhelmError(error, 'RUN_NOT_FOUND')) return false;
    throw error;
  }
  return !(await ungovernedCatalog(cli)).list().some((skill) => skill.name === name);
}

async function diffRun(cli: Cli, runId: string, { turn, since, summary, accept }: Flags): Promise<void> {
  const { describeDiff } = await import('../runs/changes.ts');
  const { reopenForFiles } = await import('../runs/runtime.ts');
  await using runtime = await reopenForFiles(cli, runId, { accept });
  const diff = await runtime.diff(runId, { since: turn ? 'turn' : since, patches: !summary });
  cli.output.result(diff, () => reveal(describeDiff(diff)));
}

export function define(command: Command, cli: Cli): void {
  addAcceptFlag(command)
    .argument('<run-id|skill>', "a run, or a skill's name")
    .argument('[from]', 'for a skill: a digest (default: the previous version)')
    .argument('[to]', 'for a skill: a digest (default: the current version)')
    .option('--turn', "only the run's last turn")
    .addOption(
      new Option('--since <revision>', 'from a step of "skillhelm trace" on')
        .argParser(positiveInteger)
        .conflicts('turn'),
    )
    .option('--summary', "only the names of the run's files")
    .option('--run', 'the run, even if a skill has the same name')
    .addHelpText('after', examples('diff ID', 'diff ID --turn --summary', 'diff pdf', 'diff pdf 3fa9c1 77b0e2'))
    .action(async (name: string, from: string | undefined, to: string | undefined, flags: Flags) => {
      const hasRunFlags = Object.keys(flags).length > 0;
      if (hasRunFlags && from !== undefined) {
        throw usageError('Those flags are for a run, and digests are for a skill.', 'Leave out one or the other.');
      }
      if (hasRunFlags || (from === undefined && (await namesRun(cli, name)))) return diffRun(cli, name, flags);
      const diff = await (await openGovernance(cli)).diff(name, { from, to });
      cli.output.result(diff, () => reveal(formatDiff(diff)) || 'They do not differ.');
    });
}
