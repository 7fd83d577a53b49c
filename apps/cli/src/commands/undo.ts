import { Option, type Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { positiveInteger } from '../flags.ts';
import { describeUndo } from '../runs/changes.ts';
import { addAcceptFlag, type AcceptFlags } from '../runs/grants.ts';
import { reopenForFiles } from '../runs/runtime.ts';

interface Flags extends AcceptFlags {
  all?: true;
  to?: number;
  redo?: true;
  owner?: string;
}

export function define(command: Command, cli: Cli): void {
  addAcceptFlag(command)
    .argument('<run-id>', 'the run')
    .option('--all', 'all of the run (default: the last turn whose changes stand)')
    .addOption(
      new Option('--to <revision>', 'a step of "skillhelm trace", and all after it')
        .argParser(positiveInteger)
        .conflicts('all'),
    )
    .addOption(new Option('--redo', 'take back the last undo').conflicts(['all', 'to']))
    .option('--owner <name>', "the run's owner, if it has one")
    .addHelpText('after', examples('undo ID', 'undo ID --all', 'undo ID --to 12', 'undo ID --redo'))
    .action(async (runId: string, { all, to, redo, owner, accept }: Flags) => {
      await using runtime = await reopenForFiles(cli, runId, { accept });
      const undone = await runtime.undo(runId, { to: all ? 'start' : to, redo, owner });
      cli.output.result(undone, () => describeUndo(undone));
      const hasChanged = undone.restored.length + undone.removed.length > 0;
      if (hasChanged && !redo) cli.output.note(`To take this back: ${cli.commandLine('undo', runId, '--redo')}`, 'dim');
    });
}
