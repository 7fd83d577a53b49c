import type { Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { reportBackups } from '../installing/report.ts';
import { linkFolder, governed, openInstalled, withFolderFlags, type FolderFlags } from '../installing/setup.ts';
import { table } from '../terminal.ts';
import { unlinkSkills } from '../installing/links.ts';

export function define(command: Command, cli: Cli): void {
  withFolderFlags(command)
    .argument('<names...>', 'installed skills')
    .option('--force', 'remove a skill with local edits too, and keep it as a backup')
    .option('--link-dir <dir>', 'where its links are (default: .claude/skills)')
    .addHelpText('after', examples('remove pdf docx', 'remove notes --force'))
    .action(async (names: string[], flags: FolderFlags & { force?: boolean; linkDir?: string }) => {
      const { removed, backups } = await (await governed(cli, await openInstalled(cli, flags))).remove(names, flags);
      const paths = removed.map(({ path }) => path);
      unlinkSkills(paths, await linkFolder(cli, flags));
      reportBackups(cli, backups);
      cli.output.result({ removed, backups }, () => table(removed.map(({ name }) => ['removed', name])));
    });
}
