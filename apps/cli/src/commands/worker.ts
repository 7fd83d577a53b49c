import type { Agent, Listener } from '@skillhelm/agent-loop';
import { isSkillhelmError, SkillhelmError } from '@skillhelm/core';
import type { NodeRuntime, RunSettings } from '@skillhelm/runtime/node';
import { startWorker } from '@skillhelm/temporal';
import { Option, type Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { positiveInteger } from '../flags.ts';
import { addModelFlags, addSandboxFlags, openRuntime, type RuntimeFlags } from '../runs/runtime.ts';
import { addQueueFlags, temporalCredentials, type TemporalFlags } from '../runs/temporal.ts';

interface Flags extends RuntimeFlags, TemporalFlags {
  temporal: string;
  slots?: number;
}

function logRuns({ output }: Cli): Listener {
  return (event, { status }) => event.type === 'run.released' && output.note(`${event.runId} ${status}`, 'dim');
}

function endpointRefused(model: string): SkillhelmError {
  return new SkillhelmError('ENDPOINT_REFUSED', `The run names a base URL that is not the worker's for ${model}.`, {
    remedy: 'Start the workers with that --base-url and resume the run, or submit a new one with theirs.',
  });
}

/** A worker with no model of its own uses the one that each run names. All else stays the worker's. */
function agentPicker(runtime: NodeRuntime): (recorded: RunSettings) => Promise<Agent> {
  // A model remembers what its server has refused.
  const agents = new Map<string, Awaited<ReturnType<NodeRuntime['withModel']>>>();
  /** The run fails with the error, and can be resumed once it is fixed. */
  const failing = (error: unknown): Promise<Agent> => runtime.withModel(() => Promise.reject(error));

  return async ({ model, baseUrl }) => {
    if (runtime.model || model === undefined) return runtime;
    try {
      const agent = agents.get(model) ?? (await runtime.withModel(model));
      agents.set(model, agent);
      // The worker's settings alone say where its keys go. A run's base URL is only compared with theirs.
      if (baseUrl === undefined || baseUrl === agent.settings.baseUrl) return agent;
    } catch (error) {
      if (!isSkillhelmError(error)) throw error;
      // The submitter has checked the name, so what the worker lacks is an endpoint.
      if (baseUrl === undefined || error.code !== 'INVALID_OPTION') return failing(error);
    }
    return failing(endpointRefused(model));
  };
}

async function work(cli: Cli, flags: Flags): Promise<void> {
  const { output } = cli;
  const interruption = cli.interruption();
  await using runtime = await openRuntime(cli, flags, { listeners: [logRuns(cli)] });
  if (runtime.project.journal === undefined) {
    output.warn('The journal is a SQLite file, which only this machine can share. --journal names a PostgreSQL one.');
  }

  const worker = await startWorker({
    runtime,
    agentFor: agentPicker(runtime),
    address: flags.temporal,
    namespace: flags.temporalNamespace,
    taskQueue: flags.taskQueue,
    slots: flags.slots,
    credentials: temporalCredentials(),
    onWarning: (message) => output.warn(message),
  });
  function drain(): void {
    output.note('Draining: each run is handed on after its present step. A second signal ends the worker at once.');
    // Awaiting `stopped` reports a failure.
    worker.drain().catch(() => {});
  }
  const { address, namespace, taskQueue } = worker;
  output.note(`Working on the task queue ${taskQueue} at ${address}.`);
  if (interruption.aborted) drain();
  else interruption.addEventListener('abort', drain);

  await worker.stopped;
  output.result({ drained: true, address, namespace, taskQueue });
}

export function define(command: Command, cli: Cli): void {
  addSandboxFlags(addModelFlags(addQueueFlags(command)))
    .description('Execute the runs that are submitted to Temporal, until SIGTERM or Ctrl-C drains the worker.')
    .addOption(new Option('--temporal <address>', "Temporal's HOST:PORT").env('TEMPORAL_ADDRESS').makeOptionMandatory())
    .option('--slots <count>', 'how many runs it works on at once (default: 10)', positiveInteger)
    .addHelpText(
      'after',
      examples('worker --temporal localhost:7233 --journal postgres://app@localhost/skillhelm --model ollama/qwen3'),
    )
    .action((flags: Flags) => work(cli, flags));
}
