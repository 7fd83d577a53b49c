// How a run's changes to files are shown.
import type { FileChange, NodeRuntime, RunDiff, UndoResult } from '@skillhelm/runtime/node';
import { workspacePlace } from '@skillhelm/state-journal';
import type { Cli } from '../cli.ts';

const mostListed = 10;
const mostPointedOut = 30;
const marks = { added: 'A', modified: 'M', removed: 'D' };

/** A name with a line break in it must not pass for two lines of ours. */
const shownPath = (path: string): string => (/[\p{Cc}\p{Cf}"]/u.test(path) ? JSON.stringify(path) : path);

function describeChange({ path, change, kind, mode, executed, covered }: FileChange): string {
  const notes = [
    mode && `mode ${mode.from} to ${mode.to}`,
    executed && 'your tools may run this',
    !covered && 'cannot be undone',
  ];
  const noted = notes.filter(Boolean).join('; ');
  return `${marks[change]} ${shownPath(kind === 'folder' ? `${path}/` : path)}${noted && `  (${noted})`}`;
}

/** What the last turn changed, if the run works in a folder that the user named. */
export async function turnChanges(runtime: NodeRuntime, runId: string): Promise<FileChange[] | undefined> {
  if (workspacePlace(await runtime.journal.read(runId)).folder === undefined) return undefined;
  return (await runtime.diff(runId, { since: 'turn', patches: false })).files;
}

/** The summary that ends a turn. What needs a look comes first, and is the last to be cut. */
export function noteChanges(cli: Cli, runId: string, changes: readonly FileChange[] = []): void {
  if (changes.length === 0) return;
  const { output } = cli;
  const needsLook = ({ executed, covered }: FileChange): boolean => executed || !covered;
  const pointedOut = changes.filter(needsLook);
  const plain = changes.filter((change) => !needsLook(change)).slice(0, Math.max(0, mostListed - pointedOut.length));
  output.note(`Changed ${changes.length} ${changes.length === 1 ? 'path' : 'paths'}:`);
  for (const change of pointedOut.slice(0, mostPointedOut)) output.note(`  ${describeChange(change)}`, 'yellow');
  if (pointedOut.length > mostPointedOut)
    output.note(`  and ${pointedOut.length - mostPointedOut} more like these`, 'yellow');
  for (const change of plain) output.note(`  ${describeChange(change)}`);
  const rest = changes.length - pointedOut.length - plain.length;
  if (rest > 0) output.note(`  and ${rest} more`);
  output.note(
    `Review: ${cli.commandLine('diff', runId, '--turn')}   Take back: ${cli.commandLine('undo', runId)}`,
    'dim',
  );
}

export function describeDiff({ files }: RunDiff): string {
  const patches = files.map(({ patch }) => patch ?? '').join('');
  return `${files.map(describeChange).join('\n')}\n\n${patches}`.trim() || 'No changes.';
}

const mostUndoneListed = 20;
const skipReasons = {
  changed: 'someone changed it after the run did',
  'in-use': 'a program has it open',
  'not-covered': 'no checkpoint holds it',
  'not-permitted': "it is protected, or another user's",
};

function listed(verb: string, paths: readonly string[]): string[] {
  const lines = paths.slice(0, mostUndoneListed).map((path) => `${verb} ${shownPath(path)}`);
  return paths.length > mostUndoneListed ? [...lines, `${verb} ${paths.length - mostUndoneListed} more`] : lines;
}

export function describeUndo({ restored, removed, skipped }: UndoResult): string {
  const left = skipped.map(({ path, reason }) => `Left ${shownPath(path)}: ${skipReasons[reason]}`);
  return (
    [...listed('Restored', restored), ...listed('Removed', removed), ...left].join('\n') || 'No file had to change.'
  );
}
