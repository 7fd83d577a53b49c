import { toBytes, type Tool, type ToolResult } from '@skillhelm/core';
import { charactersPerToken, resultText } from '@skillhelm/state-journal';
import type { Lease } from '../lease.ts';

const previewLength = 1000;

/** An error may quote a whole page or log, and the latest result is never compacted away. */
function withShortError(result: ToolResult, allowed: number): ToolResult {
  if (result.status === 'ok' || result.error.message.length <= allowed) return result;
  const { message } = result.error;
  const shown = Math.floor(allowed / 2);
  const ends = `${message.slice(0, shown)} […] ${message.slice(message.length - shown)}`;
  return { ...result, error: { ...result.error, message: ends.toWellFormed() } };
}

/** Stores a large output as an artifact. The model gets its start and end, and a way to read the rest. */
export function referenceIfLarge(
  { setup, writer, contextTokens }: Lease,
  tool: Pick<Tool, 'name' | 'inlineResult'>,
  whole: ToolResult,
): ToolResult {
  const halfTheContext = (contextTokens * charactersPerToken) / 2;
  const allowed = tool.inlineResult ? halfTheContext : Math.min(setup.limits.inlineResultBytes, halfTheContext);
  const result = withShortError(whole, allowed);
  const text = resultText({ ...result, status: 'ok' });
  // A UTF-16 unit takes at most three bytes, so most results need no encoding.
  if (text.length * 3 <= allowed) return result;
  const content = toBytes(text);
  if (content.length <= allowed) return result;

  const artifact = writer.stageArtifact({
    name: `${tool.name}-result.${typeof result.output === 'string' ? 'txt' : 'json'}`,
    content,
  });
  writer.record({ type: 'artifact.saved', artifact });
  const shown = Math.floor(Math.min(previewLength, allowed / 8));
  const output = {
    note: `The result has ${artifact.size} bytes, too many to show. Read it in ranges with ${setup.toolNames.readArtifact}.`,
    artifact: artifact.id,
    start: text.slice(0, shown).toWellFormed(),
    end: text.slice(text.length - shown).toWellFormed(),
  };
  return { ...result, output };
}
