// The flags that shape a runtime, and the runtime that they give.
import { existsSync } from 'node:fs';
import { createRuntime, type NodeRuntime, type RunSettings, type RuntimeOptions } from '@skillhelm/runtime/node';
import { sandboxChoices, type SandboxChoice } from '@skillhelm/runtime/internal/node/project';
import { Option, type Command } from 'commander';
import { usageError, type Cli } from '../cli.ts';
import { positiveInteger, positiveNumber, repeatable } from '../flags.ts';
import { withJournal } from './journal.ts';

export interface RuntimeFlags {
  model?: string;
  baseUrl?: string;
  maxSteps?: number;
  workspace?: string;
  sandbox?: SandboxChoice;
  allowNet?: string[];
  allowPackages?: true;
  allowGit?: true;
  env?: string[];
  skipNeeds?: true;
  timeout?: number;
}

export function addModelFlags(command: Command): Command {
  return command
    .option('--model <provider/id>', 'openai, anthropic, google, ollama or openai-compatible, and its id for the model')
    .option('--base-url <url>', "the model's endpoint")
    .option('--max-steps <count>', 'the most replies that the model may make (default: 100)', positiveInteger);
}

export function addSandboxFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--sandbox <tier>', 'the sandbox (default: the strongest that starts)').choices(sandboxChoices),
    )
    .option('--allow-net <host[:port]>', 'a host that scripts may reach (repeatable)', repeatable)
    .option('--allow-packages', 'download Python and npm packages without asking')
    .option('--allow-git', "write Git's history in the workspace without asking")
    .option('--env <name>', 'a variable that scripts get, and whose value is redacted (repeatable)', repeatable)
    .option('--skip-needs', 'start a script even if it lacks a program or a variable that its skill declares')
    .option('--timeout <seconds>', 'how long a script may take (default: 900)', positiveNumber);
}

export function addWorkspaceFlag(command: Command): Command {
  return command.option('--workspace <dir>', 'the working folder of scripts (default: a fresh one)');
}

/** The flags on top of what a run recorded. */
function toSettings(flags: RuntimeFlags, recorded: RunSettings = {}): RunSettings {
  const { model = recorded.model, workspace = recorded.workspace, sandbox = recorded.sandbox } = flags;
  const sameProvider = model?.split('/')[0] === recorded.model?.split('/')[0];
  return {
    model,
    baseUrl: flags.baseUrl ?? (sameProvider ? recorded.baseUrl : undefined),
    modelSettings: recorded.modelSettings,
    workspace,
    sandbox,
    allowNet: [...(recorded.allowNet ?? []), ...(flags.allowNet ?? [])],
    repeatableNet: recorded.repeatableNet,
    allowPackages: flags.allowPackages ?? recorded.allowPackages,
    allowGit: flags.allowGit ?? recorded.allowGit,
    env: [...(recorded.env ?? []), ...(flags.env ?? [])],
    checkNeeds: flags.skipNeeds ? false : recorded.checkNeeds,
    limits: {
      ...recorded.limits,
      ...(flags.timeout && { scriptSeconds: flags.timeout }),
      ...(flags.maxSteps && { steps: flags.maxSteps }),
    },
  };
}

/** Close it afterwards. `options` go on top of the flags; `model: null` is for a command that asks no model. */
export async function openRuntime(cli: Cli, flags: RuntimeFlags, options: RuntimeOptions = {}): Promise<NodeRuntime> {
  const runtime = await createRuntime({
    project: await cli.project(),
    onNotice: ({ message }) => cli.output.warn(message),
    ...toSettings(flags),
    ...options,
  });
  const skipped = runtime.catalog.diagnostics().filter(({ severity }) => severity === 'error').length;
  if (skipped > 0)
    cli.output.warn(`${skipped === 1 ? 'A skill' : `${skipped} skills`} did not load: see "skillhelm list".`);
  return runtime;
}

/** A runtime with the model, roots and grants of an earlier run. Flags that are given go on top. */
export async function reopenRuntime(
  cli: Cli,
  runId: string,
  flags: RuntimeFlags = {},
  options: RuntimeOptions = {},
): Promise<NodeRuntime> {
  const run = await withJournal(cli, (journal) => journal.read(runId));
  const recorded = (run.start.settings ?? {}) as RunSettings;
  const asksNoModel = run.turn.kind === 'call' && flags.model === undefined;
  // The run has the instructions that it activated on record, so it can go on without their folder.
  const gone = recorded.roots?.filter((root) => !existsSync(root)) ?? [];
  if (gone.length > 0)
    cli.output.warn(`The run's skills were in ${gone.join(', ')}, which is gone. --root names another folder.`);
  return openRuntime(cli, flags, {
    project: await cli.project({ roots: recorded.roots?.filter((root) => !gone.includes(root)) }),
    ...toSettings(flags, recorded),
    ...(asksNoModel && { model: null }),
    ...options,
  });
}

export function requireModel({ settings }: NodeRuntime): void {
  if (settings.model !== undefined) return;
  throw usageError(
    'No model is set.',
    'Pass --model PROVIDER/ID, or set SKILLHELM_MODEL. "skillhelm demo" needs none.',
  );
}
