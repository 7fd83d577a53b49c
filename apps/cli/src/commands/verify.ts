import { createCatalog } from '@skillhelm/catalog';
import { isInside, toErrorInfo } from '@skillhelm/core';
import type { IntegrityProblem } from '@skillhelm/installer';
import type { Command } from 'commander';
import { ungovernedCatalog } from '../catalog.ts';
import { openGovernor } from '../governing/setup.ts';
import { examples, exitCodes, type Cli } from '../cli.ts';
import { missingLock, openInstalled, withFolderFlags, type FolderFlags } from '../installing/setup.ts';
import { oneLine } from '../terminal.ts';
import { count } from '../wording.ts';

/** Only skills of this project: a namesake in some other folder says nothing of them. */
async function quarantineChanged(cli: Cli, dir: string, problems: readonly IntegrityProblem[]): Promise<void> {
  const catalog = await ungovernedCatalog(cli);
  const isOurs = (name: string): boolean =>
    catalog.list().some((skill) => skill.name === name && isInside(dir, skill.path));
  const changed = Map.groupBy(
    problems.filter(({ skill }) => isOurs(skill)),
    ({ skill }) => skill,
  );
  if (changed.size === 0) return;
  const governor = await openGovernor(cli, await createCatalog({ sources: [] }));
  for (const [name, [first]] of changed) {
    const { digest } = await catalog.open(name);
    if (!(await governor.reportTampering({ name, digest }, `it differs from the lock file. ${first?.message}`)))
      continue;
    cli.output.warn(
      `${name} is quarantined. Once its files are as they should be: ${cli.commandLine('release', name)}`,
    );
  }
}

export function define(command: Command, cli: Cli): void {
  withFolderFlags(command)
    .argument('[names...]', 'installed skills (default: all)')
    .addHelpText('after', examples('verify', 'verify pdf --json', 'verify --dir vendor/skills'))
    .action(async (names: string[], flags: FolderFlags) => {
      const installer = await openInstalled(cli, flags);
      const { checked, problems: found } = await installer.verify(names);
      const missing = missingLock(installer);
      const problems = missing ? [toErrorInfo(missing)] : found;
      const ok = problems.length === 0;
      if (!ok) cli.exitCode = exitCodes.failed;

      // An execute bit is no part of the content that was trusted or approved.
      const changes = found.filter(({ code }) => code !== 'EXECUTE_BIT_CHANGED');
      const restore = `skillhelm install${changes.length > 0 ? ' --overwrite' : ''}`;
      const remedy = missing?.remedy ?? `To put the locked files back, run: ${restore}`;
      cli.output.result({ ok, checked, problems }, () =>
        ok
          ? `Verified ${count(checked.length, 'skill')} against the lock file.`
          : [...problems.map(({ message }) => oneLine(message)), remedy].join('\n'),
      );
      if (changes.length > 0) await quarantineChanged(cli, installer.dir, changes);
    });
}
