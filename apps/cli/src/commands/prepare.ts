import { resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { openEnvironments } from '@skillhelm/sandbox-node';
import type { Command } from 'commander';
import { projectCatalog } from '../catalog.ts';
import { examples, exitCodes, type Cli } from '../cli.ts';
import { repeatable } from '../flags.ts';
import { table } from '../terminal.ts';

interface Options {
  with?: string[];
  yes?: true;
  dryRun?: true;
  remove?: true;
}

/** With nobody at a terminal, the command itself is the consent: it runs none of what it installs. */
async function agrees(): Promise<boolean> {
  if (!process.stdin.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question('Install these? [Y/n] ').catch(() => 'no');
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

async function prepare(cli: Cli, name: string, options: Options): Promise<void> {
  const environments = openEnvironments((await cli.project()).home);
  const skill = await (await projectCatalog(cli)).open(name);
  const extras = options.with?.map((extra) => (/\.(whl|tgz)$/.test(extra) ? resolve(extra) : extra));
  const plan = await environments.plan(skill, { extras });
  const packages = plan.packages.map(({ registry, spec, from }) => ({ registry, spec, from }));
  if (packages.length > 0) cli.output.note(table(packages.map(({ registry, spec, from }) => [registry, spec, from])));

  async function report(installed: boolean, message: string): Promise<void> {
    const folder = await environments.find(skill.name);
    cli.output.result({ skill: skill.name, packages, installed, folder }, () => message);
  }

  if (plan.upToDate) {
    const none = `${skill.name} declares no packages. Add one with --with NAME.`;
    return report(false, packages.length > 0 ? `${skill.name} is prepared already.` : none);
  }
  if (options.dryRun || !(options.yes || (await agrees()))) {
    if (!options.dryRun) cli.exitCode = exitCodes.failed;
    return report(false, 'Nothing was installed.');
  }
  await plan.install({ signal: cli.interruption(), onOutput: (text) => cli.output.progress(text, 'dim') });
  return report(true, `Prepared ${skill.name}. Its scripts get these packages read-only.`);
}

export function define(command: Command, cli: Cli): void {
  command
    .argument('<skill>', "the skill's name")
    .option('--with <package>', 'add a Python package, npm:NAME, a .whl or a .tgz (repeatable)', repeatable)
    .option('-y, --yes', 'do not ask before installing')
    .option('--dry-run', 'only show the packages')
    .option('--remove', "delete the skill's environment, and forget what --with added")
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
