// The flags that shape a runtime, and the runtime that they give.
import { existsSync } from 'node:fs';
import { createRuntime, type NodeRuntime, type RunSettings, type RuntimeOptions } from '@skillhelm/runtime/node';
import { resolveSettings } from '@skillhelm/runtime/internal/node';
import type { Provenance } from '@skillhelm/runtime/node/journal';
import { reasoningChoices, sandboxChoices, type SandboxChoice } from '@skillhelm/runtime/node/project';
import { workspacePlace } from '@skillhelm/state-journal';
import { Option, type Command } from 'commander';
import { usageError, type Cli } from '../cli.ts';
import { positiveInteger, positiveNumber, repeatable } from '../flags.ts';
import { approvalGrants, askToAccept, placeGrants, settingGrants, withProvenance, type AcceptFlags } from './grants.ts';

export interface RuntimeFlags extends AcceptFlags {
  model?: string;
  baseUrl?: string;
  reasoning?: (typeof reasoningChoices)[number];
  maxSteps?: number;
  workspace?: string;
  sandbox?: SandboxChoice;
  image?: string;
  allowNet?: string[];
  allowPackages?: true;
  allowGit?: true;
  env?: string[];
  setEnv?: string[];
  embedder?: string;
  skipNeeds?: true;
  timeout?: number;
}

export function addModelFlags(command: Command): Command {
  return command
    .option(
      '--model <provider/id>',
      'a provider, such as openai, anthropic, google or ollama, and its id for the model',
    )
    .option('--base-url <url>', "the model's endpoint")
    .addOption(new Option('--reasoning <effort>', 'how hard the model thinks').choices(reasoningChoices))
    .option('--max-steps <count>', 'the most replies that the model may make (default: 100)', positiveInteger)
    .option('--embedder <name>', 'also find skills by meaning: local, local/MODEL or none');
}

export function addSandboxFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--sandbox <tier>', 'the sandbox (default: the strongest that starts)').choices(sandboxChoices),
    )
    .option('--image <name>', 'run scripts in a container of this image, which needs only a shell')
    .option('--allow-net <host[:port]>', 'a host that scripts may reach (repeatable)', repeatable)
    .option('--allow-packages', 'download Python and npm packages without asking')
    .option('--allow-git', "write Git's history in the workspace without asking")
    .option('--env <name>', 'a secret for the skills that mention it; its value is redacted (repeatable)', repeatable)
    .option('--set-env <name=value>', 'a plain variable for every script; it is not redacted (repeatable)', repeatable)
    .option('--skip-needs', 'start a script even if it lacks a program or a variable that its skill declares')
    .option('--timeout <seconds>', 'how long a script may take (default: 900)', positiveNumber);
}

export function addWorkspaceFlag(command: Command): Command {
  return command.option('--workspace <dir>', 'the working folder of scripts (default: a fresh one)');
}

function splitAssignment(text: string): [string, string] {
  const at = text.indexOf('=');
  if (at > 0) return [text.slice(0, at), text.slice(at + 1)];
  throw usageError('--set-env takes NAME=VALUE.', 'For a secret in your environment, use --env NAME.');
}

/** The flags on top of what a run recorded. */
function toSettings(flags: RuntimeFlags, recorded: RunSettings = {}): RunSettings {
  const { model = recorded.model, workspace = recorded.workspace, sandbox = recorded.sandbox } = flags;
  // Provider options need trust, so none are taken from a journal.
  const { providerOptions: _, ...modelSettings } = recorded.modelSettings ?? {};
  const sameProvider = model?.split('/')[0] === recorded.model?.split('/')[0];
  const plain = Object.fromEntries((flags.setEnv ?? []).map(splitAssignment));
  const stillPlain = Object.entries(recorded.setEnv ?? {}).filter(([name]) => !flags.env?.includes(name));
  return {
    model,
    baseUrl: flags.baseUrl ?? (sameProvider ? recorded.baseUrl : undefined),
    modelSettings: { ...modelSettings, ...(flags.reasoning && { reasoning: flags.reasoning }) },
    workspace,
    sandbox,
    image: flags.image ?? recorded.image,
    allowNet: [...(recorded.allowNet ?? []), ...(flags.allowNet ?? [])],
    repeatableNet: recorded.repeatableNet,
    allowPackages: flags.allowPackages ?? recorded.allowPackages,
    allowGit: flags.allowGit ?? recorded.allowGit,
    env: [...(recorded.env ?? []).filter((name) => !Object.hasOwn(plain, name)), ...(flags.env ?? [])],
    setEnv: { ...Object.fromEntries(stillPlain), ...plain },
    checkNeeds: flags.skipNeeds ? false : recorded.checkNeeds,
    limits: {
      ...recorded.limits,
      ...(flags.timeout && { scriptSeconds: flags.timeout }),
      ...(flags.maxSteps && { steps: flags.maxSteps }),
    },
  };
}

/** Opens a runtime, which the caller closes. `options` override the flags; `model: null` is for a command that needs no model. */
export async function openRuntime(cli: Cli, flags: RuntimeFlags, options: RuntimeOptions = {}): Promise<NodeRuntime> {
  const runtime = await createRuntime({
    project: await cli.project(),
    embedder: flags.embedder,
    onNotice: ({ message }) => cli.output.warn(message),
    ...toSettings(flags),
    ...options,
  });
  const skipped = runtime.catalog.diagnostics().filter(({ severity }) => severity === 'error').length;
  if (skipped > 0)
    cli.output.warn(`${skipped === 1 ? 'A skill' : `${skipped} skills`} did not load: see "skillhelm list".`);
  return runtime;
}

const recordedSettings = ({ run }: Provenance): RunSettings => run.start.settings ?? {};

/**
 * Asks before a run that is not the user's alone gets what the flags and the configuration would not give a new one.
 * Says whether it rests on its record.
 */
async function checkGrants(cli: Cli, provenance: Provenance, flags: RuntimeFlags): Promise<boolean> {
  if (provenance.isOwn) return true;
  const { run } = provenance;
  const recorded = recordedSettings(provenance);
  const project = await cli.project();
  const own = resolveSettings(toSettings(flags), project, true);
  const { roots } = await cli.project({ roots: recorded.roots });
  const wanted = resolveSettings(toSettings(flags, recorded), { ...project, roots }, true);
  const granted = new Set(settingGrants(own, own.limits));
  const ofRun = [...placeGrants(run), ...approvalGrants(run)];
  if ([...settingGrants(wanted, own.limits), ...ofRun].every((grant) => granted.has(grant))) return false;
  // All of it is shown, since what a flag replaces this time would count the next.
  const grants = [...settingGrants(recorded, project.limits), ...ofRun];
  await askToAccept(cli, provenance, { scope: 'all', grants, accept: flags.accept });
  return true;
}

/** A runtime with the model, roots and grants of an earlier run, if they are the user's. Flags go on top. */
export async function reopenRuntime(cli: Cli, runId: string, flags: RuntimeFlags = {}): Promise<NodeRuntime> {
  const [provenance, restsOnRecord] = await withProvenance(
    cli,
    runId,
    async (found) => [found, await checkGrants(cli, found, flags)] as const,
  );
  const recorded = recordedSettings(provenance);
  const asksNoModel = provenance.run.turn.kind === 'call' && flags.model === undefined;
  // The run has the instructions that it activated on record, so it can go on without their folder.
  const gone = recorded.roots?.filter((root) => !existsSync(root)) ?? [];
  if (gone.length > 0)
    cli.output.warn(`The run's skills were in ${gone.join(', ')}, which is gone. --root names another folder.`);
  return openRuntime(cli, flags, {
    project: await cli.project({ roots: recorded.roots?.filter((root) => !gone.includes(root)) }),
    ...toSettings(flags, recorded),
    ...(asksNoModel && { model: null }),
    ...(restsOnRecord && { settingsOf: runId }),
  });
}

/** Reopens a run's runtime for a command that works on its files, with no model, sandbox or MCP server. */
export async function reopenForFiles(cli: Cli, runId: string, { accept }: AcceptFlags = {}): Promise<NodeRuntime> {
  const recorded = await withProvenance(cli, runId, async (provenance) => {
    const { run, isOwnStart, isOwnPlace } = provenance;
    const { owner, folder } = workspacePlace(run);
    if (!isOwnPlace && (folder !== undefined || owner !== runId)) {
      await askToAccept(cli, provenance, { scope: 'place', grants: placeGrants(run), accept });
    }
    return isOwnStart ? recordedSettings(provenance) : {};
  });
  const project = await cli.project({ roots: recorded.roots?.filter((root) => existsSync(root)) });
  return openRuntime(cli, {}, { project, ...toSettings({}, recorded), model: null, sandbox: 'inline', mcpServers: {} });
}

export function requireModel({ settings }: NodeRuntime): void {
  if (settings.model !== undefined) return;
  throw usageError(
    'No model is set.',
    'Pass --model PROVIDER/ID, or set SKILLHELM_MODEL. "skillhelm demo" needs none.',
  );
}
