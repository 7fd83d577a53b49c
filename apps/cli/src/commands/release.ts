import type { Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { actor, openGovernance, withActor, type ActingFlags } from '../governing/common.ts';

export function define(command: Command, cli: Cli): void {
  withActor(command)
    .argument('<skill>', "the skill's name")
    .option('--reason <text>', 'why')
    .addHelpText('after', examples('release pdf --reason "Fixed in the new version"'))
    .action(async (name: string, flags: ActingFlags) => {
      await (await openGovernance(cli)).release(name, { by: actor(flags), reason: flags.reason });
      cli.output.result({ name, released: true }, () => `Released ${name}.`);
    });
}
