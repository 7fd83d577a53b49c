// The side of `run`, `resume` and `reconcile` that leaves the work to Temporal's workers.
import { isSkillhelmError, toErrorInfo, type JsonObject } from '@skillhelm/core';
import type { Provenance } from '@skillhelm/runtime/node/journal';
import type { RunResult } from '@skillhelm/state-journal';
import {
  createTemporalRuns,
  temporalPlaceOf,
  type JournalledAgent,
  type TemporalOptions,
  type TemporalPlace,
  type TemporalRuns,
} from '@skillhelm/temporal';
import { Option, type Command } from 'commander';
import { usageError, type Cli } from '../cli.ts';
import { askToAccept, placeGrants, withProvenance, type AcceptFlags } from './grants.ts';
import { cancelOnCtrlC, prompterFor, reportRun } from './report.ts';
import type { RuntimeFlags } from './runtime.ts';
import { showSteps } from './steps.ts';

export interface TemporalFlags {
  temporal?: string;
  temporalNamespace?: string;
  taskQueue?: string;
  detach?: true;
}

/** What a run may do is the worker's to say. */
const workerFlags = [
  'sandbox',
  'image',
  'allowNet',
  'allowPackages',
  'allowGit',
  'env',
  'setEnv',
  'skipNeeds',
  'timeout',
  'maxSteps',
  'reasoning',
  'workspace',
] as const;

export function addQueueFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--temporal-namespace <name>', "Temporal's namespace (default: default)").env('TEMPORAL_NAMESPACE'),
    )
    .option('--task-queue <name>', "Temporal's task queue (default: skillhelm, with the journal's namespace)");
}

export function addRemoteFlags(
  command: Command,
  temporal = "Temporal's address, if it has moved since the run was submitted",
): Command {
  return command
    .option('--temporal <address>', temporal)
    .option('--detach', 'on Temporal, leave the run to the workers and do not wait for it');
}

/** Reads Temporal's credentials from the variables that its own tools use. */
export function temporalCredentials(): TemporalOptions['credentials'] {
  const { TEMPORAL_API_KEY, TEMPORAL_TLS } = process.env;
  return { apiKey: TEMPORAL_API_KEY || undefined, tls: TEMPORAL_TLS ? /^(true|1)$/i.test(TEMPORAL_TLS) : undefined };
}

function refuseFlags(flags: RuntimeFlags, names: readonly (keyof RuntimeFlags)[]): void {
  const name = names.find((candidate) => flags[candidate] !== undefined);
  if (name === undefined) return;
  const flag = `--${name.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  const remedy = name === 'workspace' ? 'Attach files with --file.' : 'Pass it to "skillhelm worker".';
  throw usageError(`${flag} does not apply to a run on Temporal.`, remedy);
}

function refuseWithoutTemporal({ detach, taskQueue }: TemporalFlags): undefined {
  if (!detach && taskQueue === undefined) return undefined;
  throw usageError('--detach and --task-queue are for runs on Temporal.', 'Start the run with --temporal ADDRESS.');
}

/** The Temporal that a new run is submitted to, unless it runs in this process. */
export function placeForNewRun(flags: TemporalFlags & RuntimeFlags): TemporalPlace | undefined {
  if (flags.temporal === undefined) return refuseWithoutTemporal(flags);
  refuseFlags(flags, workerFlags);
  return { address: flags.temporal, namespace: flags.temporalNamespace, taskQueue: flags.taskQueue };
}

/** The model settings for a worker that has none. The name and the URL are checked here; the API key is the worker's. */
export async function modelForWorkers({ model, baseUrl }: RuntimeFlags): Promise<JsonObject> {
  if (model === undefined) {
    refuseFlags({ baseUrl }, ['baseUrl']);
    return {};
  }
  const { openModel } = await import('@skillhelm/models/providers');
  const opened = await openModel(model, { baseUrl, apiKey: 'never-sent' });
  // A provider's default is left out, since the worker may have another.
  return { model, ...(baseUrl && opened.baseUrl && { baseUrl: opened.baseUrl }) };
}

/** The key goes only to an address that the user named: by the flag, in `TEMPORAL_ADDRESS`, or for this run. */
async function grantedPlace(
  cli: Cli,
  provenance: Provenance,
  { temporal, accept }: Pick<TemporalFlags, 'temporal'> & AcceptFlags,
): Promise<TemporalPlace | undefined> {
  const recorded = temporalPlaceOf(provenance.run);
  if (!recorded) return undefined;
  const { namespace, taskQueue } = recorded;
  const address = temporal ?? recorded.address;
  if (temporal === undefined && address !== process.env.TEMPORAL_ADDRESS && !provenance.isOwnPlace) {
    await askToAccept(cli, provenance, { scope: 'place', grants: placeGrants(provenance.run), accept });
  }
  return { address, namespace, taskQueue };
}

/** The Temporal that an earlier run was submitted to, if any. */
export async function placeOfRun(
  cli: Cli,
  runId: string,
  flags: TemporalFlags & RuntimeFlags,
): Promise<TemporalPlace | undefined> {
  const place = await withProvenance(cli, runId, (provenance) => {
    if (temporalPlaceOf(provenance.run)) refuseFlags(flags, [...workerFlags, 'model', 'baseUrl']);
    return grantedPlace(cli, provenance, flags);
  });
  if (place) return place;
  if (flags.temporal === undefined) return refuseWithoutTemporal(flags);
  throw usageError(`Run ${runId} was not started on Temporal.`, 'Leave out --temporal.');
}

/** Shows the run's steps and, in a terminal, asks its questions. Ctrl-C cancels it, as it does any run. */
async function watch(cli: Cli, runs: TemporalRuns, first: RunResult, owner: string | undefined): Promise<RunResult> {
  const { runId } = first;
  const signal = cancelOnCtrlC(cli);
  const prompter = prompterFor(cli);
  const watching = { signal, onEvent: showSteps(cli.output), onDelay: (message: string) => cli.output.warn(message) };
  try {
    for (let after = first.revision, problem: string | undefined; ;) {
      const result = await runs.wait(runId, { ...watching, after });
      const { question } = result;
      const answer = question && (await prompter?.ask(question, { signal, problem }));
      if (!question || answer === undefined) return result;
      after = result.revision;
      problem = await runs.resume(runId, { answer, questionId: question.id, owner }).then(
        () => undefined,
        (error: unknown) => (isSkillhelmError(error, 'INVALID_ANSWER') ? error.message : Promise.reject(error)),
      );
    }
  } catch (error) {
    if (!signal.aborted) throw error;
    return runs.cancel(runId);
  }
}

/** Makes a request of the workers, and reports on the run as `run` does. */
export async function onWorkers(
  cli: Cli,
  place: TemporalPlace,
  flags: TemporalFlags & RuntimeFlags & { owner?: string },
  request: (runs: TemporalRuns) => Promise<RunResult>,
): Promise<void> {
  // Loaded here, since `cancel` shares this file and needs no runtime.
  const { openRuntime } = await import('./runtime.ts');
  // This process asks no model, so it needs no key.
  await using runtime = await openRuntime(cli, flags, { model: null });
  await using runs = await createTemporalRuns({ ...place, runtime, credentials: temporalCredentials() });
  const result = await request(runs);
  if (flags.detach) {
    cli.output.result(result, () => result.runId);
    return cli.output.note(`Follow it with: ${cli.commandLine('resume', result.runId)}`, 'dim');
  }
  cli.output.note(`Run ${result.runId}`, 'dim');
  await reportRun(cli, runtime, await watch(cli, runs, result, flags.owner));
}

/** Ends a cancelled run's workflow. An unreachable Temporal is only a warning, since the run is already cancelled. */
export async function endWorkflow(
  cli: Cli,
  runtime: JournalledAgent,
  runId: string,
  flags: Pick<TemporalFlags, 'temporal'> & AcceptFlags,
): Promise<void> {
  const place = await withProvenance(cli, runId, (provenance) => grantedPlace(cli, provenance, flags)).catch(
    (error: unknown) => {
      cli.output.note(`Run ${runId} has ended, but its workflow was not told.`);
      throw error;
    },
  );
  if (!place) return;
  try {
    const credentials = temporalCredentials();
    await using runs = await createTemporalRuns({ ...place, runtime, credentials });
    await runs.cancel(runId);
  } catch (error) {
    cli.output.warn(`${toErrorInfo(error).message} The run's workflow will end by itself within a day.`);
  }
}
