import { Agent } from '@mastra/core/agent';
import type { MastraModelConfig } from '@mastra/core/llm';
import { mastraTools } from 'skillhelm/mastra';
import type { Toolset } from 'skillhelm/node';

export function createHelper(model: MastraModelConfig, toolset: Toolset): Agent {
  const { instructions } = toolset;
  return new Agent({ id: 'helper', name: 'Helper', model, instructions, tools: mastraTools(toolset) });
}
