import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { examples, usageError, type Cli } from '../cli.ts';
import { startReview } from '../installing/questions.ts';
import { finishInstall } from '../installing/report.ts';
import {
  baseFolder,
  missingLock,
  openInstaller,
  sourceOption,
  withInstallFlags,
  type InstallFlags,
} from '../installing/setup.ts';

export function define(command: Command, cli: Cli): void {
  withInstallFlags(command)
    .addOption(sourceOption())
    .option('--import [file]', 'take over what the skills command has locked (default: skills-lock.json)')
    .option('-y, --yes', 'ask nothing when importing')
    .allowExcessArguments()
    .addHelpText('after', examples('install', 'install --link', 'install --import --yes'))
    .action(async (flags: InstallFlags & { import?: string | true; yes?: boolean }) => {
      // What follows a `?` or precedes a host may be a token.
      const stray = command.args[0]?.replace(/^.*(\?|:\/\/.*@).*$/s, 'SOURCE');
      if (stray) throw usageError('install takes no source: it restores the lock file.', `Run: skillhelm add ${stray}`);
      const installer = await openInstaller(cli, flags);
      const options = { overwrite: flags.overwrite, sources: flags.source, signal: cli.interruption() };
      const foreignLock = join(await baseFolder(cli, flags), 'skills-lock.json');

      if (flags.import) {
        const review = startReview(cli, flags.yes);
        const result = await installer.importLock(flags.import === true ? foreignLock : flags.import, {
          ...options,
          confirm: review.confirm,
        });
        return finishInstall(cli, flags, result, review.shown.length > 0);
      }

      const result = await installer.restore(options);
      const importHint = 'To take over skills-lock.json, run: skillhelm install --import';
      const missing = missingLock(installer, existsSync(foreignLock) ? importHint : undefined);
      if (missing) throw missing;
      return finishInstall(cli, flags, result, false);
    });
}
