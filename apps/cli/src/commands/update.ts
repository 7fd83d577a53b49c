import type { Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { startReview } from '../installing/questions.ts';
import { finishInstall } from '../installing/report.ts';
import { openInstaller, sourceOption, withInstallFlags, type InstallFlags } from '../installing/setup.ts';

export function define(command: Command, cli: Cli): void {
  withInstallFlags(command)
    .argument('[names...]', 'installed skills (default: all)')
    .addOption(sourceOption())
    .option('-y, --yes', 'ask nothing')
    .addHelpText('after', examples('update', 'update pdf --yes', 'update notes --overwrite'))
    .action(async (names: string[], flags: InstallFlags & { yes?: boolean }) => {
      const review = startReview(cli, flags.yes);
      const installer = await openInstaller(cli, flags);
      const result = await installer.update(names, {
        overwrite: flags.overwrite,
        sources: flags.source,
        signal: cli.interruption(),
        confirm: review.confirm,
      });
      await finishInstall(cli, flags, result, review.shown.length > 0);
    });
}
