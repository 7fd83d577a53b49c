import { join, resolve } from 'node:path';
import { sha256 } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { createHostedRuns, parseStateDefinition, stateFileName, type StateDefinition } from '@skillhelm/state-journal';
import { Option, type Command } from 'commander';
import { examples, exitCodes, type Cli } from '../cli.ts';
import { withJournal } from '../runs/journal.ts';
import { generate, type GenerateFlags } from '../state/generate.ts';

const files = nodeFiles();

/** Warns, and answers true, if the file that a definition was generated from has changed or is gone. */
async function sourceHasDrifted(cli: Cli, { source }: Partial<StateDefinition> = {}): Promise<boolean> {
  if (!source) return false;
  const path = resolve((await cli.project()).folder, source.path);
  const isSame = (await files.stat(path))?.kind === 'file' && (await sha256(await files.read(path))) === source.digest;
  if (!isSame) cli.output.warn(`${source.path} has changed since this state skill was generated from it.`);
  return !isSame;
}

async function validate(cli: Cli, given: string, { strict }: { strict?: boolean }): Promise<void> {
  const path = (await files.stat(given))?.kind === 'folder' ? join(given, stateFileName) : given;
  const text = new TextDecoder().decode(await files.read(path));
  const definition = parseStateDefinition(text, (await cli.project()).limits.stateBytes);
  const sourceDrifted = await sourceHasDrifted(cli, definition);
  if (strict && sourceDrifted) cli.exitCode = exitCodes.failed;
  cli.output.result(
    { valid: true, name: definition.name, sourceDrifted },
    () => `${path} is a valid state definition.`,
  );
}

function show(cli: Cli, runId: string): Promise<void> {
  return withJournal(cli, async (journal) => {
    const context = await createHostedRuns(journal).context(runId);
    const sourceDrifted = await sourceHasDrifted(cli, (await journal.read(runId)).start.state);
    for (const name of context.drifted) cli.output.warn(`${name} has changed since this run activated it.`);
    const { status, revision, owner, state } = context;
    const heading = `Run ${runId} is ${status}, at revision ${revision}${owner === undefined ? '' : `, owned by ${owner}`}.`;
    cli.output.result(
      { ...context, sourceDrifted },
      () => `${heading}\n${JSON.stringify(state, undefined, 2) ?? 'It has no state.'}`,
    );
  });
}

export function define(command: Command, cli: Cli): void {
  command.addHelpText('after', examples('state generate skills/audit/SKILL.md --install', 'state show ID'));
  command
    .command('generate')
    .description('Turn a skill into a state skill, keeping its procedure. Nothing is run.')
    .argument('<path>', "a SKILL.md, or a skill's folder")
    .option('--name <name>', "the new skill's name (default: NAME-state)")
    .option('--install', 'write it to .agents/skills, in place of printing its definition')
    .addOption(
      new Option('--prepare', 'print the source, its hash and the schema for a proposal').conflicts([
        'proposal',
        'model',
        'install',
      ]),
    )
    .addOption(new Option('--proposal <file>', 'further fields, proposed by you or an agent').conflicts('model'))
    .option('--source-hash <hash>', 'the hash that --prepare printed')
    .option('--model <provider/id>', 'have this model propose further fields')
    .option('--base-url <url>', "the model's endpoint")
    .addHelpText(
      'after',
      examples(
        'state generate SKILL.md --prepare',
        'state generate SKILL.md --proposal p.json --source-hash H --install',
      ),
    )
    .action((path: string, flags: GenerateFlags) => generate(cli, path, flags));
  command
    .command('validate')
    .description('Check a state definition, and whether its source has changed.')
    .argument('<path>', `a ${stateFileName}, or the folder that holds one`)
    .option('--strict', 'fail if the source has changed')
    .addHelpText('after', examples('state validate .agents/skills/audit-state'))
    .action((path: string, flags: { strict?: boolean }) => validate(cli, path, flags));
  command
    .command('show')
    .description("Show a run's state, revision and owner.")
    .argument('<run-id>', 'the run')
    .addHelpText('after', examples('state show ID --json'))
    .action((runId: string) => show(cli, runId));
  command
    .command('handoff')
    .description('Give a run to another owner. Names coordinate; they do not authenticate.')
    .argument('<run-id>', 'the run')
    .requiredOption('--to <name>', 'the new owner')
    .option('--owner <name>', 'the present owner, if it has one')
    .option('--note <text>', 'for the new owner')
    .addHelpText('after', examples('state handoff ID --owner laptop --to server'))
    .action((runId: string, { to, owner, note }: { to: string; owner?: string; note?: string }) =>
      withJournal(cli, async (journal) => {
        const context = await createHostedRuns(journal).handOver({ runId, owner }, { owner: to, note });
        cli.output.result(context, () => `Run ${runId} belongs to ${to}, and is ${context.status}.`);
      }),
    );
}
