import type { Command } from 'commander';
import { examples, usageError, type Cli } from '../cli.ts';
import { actor, openGovernance, withActor, type ActingFlags } from '../governing/common.ts';
import { shortDigest } from '../wording.ts';

export function define(command: Command, cli: Cli): void {
  withActor(command)
    .argument('<skill>', "the skill's name")
    .argument('[digest]', 'the version to use (default: the previous one)')
    .option('--unpin', "use the skill's own folder again, in place of a stored version")
    .option('--reason <text>', 'why')
    .addHelpText(
      'after',
      examples('rollback pdf --reason "The update broke tables"', 'rollback pdf 3fa9c1', 'rollback pdf --unpin'),
    )
    .action(async (name: string, to: string | undefined, flags: ActingFlags & { unpin?: boolean }) => {
      if (flags.unpin && to !== undefined) throw usageError('--unpin takes no digest.', 'Give one or the other.');
      const governance = await openGovernance(cli);
      const acting = { by: actor(flags), reason: flags.reason };
      if (flags.unpin) {
        await governance.unpin(name, acting);
        return cli.output.result({ name, pinned: false }, () => `No stored version stands in for ${name} any more.`);
      }
      const result = await governance.rollback(name, { ...acting, to });
      cli.output.result(result, () => `${name} is pinned to ${shortDigest(result.to)}. No file was changed.`);
      cli.output.note(
        `An update or approval ends the pin, and so does: ${cli.commandLine('rollback', name, '--unpin')}`,
        'dim',
      );
      if (result.quarantined)
        cli.output.warn(`It is still quarantined. To end that: ${cli.commandLine('release', name)}`);
    });
}
