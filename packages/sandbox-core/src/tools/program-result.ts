import { toolResult, type ErrorInfo, type ToolContext, type ToolResult, type WorkspaceChanges } from '@skillhelm/core';
import { hasUnseenNetwork, type Enforcement } from '../port.ts';
import type { ProcessOutcome } from '../run-process.ts';
import { shorten, type CallArtifacts } from './artifacts.ts';
import { splitResult } from './blocks.ts';
import type { CallNetwork } from './network.ts';

/** All that is known of a program that has ended. */
export interface EndedProgram {
  outcome: ProcessOutcome;
  stdout: string;
  stderr: string;
  /** For the model and the person. */
  notes: string[];
  /** What would fix a failure, where that is known. */
  remedies: string[];
  enforced: Enforcement;
}

function failureOf(
  { outcome: { error, exitCode }, remedies }: EndedProgram,
  { refused }: CallNetwork,
): ErrorInfo | undefined {
  if (!error && exitCode === 0) return undefined;
  const details = refused.size > 0 && { details: { ...error?.details, refused: [...refused] } };
  const remedy = remedies.length > 0 && { remedy: remedies.join(' ') };
  if (error) return { ...error, ...remedy, ...details };
  return {
    code: 'SCRIPT_FAILED',
    message: `The script exited with code ${exitCode}.`,
    remedy:
      refused.size > 0
        ? `It was refused a connection to ${[...refused].join(', ')}: allow that with --allow-net or in the policy.`
        : 'Read its stderr, and correct the arguments or the input.',
    ...remedy,
    ...details,
  };
}

export function programResult(
  ended: EndedProgram,
  { network, changes, artifacts }: { network: CallNetwork; changes: WorkspaceChanges; artifacts: CallArtifacts },
  context: ToolContext,
): ToolResult {
  const { exitCode, value, renamed } = ended.outcome;
  const error = failureOf(ended, network);
  const typed = value === undefined ? undefined : splitResult(value, artifacts.saved);
  const named = typed?.media ?? [];
  const media = named.filter(({ id }) => artifacts.mediaIds.has(id));
  const unseen = named
    .filter((artifact) => !media.includes(artifact))
    .map(({ name }) => `${name} is not shown, since it is not a PNG, JPEG, GIF, WebP or PDF.`);
  const notes = [...ended.notes, ...unseen, ...(error ? [] : ended.remedies)];
  for (const note of notes) context.progress(`${note}\n`, 'stderr');
  const parts = {
    output: {
      ok: !error,
      exitCode,
      ...(typed && { result: typed.result }),
      stdout: ended.stdout,
      stderr: ended.stderr,
      files: shorten(changes.written),
      ...(changes.removed.length > 0 && { removed: shorten(changes.removed) }),
      ...(renamed && { renamed: renamed.map(({ from, to }) => ({ from, to })) }),
      ...(notes.length > 0 && { notes }),
      sandbox: { ...ended.enforced },
    },
    blocks: typed?.blocks ?? [],
    artifacts: artifacts.saved,
    ...(media.length > 0 && { media }),
  };
  if (!error) return toolResult({ status: 'ok', ...parts });
  if (exitCode === null && hasUnseenNetwork(ended.enforced)) return toolResult({ status: 'unknown', error, ...parts });
  if (network.reached.size === 0) return toolResult({ status: 'failed', error, ...parts });

  const message = `${error.message} It had connected to ${[...network.reached.keys()].join(', ')}.`;
  // One that was cut off may have been in the middle of a request, and says nothing of what the server did.
  if (exitCode === null) return toolResult({ status: 'unknown', error: { ...error, message }, ...parts });
  for (const [target, permission] of network.reached) {
    context.lapse(
      permission,
      `An earlier command connected to ${target} and then failed, so what it sent may have taken effect.`,
    );
  }
  return toolResult({ status: 'failed', error: { ...error, message }, ...parts });
}
