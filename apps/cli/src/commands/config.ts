import { configSchema, type Project } from '@skillhelm/runtime/node/project';
import type { Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { withoutPassword } from '../passwords.ts';
import { table } from '../terminal.ts';

function show(cli: Cli, project: Project): void {
  const { folder, roots, home, stateFolder, limits } = project;
  const configFile = project.configDigest ? project.configPath : null;
  // Names alone, since the settings of an MCP server may hold a key.
  const inForce = Object.keys(project.config);
  const needTrust = Object.keys(project.untrustedConfig);
  const journal = project.journal && withoutPassword(project.journal);
  const { namespace } = project;
  cli.output.result(
    { journal, namespace, folder, configFile, inForce, needTrust, roots, home, stateFolder, limits },
    () =>
      table(
        [
          ['Project', folder],
          ['Configuration', configFile ?? 'none'],
          ...(inForce.length > 0 ? [['Settings in force', inForce.join(', ')]] : []),
          ...(needTrust.length > 0 ? [['Ignored until trusted', needTrust.join(', ')]] : []),
          ...(roots.length > 0 ? roots : ['none']).map((root, index) => [index === 0 ? 'Roots' : '', root]),
          ...(journal
            ? [
                ['Journal', journal],
                ['Caches', home],
              ]
            : [['Journal and caches', home]]),
          ...(namespace ? [['Namespace', namespace]] : []),
          ['Grants', stateFolder],
        ],
        Infinity,
      ),
  );
}

export function define(command: Command, cli: Cli): void {
  command
    .option('--schema', 'print the JSON Schema of skillhelm.config.json')
    .addHelpText('after', examples('config', 'config --schema'))
    .action(async ({ schema }: { schema?: true }) => {
      if (schema) cli.output.result(configSchema, () => JSON.stringify(configSchema, undefined, 2));
      else show(cli, await cli.project());
    });
}
