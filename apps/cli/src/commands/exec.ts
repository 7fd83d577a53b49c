import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { isRecord, SkillhelmError, type JsonObject } from '@skillhelm/core';
import { isScript } from '@skillhelm/sandbox-core';
import type { Command } from 'commander';
import { examples, usageError, type Cli } from '../cli.ts';
import { jsonValue } from '../flags.ts';
import { noteChanges, turnChanges } from '../runs/changes.ts';
import { cancelOnCtrlC, reportStop } from '../runs/report.ts';
import { addSandboxFlags, addWorkspaceFlag, openRuntime, type RuntimeFlags } from '../runs/runtime.ts';
import { describeReturned, showScriptOutput } from '../runs/script-output.ts';

interface Flags extends RuntimeFlags {
  input?: string;
  stdin?: true;
  runId?: string;
}

const stdinPatienceMs = 500;

/** A call's input is text, so other bytes would reach the script damaged. */
async function text(stdin: NodeJS.ReadStream): Promise<string> {
  const bytes = await buffer(stdin);
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  throw usageError('Standard input is not UTF-8 text.', 'Pass it as a file, in the folder that --workspace names.');
}

/** Many callers leave a pipe open and never write to it, so it is waited for only briefly unless `--stdin` says so. */
async function readStdin(cli: Cli, expected = false): Promise<string> {
  const { stdin } = process;
  if (expected) return text(stdin);
  if (stdin.isTTY) return '';
  const hasInput = await new Promise<boolean>((resolve) => {
    // The immediate lets input that has arrived be seen first, should the machine have been busy.
    setTimeout(() => setImmediate(resolve, false), stdinPatienceMs).unref();
    stdin.once('readable', () => resolve(true)).once('end', () => resolve(true));
  });
  if (hasInput) return text(stdin);
  stdin.destroy();
  cli.output.note('Standard input is silent, so the script gets none. --stdin waits for it.', 'dim');
  return '';
}

async function exec(cli: Cli, request: { skill: string; script: string; args: string[] }, flags: Flags): Promise<void> {
  const { output } = cli;
  const stdin = await readStdin(cli, flags.stdin);
  // With nobody to ask, a script that meets a refusal can still finish and say what it has to say.
  const unlistedHosts = process.stdin.isTTY ? 'ask' : 'deny';
  await using runtime = await openRuntime(cli, flags, {
    model: null,
    mcpServers: request.skill.includes(':') ? undefined : {},
    unlistedHosts,
  });
  if (!(await runtime.catalog.open(request.skill)).files.some(isScript)) {
    throw new SkillhelmError('TOOL_NOT_FOUND', `The skill ${request.skill} has no scripts.`, {
      remedy: 'Let a model follow its instructions, with "skillhelm run".',
    });
  }

  const input = { ...request, stdin: stdin || null, input: flags.input ?? null };
  const options = { runId: flags.runId, signal: cancelOnCtrlC(cli), onEvent: showScriptOutput(output) };
  const run = await runtime.callTool('run_skill_script', input, options);

  const { runId, status, error, question, operation, result } = run;
  const outcome: JsonObject = isRecord(result?.output) ? result.output : {};
  const workspace = await runtime.workspacePath(runId);
  const changes = await turnChanges(runtime, runId);
  const notStarted = { exitCode: null, stdout: '', stderr: '', sandbox: runtime.sandbox.isolation };
  output.result(
    {
      ...notStarted,
      ...outcome,
      ok: status === 'completed',
      runId,
      status,
      workspace,
      changes,
      blocks: result?.blocks,
      error,
      question,
      operation,
    },
    () => describeReturned(result),
  );
  if (changes) noteChanges(cli, runId, changes);
  else if (Array.isArray(outcome.files) && outcome.files.length > 0) {
    output.note(`Wrote ${(outcome.files as string[]).join(', ')} in ${workspace}`, 'dim');
  }
  const ranWithoutFiles = error?.code === 'SCRIPT_FAILED' && flags.workspace === undefined;
  if (ranWithoutFiles)
    output.note('The script ran in an empty folder. To let it see your files, pass --workspace DIR.', 'dim');
  reportStop(cli, run);
}

export function define(command: Command, cli: Cli): void {
  addSandboxFlags(addWorkspaceFlag(command))
    .argument('<skill>', "the skill's name")
    .argument('<script>', "the script's path in the skill, or its name")
    .argument('[args...]', "the script's own arguments, after --")
    .option('--input <json>', 'the input of a typed script', (json) => JSON.stringify(jsonValue(json)))
    .option('--stdin', 'wait for standard input, however late it starts')
    .option('--run-id <id>', 'the id of the run (default: a new one)')
    .addHelpText(
      'after',
      examples(
        'exec csv-summary scripts/summarize.py --workspace . -- sales.csv --by region --sum revenue',
        `exec svg-chart draw --input '{"title": "Votes", "labels": ["Yes", "No"], "values": [7, 4]}'`,
      ),
    )
    .action((skill: string, script: string, args: string[], flags: Flags) => exec(cli, { skill, script, args }, flags));
}
