import { toMermaid, type DependencyGraph } from '@skillhelm/governance';
import type { Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { openGovernance } from '../governing/common.ts';
import { oneLine, table } from '../terminal.ts';

function render({ skills, order, cycles }: DependencyGraph): string {
  const byName = new Map(skills.map((skill) => [skill.name, skill]));
  const rows = order.flatMap((name) => {
    const { dependencies = [], dependents = [], missing = [] } = byName.get(name) ?? {};
    const needs = [...dependencies, ...missing.map((absent) => `${absent} (missing)`)];
    return needs.length + dependents.length > 0 ? [[name, needs.join(', '), dependents.join(', ')]] : [];
  });
  if (rows.length === 0) return 'No skill depends on another.';
  return [
    table([['Skill', 'Needs', 'Needed by'], ...rows]),
    ...cycles.map((cycle) => oneLine(`Cycle: ${cycle.join(', ')}`)),
  ].join('\n');
}

export function define(command: Command, cli: Cli): void {
  command
    .option('--mermaid', 'print a Mermaid flowchart')
    .addHelpText('after', examples('graph', 'graph --mermaid', 'graph --json'))
    .action(async ({ mermaid }: { mermaid?: boolean }) => {
      const graph = await (await openGovernance(cli)).graph();
      const chart = mermaid ? toMermaid(graph) : undefined;
      cli.output.result({ ...graph, mermaid: chart }, () => chart ?? render(graph));
    });
}
