import { SkillhelmError, type Tool, type ToolSource } from '@skillhelm/core';
import type { AgentOptions } from '../options.ts';
import { fromAiSdkTool, type AiSdkTool } from './ai-sdk.ts';

function toEntries(entry: unknown): (Tool | ToolSource)[] {
  const { name, execute, tools } = Object(entry) as Record<string, unknown>;
  if (typeof tools === 'function' || (typeof execute === 'function' && typeof name === 'string'))
    return [entry as Tool];
  const isRecordOfTools =
    typeof entry === 'object' &&
    entry !== null &&
    [Object.prototype, null].includes(Object.getPrototypeOf(entry) as object | null) &&
    Object.values(entry).every((value) => typeof value === 'object');
  if (isRecordOfTools) return Object.entries(entry).map(([key, tool]) => fromAiSdkTool(key, tool as AiSdkTool));
  throw new SkillhelmError('INVALID_OPTION', 'The option "tools" holds something that is not a tool.', {
    remedy: 'Give an array of what defineTool() returns, or AI SDK tools by name: { weather: tool({ … }) }.',
  });
}

/** Normalizes the option `tools` to a list. */
export function toolList(tools: AgentOptions['tools']): (Tool | ToolSource)[] {
  return [tools ?? []].flat().flatMap(toEntries);
}
