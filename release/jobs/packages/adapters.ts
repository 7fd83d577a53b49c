import assert from 'node:assert/strict';
import { mastraTools } from '@skillhelm/adapters/mastra';

type Toolset = Parameters<typeof mastraTools>[0];

const toolset = {
  tools: [{ name: 'ping', description: 'Answers.', inputSchema: { type: 'object' } }],
  call: async (name: string) => ({ status: 'ok', text: `${name} answered`, media: [] }),
} as unknown as Toolset;
const { ping } = mastraTools(toolset);

assert.deepEqual(await ping?.toModelOutput(await ping.execute({})), { type: 'text', value: 'ping answered' });
