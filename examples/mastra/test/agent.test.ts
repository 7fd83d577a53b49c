import { Mastra } from '@mastra/core/mastra';
import { InMemoryStore } from '@mastra/core/storage';
import { MockLanguageModelV4 } from 'ai/test';
import { expect, test } from 'vitest';
import { hasSandbox, parallelCalls, pngBase64, project } from '../../../packages/adapters/test/harness.ts';
import { mockReplies } from '../../../test-support/ai-sdk-mock.ts';
import { createHelper } from '../src/agent.ts';

process.env.MASTRA_TELEMETRY_DISABLED = '1';

const agentOf = (model, toolset, storage = new InMemoryStore()) =>
  new Mastra({ agents: { helper: createHelper(model, toolset) }, storage, logger: false }).getAgent('helper');

test.runIf(hasSandbox)('makes parallel calls, and the model gets a failure and an image', async () => {
  const model = new MockLanguageModelV4(mockReplies(parallelCalls));
  expect((await agentOf(model, await project().open()).generate('Go')).text).toBe('Done.');
  expect((model.doGenerateCalls.at(-1)!.prompt.at(-1)!.content as any[]).map(({ output }) => output)).toMatchObject([
    { type: 'text', value: expect.stringContaining('Shout it.') },
    { type: 'text', value: expect.stringContaining('"files":["out.txt"]') },
    { value: expect.stringContaining('"stdout":"HELLO"') },
    { type: 'content', value: [{ type: 'text' }, { mediaType: 'image/png', data: { data: pngBase64 } }] },
  ]);
});

test("a question becomes Mastra's own approval, which holds across a restart", async () => {
  const { open, done } = project();
  const model = new MockLanguageModelV4(mockReplies([['mail', { to: 'ann' }]], [['mail', { to: 'bob' }]]));
  const storage = new InMemoryStore();
  const first = await agentOf(model, await open(), storage).generate('Go');
  expect([first.finishReason, done]).toEqual(['suspended', []]);

  const agent = agentOf(model, await open(), storage);
  const runId = first.runId!;
  const second = await agent.approveToolCallGenerate({ runId, toolCallId: first.suspendPayload.toolCallId });
  expect([second.finishReason, done]).toEqual(['suspended', ['mailed ann']]);
  const third = await agent.declineToolCallGenerate({ runId, toolCallId: second.suspendPayload.toolCallId });
  expect([third.text, done]).toEqual(['Done.', ['mailed ann']]);
});
