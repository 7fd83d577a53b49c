import type { DriveOptions } from '@skillhelm/agent-loop';
import { approvalChoices, shellWord, type Prompter, type ToolCall } from '@skillhelm/core';
import type { AgentResult } from '@skillhelm/runtime';
import type { NodeRuntime } from '@skillhelm/runtime/node';
import type { OpenQuestion, RunStatus } from '@skillhelm/state-journal';
import { exitCodes, type Cli } from '../cli.ts';
import { describeAuthorization, terminalPrompter } from '../prompts/prompter.ts';
import { oneLine } from '../terminal.ts';
import { noteChanges, turnChanges } from './changes.ts';
import { describeReturned, showScriptOutput } from './script-output.ts';
import { showSteps } from './steps.ts';
import { describeUsage } from './usage.ts';

const exitCodeOf: Record<RunStatus, number> = {
  completed: exitCodes.done,
  failed: exitCodes.failed,
  cancelled: exitCodes.failed,
  running: exitCodes.waiting,
  waiting: exitCodes.waiting,
  blocked: exitCodes.waiting,
};

/** Ctrl-C cancels the run. SIGTERM ends the process as a crash would, so the run can be resumed. */
export function cancelOnCtrlC(cli: Cli): AbortSignal {
  return cli.interruption(['SIGINT']);
}

type Watched = Pick<DriveOptions, 'onClaim' | 'onEvent' | 'signal' | 'prompter'>;

/** The options that let a person watch a run, and stop it. */
export function watched(cli: Cli): Watched {
  const calls = new Map<string, ToolCall>();
  return {
    onClaim({ pending }) {
      for (const call of pending) calls.set(call.id, call);
    },
    onEvent: showSteps(cli.output, process.stderr.isTTY, calls),
    signal: cancelOnCtrlC(cli),
    prompter: prompterFor(cli),
  };
}

/** The terminal's prompter. Without a terminal, and under `--json`, there is none, and a question parks the run. */
export function prompterFor(cli: Cli): Prompter | undefined {
  return process.stdin.isTTY && process.stderr.isTTY && !cli.output.json ? terminalPrompter(cli) : undefined;
}

function sampleAnswer(question: OpenQuestion): string {
  if (question.kind === 'confirm' || question.kind === 'authorize') return '--answer true';
  if (question.kind === 'file') return '--answer-file PATH';
  return question.kind === 'ask' ? `--answer '"TEXT"'` : '--answer JSON';
}

/** Says why a run stopped short and how to go on, and sets the exit code. */
export function reportStop(cli: Cli, { runId, status, error, question, operation }: AgentResult): void {
  const { output } = cli;
  cli.exitCode = status === 'cancelled' && cancelOnCtrlC(cli).aborted ? exitCodes.interrupted : exitCodeOf[status];
  if (status === 'failed' && error) {
    output.error({
      ...error,
      remedy: error.remedy?.replace('resume the run.', `resume the run: ${cli.commandLine('resume', runId)}`),
    });
  } else if (status === 'cancelled') {
    output.note(`Run ${runId} was cancelled.`, 'yellow');
  } else if (status === 'waiting' && question) {
    output.note(`Run ${runId} is waiting: ${oneLine(question.message)}`, 'yellow');
    if (question.kind === 'select')
      output.note(oneLine(`Choices: ${JSON.stringify(question.options.map(({ value }) => value))}`));
    if (question.kind === 'authorize') output.note(describeAuthorization(question));
    if (question.kind === 'form') output.note(oneLine(`Schema: ${JSON.stringify(question.schema)}`));
    // With the id, a line that is run twice cannot answer a later question, which nobody has seen.
    output.note(`Answer with: ${cli.commandLine('resume', runId)} ${sampleAnswer(question)} --question ${question.id}`);
    if (question.kind === 'authorize' && question.scopes) {
      const choices = approvalChoices(question).map(
        ({ answer, label }) => `${shellWord(JSON.stringify(answer))} (${label})`,
      );
      output.note(`In place of true: ${choices.join(', ')}`);
    }
  } else if (status === 'blocked' && operation) {
    output.note(
      oneLine(`Run ${runId} is blocked: ${operation.tool} may or may not have taken effect. ${operation.reason}`),
      'yellow',
    );
    output.note(`Arguments: ${JSON.stringify(operation.input)}`);
    const reconcile = cli.commandLine('reconcile', runId, '--operation', operation.operationId);
    output.note(`Check, then: ${reconcile} --outcome done|not-done|retry`);
  } else if (status === 'running') {
    output.note(`Run ${runId} is open, and has nothing to do until its host makes the next call.`, 'yellow');
  }
}

function describeOutput({ status, output }: AgentResult): string {
  if (status !== 'completed') return '';
  return typeof output === 'string' ? output : JSON.stringify(output, undefined, 2);
}

/** The end of `run`, `resume` and their like. `text` is what is still to be printed: a model's reply has been streamed. */
export async function reportRun(
  cli: Cli,
  runtime: NodeRuntime,
  result: AgentResult,
  text = result.result === undefined ? '' : describeOutput(result),
): Promise<void> {
  const workspace = await runtime.workspacePath(result.runId);
  const changes = await turnChanges(runtime, result.runId);
  cli.output.result({ ...result, workspace, changes }, () => text);
  noteChanges(cli, result.runId, changes);
  if (result.artifacts.length > 0) cli.output.note(`Files are in ${workspace}`, 'dim');
  if (result.usage.inputTokens > 0) cli.output.note(describeUsage(result.usage), 'dim');
  reportStop(cli, result);
}

/** Goes on with a stored run, and shows it as the command that began it would have. */
export async function continueRun(
  cli: Cli,
  runtime: NodeRuntime,
  runId: string,
  drive: (options: Watched) => Promise<AgentResult>,
): Promise<void> {
  const { status, turn, pending } = await runtime.journal.read(runId);
  if (turn.kind === 'call' && pending[0]?.name === 'run_skill_script') {
    const run = await drive({ ...watched(cli), onEvent: showScriptOutput(cli.output) });
    return reportRun(cli, runtime, run, describeReturned(run.result));
  }
  const run = await drive(watched(cli));
  return reportRun(cli, runtime, run, status === 'completed' ? describeOutput(run) : undefined);
}
