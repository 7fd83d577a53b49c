import type { Command, Help } from 'commander';
import { commandGroups, firstCommands } from './commands/index.ts';

/** What `skillhelm --help` prints: a new user's commands, then the others by name alone, unless `all` are wanted. */
export function overview(program: Command, helper: Help, all: boolean): string {
  function section(heading: string, rows: (readonly [string, string, ...unknown[]])[]): string {
    const width = Math.max(...rows.map(([term]) => term.length));
    return [`${heading}:`, ...rows.map(([term, text]) => helper.formatItem(term, width, text, helper))].join('\n');
  }
  const groups = Object.entries(commandGroups);
  const others = all
    ? groups.map(([heading, entries]) => section(heading, entries))
    : [
        section(
          'More commands (--help --all says what each does)',
          groups.map(([heading, entries]) => [heading, entries.map(([name]) => name).join(', ')]),
        ),
      ];
  const sections = [
    `Usage: ${helper.commandUsage(program)}`,
    helper.boxWrap(program.description(), helper.helpWidth ?? 80),
    section('Start here', firstCommands),
    ...others,
    section(
      'Options',
      helper.visibleOptions(program).map((option) => [option.flags, option.description]),
    ),
  ];
  return `${sections.join('\n\n')}\n`;
}
