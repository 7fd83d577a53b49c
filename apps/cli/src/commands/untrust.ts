import { nodeFiles } from '@skillhelm/core/node';
import { openTrustStore, type TrustSubject } from '@skillhelm/runtime';
import type { Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { oneLine } from '../terminal.ts';

export function define(command: Command, cli: Cli): void {
  command
    .argument('[skills...]', "the skills to stop trusting; with none, the project's configuration")
    .option('--config', "stop trusting the project's configuration as well")
    .option('--permission <name...>', 'ask again for what was always allowed, named as in trust --list')
    .option('--all', 'take away every grant of this project')
    .addHelpText(
      'after',
      examples('untrust', 'untrust release-notes', 'untrust --permission packages', 'untrust --all'),
    )
    .action(async (skills: string[], flags: { config?: true; permission?: string[]; all?: true }) => {
      const { permission: permissions = [], all } = flags;
      const config = flags.config ?? skills.length + permissions.length === 0;
      const { stateFolder, namespace, configPath } = await cli.project();
      const store = openTrustStore({ files: nodeFiles(), path: stateFolder, namespace });
      const named: TrustSubject[] = skills.map((name) => ({ kind: 'skill', name }));
      for (const name of permissions) named.push({ kind: 'permission', name });
      if (config) named.push({ kind: 'configuration', name: configPath });

      const revoked: TrustSubject[] = [];
      for (const subject of all ? await store.list() : named) {
        const grant = await store.revoke(subject);
        if (grant) revoked.push(grant);
        else cli.output.warn(`${subject.name} was not trusted. See: skillhelm trust --list`);
      }
      cli.output.result({ revoked }, () => revoked.map(({ name }) => `No longer trusted: ${oneLine(name)}`).join('\n'));
    });
}
