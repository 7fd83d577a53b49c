import { createInterface } from 'node:readline/promises';
import { sandboxChoices, type SandboxChoice } from '@skillhelm/runtime/node/project';
import { openEnvironments } from '@skillhelm/sandbox-node';
import { Option, type Command } from 'commander';
import { examples, exitCodes, type Cli } from '../cli.ts';
import { repeatable } from '../flags.ts';
import { openRuntime } from '../runs/runtime.ts';
import { table } from '../terminal.ts';

interface Options {
  with?: string[];
  sandbox?: SandboxChoice;
  yes?: true;
  dryRun?: true;
  remove?: true;
}

/** With nobody at a terminal, the command itself is the consent: what it installs runs only in the sandbox. */
async function agrees(): Promise<boolean> {
  if (!process.stdin.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question('Install these? [Y/n] ').catch(() => 'no');
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

async function prepare(cli: Cli, name: string, options: Options): Promise<void> {
  const runtime = await openRuntime(cli, { sandbox: options.sandbox }, { model: null, mcpServers: {} });
  try {
    const plan = await runtime.prepare(name, { with: options.with, dryRun: true });
    const { skill, packages, upToDate } = plan;
    if (packages.length > 0) cli.output.note(table(packages.map(({ registry, spec, from }) => [registry, spec, from])));
    const report = ({ installed, folders }: typeof plan, message: string): void =>
      cli.output.result({ skill, packages, installed, folders }, () => message);

    if (upToDate) {
      const none = `${skill} declares no packages. Add one with --with NAME.`;
      return report(plan, packages.length > 0 ? `${skill} is prepared already.` : none);
    }
    if (options.dryRun || !(options.yes || (await agrees()))) {
      if (!options.dryRun) cli.exitCode = exitCodes.failed;
      return report(plan, 'Nothing was installed.');
    }
    const onOutput = (text: string): void => cli.output.progress(text, 'dim');
    const done = await runtime.prepare(name, { with: options.with, signal: cli.interruption(), onOutput });
    return report(done, `Prepared ${skill}. Its scripts get these packages read-only.`);
  } finally {
    await runtime.close();
  }
}

export function define(command: Command, cli: Cli): void {
  command
    .argument('<skill>', "the skill's name")
    .option('--with <package>', 'add a Python package, npm:NAME, a .whl or a .tgz (repeatable)', repeatable)
    .addOption(new Option('--sandbox <tier>', 'the sandbox that will run the skill').choices(sandboxChoices))
    .option('-y, --yes', 'do not ask before installing')
    .option('--dry-run', 'only show the packages')
    .option('--remove', "delete the skill's packages, and forget what --with added")
    .addHelpText(
      'after',
      examples('prepare pdf', "prepare pdf --with pypdf --with 'pillow>=11'", 'prepare slides --with npm:pptxgenjs'),
    )
    .action(async (name: string, options: Options) => {
      if (!options.remove) return prepare(cli, name, options);
      const removed = await openEnvironments((await cli.project()).home).remove(name);
      cli.output.result({ skill: name, removed }, () => (removed ? 'Removed.' : `${name} was not prepared.`));
    });
}
