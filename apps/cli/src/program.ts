import { readFileSync } from 'node:fs';
import { Command, Help } from 'commander';
import { examples, type Cli } from './cli.ts';
import { commands } from './commands/index.ts';
import { repeatable } from './flags.ts';
import { overview } from './help.ts';

function version(): string {
  return (JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')) as { version: string }).version;
}

function withSharedFlags(program: Command): Command {
  return program
    .option('--root <dir>', 'a folder of skills, in place of the default roots (repeatable)', repeatable)
    .option('--home <dir>', "where the journal and caches go (default: the project's state folder)")
    .option('--journal <url>', 'a postgres:// URL, in place of the SQLite journal (or SKILLHELM_JOURNAL)')
    .option('--namespace <name>', "keeps one tenant's runs apart in the journal (or SKILLHELM_NAMESPACE)")
    .option('--json', 'print exactly one JSON value on standard output')
    .configureOutput({ outputError() {} })
    .exitOverride();
}

/**
 * Lists every command, and loads the one that `args` name. That is done before the parse and not in a hook of it,
 * since Commander has by then settled the defaults, such as `true` for a lone `--no-x`.
 */
export async function defineProgram(program: Command, cli: Cli, args: readonly string[]): Promise<void> {
  withSharedFlags(program)
    .description('Runs Agent Skills: finds them, lets a model follow them, sandboxes their scripts, records each step.')
    .helpCommand(false)
    .configureHelp({
      showGlobalOptions: true,
      formatHelp: (command, helper) =>
        command.parent
          ? Help.prototype.formatHelp.call(helper, command, helper)
          : overview(command, helper, args.includes('--all')),
    })
    .configureOutput({ writeOut: (text) => cli.output.result({ text: text.trimEnd() }, () => text) })
    .addHelpText('after', examples('demo', 'add anthropics/skills@pdf', 'run --help'));

  // A lenient look, so that the parse itself reports a shared flag whose value is missing.
  const [chosen] = withSharedFlags(new Command()).parseOptions([...args, '']).operands;
  // The program's options are recognised anywhere, and a command may have a --version of its own.
  if (!chosen) program.version(version());
  for (const [name, summary, load] of commands) {
    const command = program.command(name).summary(summary).description(`${summary}.`);
    if (name === chosen) (await load()).define(command, cli);
  }
}
