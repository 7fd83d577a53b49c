// What `chat` does itself, between two turns.
import { isSkillhelmError, reveal, toErrorInfo } from '@skillhelm/core';
import type { NodeRuntime } from '@skillhelm/runtime/node';
import type { Cli } from '../cli.ts';
import { describeDiff, describeUndo } from './changes.ts';

const commands: Record<string, (runtime: NodeRuntime, runId: string) => Promise<string>> = {
  '/diff': async (runtime, runId) => reveal(describeDiff(await runtime.diff(runId, { since: 'turn' }))),
  '/undo': async (runtime, runId) => describeUndo(await runtime.undo(runId)),
  '/redo': async (runtime, runId) => describeUndo(await runtime.undo(runId, { redo: true })),
};

/** Says whether the line was a command. A skill of the same name wins. */
export async function runChatCommand(
  cli: Cli,
  runtime: NodeRuntime,
  runId: string | undefined,
  line: string,
): Promise<boolean> {
  const command = commands[line];
  if (!line.startsWith('/') || !command || runtime.catalog.list().some(({ name }) => `/${name}` === line)) return false;
  try {
    cli.output.note(runId === undefined ? 'There is no turn yet.' : await command(runtime, runId));
  } catch (error) {
    if (!isSkillhelmError(error)) throw error;
    cli.output.error(toErrorInfo(error));
  }
  return true;
}
