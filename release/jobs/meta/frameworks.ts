// Run once the frameworks are installed.
import assert from 'node:assert/strict';
import { RunContext, type FunctionTool } from '@openai/agents';
import { aiSdkTools } from 'skillhelm/ai-sdk';
import { langChainTools } from 'skillhelm/langchain';
import { mastraTools } from 'skillhelm/mastra';
import { createRuntime } from 'skillhelm/node';
import { openAiAgentsTools } from 'skillhelm/openai-agents';

const runtime = await createRuntime({ roots: ['./skills'], model: null });
const toolset = await runtime.openToolset();
const input = { name: 'greet' };
const isActivate = ({ name }: { name: string }): boolean => name === 'activate_skill';

const results: unknown[] = [
  await aiSdkTools(toolset).activate_skill?.execute?.(input, { toolCallId: 'a', messages: [], context: {} }),
  await mastraTools(toolset).activate_skill?.execute(input),
  await langChainTools(toolset).find(isActivate)?.invoke(input),
  await (openAiAgentsTools(toolset).find(isActivate) as FunctionTool).invoke(new RunContext(), JSON.stringify(input)),
];
await runtime.close();

for (const result of results) assert.match(JSON.stringify(result), /scripts\/hello\.py/);
