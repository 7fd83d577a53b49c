// How a script that runs without a model is shown: as if it had been started by itself.
import { isRecord, type ToolResult } from '@skillhelm/core';
import type { AgentEvent } from '@skillhelm/runtime';
import type { Output } from '../output.ts';

export function showScriptOutput(output: Output): (event: AgentEvent) => void {
  return (event) => {
    if (event.type !== 'tool.progress' || output.json) return;
    if (event.stream === 'stdout') output.write(event.text);
    else output.progress(event.text);
  };
}

/** What a typed script returned, or else its blocks. */
export function describeReturned(result: ToolResult | undefined): string {
  const value = isRecord(result?.output) ? result.output.result : undefined;
  const returned = value ?? (result?.blocks?.length ? result.blocks : undefined);
  return returned === undefined ? '' : JSON.stringify(returned, undefined, 2);
}
