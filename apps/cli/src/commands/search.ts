import type { Command } from 'commander';
import { noteNoSkills, projectCatalog } from '../catalog.ts';
import { examples, type Cli } from '../cli.ts';
import { positiveInteger } from '../flags.ts';
import { table } from '../terminal.ts';

export function define(command: Command, cli: Cli): void {
  command
    .argument('<query...>', 'a task, in your own words')
    .option('--limit <count>', 'the most results', positiveInteger, 10)
    .option('--bodies', 'also search the instructions')
    .addHelpText(
      'after',
      examples('search merge two PDFs', 'search "chart of sales" --limit 3 --json', 'search pdfplumber --bodies'),
    )
    .action(async (words: string[], { limit, bodies }: { limit: number; bodies?: boolean }) => {
      const catalog = await projectCatalog(cli, { search: { bodies } });
      const results = await catalog.search(words.join(' '), { limit });
      cli.output.result({ results }, () =>
        table(results.map(({ name, score, description }) => [name, score.toFixed(1), description])),
      );
      if (catalog.list().length === 0) await noteNoSkills(cli);
      else if (results.length === 0) cli.output.note('No skill matches.');
    });
}
