// A step through our model adapter, beside the AI SDK's own loops. All get the same mock model, whose reply calls one
// tool with a result of 500 bytes, and keep the whole history in memory. A run has as many steps as our default limit.
import { createAgent } from '@skillhelm/agent-loop';
import { createCatalog } from '@skillhelm/catalog';
import { defaultLimits } from '@skillhelm/core';
import { fromLanguageModel } from '@skillhelm/models';
import { createJournal, memoryStore } from '@skillhelm/state-journal';
import { generateText, isStepCount, jsonSchema, streamText, tool } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { mockReplies } from '../../test-support/ai-sdk-mock.ts';
import { race, reportSpeedup } from '../figure.ts';

const { steps } = defaultLimits;
const result = 'x'.repeat(500);
const catalog = await createCatalog({ sources: [] });
const inputSchema = jsonSchema({ type: 'object', properties: { n: { type: 'number' } }, required: ['n'] });
const tools = { work: tool({ description: 'Does one step.', inputSchema, execute: () => result }) };

const mock = (): MockLanguageModelV4 =>
  new MockLanguageModelV4(mockReplies(...Array.from({ length: steps - 1 }, (_, n) => [['work', { n }]] as const)));

function checkDone(answer: unknown): void {
  if (answer !== 'Done.') throw new Error(`A run ended with ${JSON.stringify(answer)}.`);
}

const contenders = {
  async ours() {
    const agent = createAgent({
      catalog,
      journal: createJournal(memoryStore()),
      tools,
      model: fromLanguageModel(mock()),
    });
    checkDone((await agent.run('Go')).output);
  },
  generate: async () =>
    checkDone((await generateText({ model: mock(), tools, prompt: 'Go', stopWhen: isStepCount(steps) })).text),
  stream: async () =>
    checkDone(await streamText({ model: mock(), tools, prompt: 'Go', stopWhen: isStepCount(steps) }).text),
};

await race(contenders, 10);
const { ours, generate, stream } = await race(contenders, 21);
reportSpeedup(
  'A step through the model adapter, which streams',
  ours / steps,
  { name: 'AI SDK `streamText`', time: stream / steps },
  2,
);
reportSpeedup(
  'The same, beside a loop that does not',
  ours / steps,
  { name: 'AI SDK `generateText`', time: generate / steps },
  2,
);
