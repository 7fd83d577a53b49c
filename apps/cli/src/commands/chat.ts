import { createInterface } from 'node:readline/promises';
import { isSkillhelmError, toErrorInfo } from '@skillhelm/core';
import type { AgentResult } from '@skillhelm/runtime';
import { hasEnded, type Run } from '@skillhelm/state-journal';
import type { Command } from 'commander';
import { examples, exitCodes, type Cli } from '../cli.ts';
import { linesOf } from '../lines.ts';
import { noteChanges, turnChanges } from '../runs/changes.ts';
import { forkForRetry, runChatCommand } from '../runs/chat-commands.ts';
import { addAcceptFlag } from '../runs/grants.ts';
import { reportRun, reportStop, watched } from '../runs/report.ts';
import {
  addModelFlags,
  addSandboxFlags,
  addWorkspaceFlag,
  openRuntime,
  reopenRuntime,
  requireModel,
  type RuntimeFlags,
} from '../runs/runtime.ts';
import { describeUsage } from '../runs/usage.ts';

/** The user's lines, until `/exit` or the end of input. */
async function* messages(): AsyncGenerator<string> {
  if (!process.stdin.isTTY) return yield* linesOf(process.stdin);
  const history: string[] = [];
  for (;;) {
    // An interface per line, so that the terminal is free for questions while the run works.
    const terminal = createInterface({ input: process.stdin, output: process.stderr, history, prompt: '\n> ' });
    terminal.prompt();
    const { value: line, done } = await terminal[Symbol.asyncIterator]().next();
    terminal.close();
    if (done) return;
    yield line;
  }
}

function takesMessage({ status, pending }: Run): boolean {
  return hasEnded({ status }) && pending.length === 0;
}

async function chat(cli: Cli, earlierId: string | undefined, flags: RuntimeFlags & { runId?: string }): Promise<void> {
  await using runtime = await (earlierId ? reopenRuntime(cli, earlierId, flags) : openRuntime(cli, flags));
  requireModel(runtime);
  if (process.stdin.isTTY)
    cli.output.note(
      '/NAME starts a skill. /diff, /undo and /redo work on its files. /retry tries a turn again. /exit or Ctrl-D leaves.',
      'dim',
    );
  const options = watched(cli);
  let runId = earlierId;
  let last: AgentResult | undefined;
  // A turn that was left open comes first: a new message would be typed only to be refused.
  if (earlierId && !takesMessage(await runtime.journal.read(earlierId))) {
    last = await runtime.resume(earlierId, options);
    if (last.status !== 'completed') return await reportRun(cli, runtime, last);
  }

  for await (const line of messages()) {
    const message = line.trim();
    if (message === '/exit') break;
    if (message === '' || (await runChatCommand(cli, runtime, runId, message))) continue;
    const asksRetry =
      !runtime.catalog.list().some(({ name }) => name === 'retry') && /^\/retry(?:\s+(.+))?$/s.exec(message);
    const retry = asksRetry ? await forkForRetry(cli, runtime, runId, asksRetry[1]) : undefined;
    if (asksRetry && !retry) continue;
    runId = retry?.runId ?? runId;
    try {
      last = await (runId
        ? runtime.send(runId, retry?.text ?? message, { ...options, files: retry?.files })
        : runtime.run(message, { ...options, runId: flags.runId }));
    } catch (error) {
      // A mistyped /name need not end the conversation.
      if (!isSkillhelmError(error, 'SKILL_NOT_FOUND') || !process.stdin.isTTY) throw error;
      cli.output.error(toErrorInfo(error));
      continue;
    }
    runId = last.runId;
    if (!hasEnded(last) || last.status === 'cancelled' || (last.status === 'failed' && !process.stdin.isTTY))
      return await reportRun(cli, runtime, last);
    noteChanges(cli, runId, await turnChanges(runtime, runId));
    if (last.usage.inputTokens > 0) cli.output.note(`So far: ${describeUsage(last.usage)}`, 'dim');
    reportStop(cli, last);
  }

  if (!last) return;
  cli.output.result(last);
  cli.exitCode = exitCodes.done;
  cli.output.note(`Go on with: ${cli.commandLine('chat', last.runId)}`, 'dim');
}

export function define(command: Command, cli: Cli): void {
  addAcceptFlag(addSandboxFlags(addWorkspaceFlag(addModelFlags(command))))
    .argument('[run-id]', 'an earlier run to continue')
    .option('--run-id <id>', 'the id of a new run (default: a new one)')
    .addHelpText('after', examples('chat --model ollama/qwen3 --workspace .', 'chat ID'))
    .action((runId: string | undefined, flags: RuntimeFlags) => chat(cli, runId, flags));
}
