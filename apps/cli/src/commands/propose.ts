import { resolve, sep } from 'node:path';
import { nodeFiles } from '@skillhelm/core/node';
import { createGovernance, versionLabel, type Governance } from '@skillhelm/governance';
import { Option, type Command } from 'commander';
import { examples, usageError, type Cli } from '../cli.ts';
import { actor, openGovernance, renderFindings, withActor } from '../governing/common.ts';
import { addModelFlags, openRuntime, requireModel, type RuntimeFlags } from '../runs/runtime.ts';

interface Flags extends RuntimeFlags {
  fromRun?: string;
  from?: string;
  name?: string;
  by?: string;
}

async function show(cli: Cli, governance: Governance, name: string): Promise<void> {
  const { candidate, validation, findings, obstacles } = await governance.review(name);
  cli.output.result({ candidate, validation, findings, obstacles }, () =>
    [
      `Proposed ${versionLabel(candidate)}: ${candidate.summary.description}`,
      renderFindings(findings),
      ...obstacles.map(({ message, remedy }) => `${message} ${remedy}`),
      `Nothing can use it before it is approved. Next: ${cli.commandLine('review', name)}`,
    ].join('\n'),
  );
}

async function propose(cli: Cli, description: string | undefined, flags: Flags): Promise<void> {
  if (flags.from !== undefined) {
    const governance = await openGovernance(cli);
    const folder = {
      files: nodeFiles(),
      path: resolve(flags.from)
        .replaceAll(sep, '/')
        .replace(/\/SKILL\.md$/, ''),
    };
    const source = description === undefined ? undefined : { description };
    return show(cli, governance, (await governance.submit(folder, { by: actor(flags), source })).name);
  }
  if (description === undefined && flags.fromRun === undefined) {
    throw usageError('There is nothing to draft a skill from.', 'Give a description, --from-run ID or --from DIR.');
  }
  await using runtime = await openRuntime(cli, flags);
  requireModel(runtime);
  const governance = createGovernance(runtime);
  cli.output.note(`Drafting with ${runtime.settings.model}…`, 'dim');
  const request = { description, runId: flags.fromRun, name: flags.name, by: actor(flags), signal: cli.interruption() };
  await show(cli, governance, (await governance.propose(request)).name);
}

export function define(command: Command, cli: Cli): void {
  withActor(addModelFlags(command))
    .argument('[description]', 'what the skill is for')
    .option('--from-run <run-id>', 'capture the method of a completed run')
    .addOption(new Option('--from <dir>', "submit this skill's folder, without a model").conflicts(['fromRun', 'name']))
    .option('--name <name>', "the skill's name; that of an existing skill has it revised")
    .addHelpText(
      'after',
      examples(
        'propose "Write release notes from a git log" --model ollama/qwen3',
        'propose --from-run RUN_ID --name sales-report',
        'propose --from ./drafts/sales-report',
      ),
    )
    .action((description: string | undefined, flags: Flags) => propose(cli, description, flags));
}
