// What `chat` does itself, between two turns.
import { isSkillhelmError, reveal, toErrorInfo, type FileContent } from '@skillhelm/core';
import type { NodeRuntime } from '@skillhelm/runtime/node';
import type { RunEvent } from '@skillhelm/state-journal';
import type { Cli } from '../cli.ts';
import { describeDiff, describeUndo } from './changes.ts';

const commands: Record<string, (runtime: NodeRuntime, runId: string) => Promise<string>> = {
  '/diff': async (runtime, runId) => reveal(describeDiff(await runtime.diff(runId, { since: 'turn' }))),
  '/undo': async (runtime, runId) => describeUndo(await runtime.undo(runId)),
  '/redo': async (runtime, runId) => describeUndo(await runtime.undo(runId, { redo: true })),
};

const endsTurn = (event: RunEvent): boolean =>
  /^run\.(completed|failed|cancelled)$/.test(event.type) ||
  (event.type === 'notice' && ['WORKSPACE_UNDONE', 'RUN_FORKED'].includes(event.code));

/** For `/retry [MESSAGE]`: forks the run before its last turn, and gives what to send to the copy. */
export async function forkForRetry(
  cli: Cli,
  runtime: NodeRuntime,
  runId: string | undefined,
  text: string | undefined,
): Promise<{ runId: string; text: string; files: FileContent[] } | undefined> {
  const events = runId === undefined ? [] : await runtime.journal.events(runId);
  const last = events.findLast((event) => event.type === 'user.message');
  if (!last) {
    cli.output.note('There is no turn yet.');
    return undefined;
  }
  try {
    const files = await Promise.all(
      (last.attachments ?? []).map(async ({ id, name }) => ({
        name,
        content: await runtime.journal.readArtifact(last.runId, id),
      })),
    );
    const revision = events.slice(0, last.revision).findLast(endsTurn)?.revision ?? 1;
    const copy = await runtime.fork(last.runId, { revision });
    cli.output.note(
      `Trying again as run ${copy.runId}, in a copy of the files: ${await runtime.workspacePath(copy.runId)}`,
    );
    cli.output.note(`Run ${last.runId} stays as it is. What it did outside its workspace is not taken back.`, 'dim');
    return { runId: copy.runId, text: text ?? last.text, files };
  } catch (error) {
    if (!isSkillhelmError(error)) throw error;
    cli.output.error(toErrorInfo(error));
    return undefined;
  }
}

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
