import { text } from 'node:stream/consumers';
import type { Json } from '@skillhelm/core';
import type { Command } from 'commander';
import { examples, usageError, type Cli } from '../cli.ts';
import { readAttachment, readJsonObject } from '../files.ts';
import { jsonValue, repeatable } from '../flags.ts';
import { reportRun, watched } from '../runs/report.ts';
import {
  addModelFlags,
  addSandboxFlags,
  addWorkspaceFlag,
  openRuntime,
  requireModel,
  type RuntimeFlags,
} from '../runs/runtime.ts';
import {
  addQueueFlags,
  addRemoteFlags,
  modelForWorkers,
  onWorkers,
  placeForNewRun,
  type TemporalFlags,
} from '../runs/temporal.ts';

interface Flags extends RuntimeFlags, TemporalFlags {
  file?: string[];
  input?: Json;
  outputSchema?: string;
  runId?: string;
}

async function readPrompt(argument: string, input: Json | undefined): Promise<string> {
  const prompt = (argument === '-' ? await text(process.stdin) : argument).trim();
  if (prompt === '') throw usageError('The prompt is empty.', 'Say what to do, in quotes.');
  return input === undefined ? prompt : `${prompt}\n\nInput: ${JSON.stringify(input)}`;
}

async function run(cli: Cli, argument: string, flags: Flags): Promise<void> {
  const { artifactBytes } = (await cli.project()).limits;
  const prompt = await readPrompt(argument, flags.input);
  const files = await Promise.all((flags.file ?? []).map((path) => readAttachment(path, artifactBytes)));
  const outputSchema =
    flags.outputSchema === undefined ? undefined : await readJsonObject(flags.outputSchema, 'a JSON Schema');

  const place = placeForNewRun(flags);
  if (place) {
    const options = { runId: flags.runId, files, outputSchema, settings: await modelForWorkers(flags) };
    return onWorkers(cli, place, flags, (runs) => runs.run(prompt, options));
  }
  await using runtime = await openRuntime(cli, flags);
  requireModel(runtime);
  await reportRun(
    cli,
    runtime,
    await runtime.run(prompt, { ...watched(cli), runId: flags.runId, files, outputSchema }),
  );
}

export function define(command: Command, cli: Cli): void {
  addSandboxFlags(addWorkspaceFlag(addModelFlags(command)))
    .argument('<prompt>', 'what to do; "/NAME …" starts with that skill, and "-" reads standard input')
    .option('--file <file>', 'a file to put in the workspace (repeatable)', repeatable)
    .option('--input <json>', 'data that is added to the prompt', jsonValue)
    .option('--output-schema <file>', 'a JSON Schema that the answer must match')
    .option('--run-id <id>', 'the id of the run (default: a new one)')
    .addHelpText(
      'after',
      examples(
        'run "Write a report on sales.csv" --file sales.csv --model ollama/qwen3',
        'run "/pdf merge these" --workspace . --model openai-compatible/local --base-url http://localhost:8080/v1',
        'run "Check the invoices" --temporal localhost:7233 --journal postgres://app@localhost/skillhelm',
      ),
    )
    .action((prompt: string, flags: Flags) => run(cli, prompt, flags));
  addQueueFlags(addRemoteFlags(command, 'submit the run to the workers of the Temporal at HOST:PORT'));
}
