import type { UndoResult } from '@skillhelm/runtime/node';
import { Option, type Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { positiveInteger } from '../flags.ts';
import { shownPath } from '../runs/changes.ts';
import { addAcceptFlag, type AcceptFlags } from '../runs/grants.ts';
import { reopenForFiles } from '../runs/runtime.ts';

interface Flags extends AcceptFlags {
  all?: true;
  to?: number;
  redo?: true;
  owner?: string;
}

const mostListed = 20;
const reasons = {
  changed: 'someone changed it after the run did',
  'in-use': 'a program has it open',
  'not-covered': 'no checkpoint holds it',
  'not-permitted': "it is protected, or another user's",
};

function listed(verb: string, paths: readonly string[]): string[] {
  const lines = paths.slice(0, mostListed).map((path) => `${verb} ${shownPath(path)}`);
  return paths.length > mostListed ? [...lines, `${verb} ${paths.length - mostListed} more`] : lines;
}

function render({ restored, removed, skipped }: UndoResult): string {
  const left = skipped.map(({ path, reason }) => `Left ${shownPath(path)}: ${reasons[reason]}`);
  return (
    [...listed('Restored', restored), ...listed('Removed', removed), ...left].join('\n') || 'No file had to change.'
  );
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
      cli.output.result(undone, () => render(undone));
      const hasChanged = undone.restored.length + undone.removed.length > 0;
      if (hasChanged && !redo) cli.output.note(`To take this back: ${cli.commandLine('undo', runId, '--redo')}`, 'dim');
    });
}
