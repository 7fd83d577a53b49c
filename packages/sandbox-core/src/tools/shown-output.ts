import type { ToolContext } from '@skillhelm/core';
import type { OutputStream, SandboxSession } from '../port.ts';
import type { ProcessOutcome } from '../run-process.ts';
import type { Settings } from './options.ts';
import { presentOutput } from './terminal-text.ts';

// A program that calls a tool itself parses the output, so it gets this much just as it was written.
const longestVerbatim = 8 * 1024 * 1024;

function verbatim({ bytes, dropped }: ProcessOutcome['output'][OutputStream]): string | undefined {
  if (dropped > 0 || bytes.length > longestVerbatim) return undefined;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A program's output as its result holds it. What does not fit goes to a file in the session, which a note names. */
export async function showOutput(
  settings: Settings,
  session: SandboxSession,
  { output }: ProcessOutcome,
  context: ToolContext,
): Promise<Record<OutputStream, string> & { notes: string[] }> {
  const { direct, operationId } = context;
  // The rest is room for the result's other members.
  const room = Math.floor(settings.limits.inlineResultBytes * 0.75);
  const forErrors = Math.min(output.stderr.bytes.length * 2, Math.max(room / 3, room - output.stdout.bytes.length * 2));
  const budgets = { stdout: Math.floor(room - forErrors), stderr: Math.floor(Math.max(forErrors, room / 3)) };
  const shown = { stdout: '', stderr: '', notes: [] as string[] };

  for (const stream of ['stdout', 'stderr'] as const) {
    const { bytes, dropped } = output[stream];
    if (bytes.length + dropped === 0) continue;
    const safe = { bytes: (await settings.redact?.(bytes, context)) ?? bytes, dropped };
    const whole = direct ? verbatim(safe) : undefined;
    const { text, clipped, notUtf8 } = whole === undefined ? presentOutput(safe, budgets[stream]) : { text: whole };
    shown[stream] = text;
    if (notUtf8) shown.notes.push(`Some of ${stream} is not UTF-8. Those bytes are shown as \\xNN.`);
    if (!clipped && dropped === 0) continue;

    const path = `${session.paths.temporary}/output-${operationId.split(':').at(-1)}.${stream}`;
    const gap = dropped > 0 ? `, but for ${dropped} bytes near its end that are over the limit scriptOutputBytes` : '';
    shown.notes.push(
      await session.files.write(path, bytes).then(
        () => `All of ${stream} is in ${path}${gap}.`,
        (error: Error) => `The rest of ${stream} could not be saved: ${error.message}`,
      ),
    );
  }
  return shown;
}
