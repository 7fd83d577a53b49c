import type { Command } from 'commander';
import { noteNoSkills, printDiagnostic, projectCatalog } from '../catalog.ts';
import { examples, type Cli } from '../cli.ts';
import { positiveInteger } from '../flags.ts';
import { table } from '../terminal.ts';

interface Flags {
  limit: number;
  bodies?: boolean;
  embedder?: string;
}

export function define(command: Command, cli: Cli): void {
  command
    .argument('<query...>', 'a task, in your own words')
    .option('--limit <count>', 'the most results', positiveInteger, 10)
    .option('--bodies', 'also search the instructions (the default)')
    .option('--no-bodies', 'search only names and descriptions')
    .option('--embedder <name>', 'also match by meaning: local, local/MODEL or none')
    .addHelpText(
      'after',
      examples(
        'search merge two PDFs',
        'search "chart of sales" --limit 3 --json',
        'search find a job --embedder local',
      ),
    )
    .action(async (words: string[], { limit, bodies, embedder }: Flags) => {
      const { config, untrustedConfig, configPath } = await cli.project();
      if (untrustedConfig.search) {
        cli.output.warn(
          `Ignoring search in ${configPath}. To use it, read the file and run "skillhelm trust --config".`,
        );
      }
      const catalog = await projectCatalog(cli, {
        search: { bodies: bodies ?? config.search?.bodies },
        embedder: embedder ?? config.search?.embedder,
        onError(diagnostic) {
          if (diagnostic.code === 'EMBEDDER_FAILED') printDiagnostic(cli, { ...diagnostic, severity: 'warning' });
        },
      });
      const results = await catalog.search(words.join(' '), { limit });
      cli.output.result({ results }, () =>
        table(results.map(({ name, score, description }) => [name, score.toFixed(1), description])),
      );
      if (catalog.list().length === 0) await noteNoSkills(cli);
      else if (results.length === 0) cli.output.note('No skill matches.');
    });
}
