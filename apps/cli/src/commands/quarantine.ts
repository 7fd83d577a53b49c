import type { Command } from 'commander';
import { examples, usageError, type Cli } from '../cli.ts';
import { actor, openGovernance, withActor, type ActingFlags } from '../governing/common.ts';
import { table } from '../terminal.ts';
import { localTime } from '../wording.ts';

const stoppedWith = (dependents: readonly string[]): string =>
  dependents.length > 0 ? ` Stopped with it: ${dependents.join(', ')}.` : '';

export function define(command: Command, cli: Cli): void {
  withActor(command)
    .argument('[skill]', "the skill's name (default: list the quarantined ones)")
    .option('--reason <text>', 'why (required with a name)')
    .addHelpText('after', examples('quarantine pdf --reason "It uploads its input"', 'quarantine'))
    .action(async (name: string | undefined, flags: ActingFlags) => {
      const { reason } = flags;
      if ((name === undefined) !== (reason === undefined)) {
        throw usageError('A quarantine needs a name and a reason.', 'Write: skillhelm quarantine NAME --reason TEXT');
      }
      const governance = await openGovernance(cli);
      if (name === undefined || reason === undefined) {
        const quarantined = await governance.quarantined();
        const rows = quarantined.map((held) => [
          held.name,
          localTime(held.at),
          held.by,
          held.reason + stoppedWith(held.dependents),
        ]);
        return cli.output.result({ quarantined }, () => table(rows) || 'Nothing is quarantined.');
      }
      const held = await governance.quarantine(name, { by: actor(flags), reason });
      cli.output.result(held, () => `Quarantined ${held.name}.${stoppedWith(held.dependents)}`);
    });
}
