import { AIMessage } from '@langchain/core/messages';
import { Command, MemorySaver, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode } from '@langchain/langgraph/prebuilt';
import { createAgent, FakeToolCallingModel } from 'langchain';
import { expect, test } from 'vitest';
import { langChainTools } from '../src/langchain.ts';
import { hasSandbox, parallelCalls, pngBase64, project } from './harness.ts';

const toCalls = (calls: readonly (readonly [string, any])[]) =>
  calls.map(([name, args], index) => ({ name, args, id: `call_${index}` }));
const mock = (...replies: Parameters<typeof toCalls>[0][]) =>
  new FakeToolCallingModel({ toolCalls: [...replies.map(toCalls), []] });
const agentOf = (model, toolset, checkpointer?) =>
  createAgent({ model, systemPrompt: toolset.instructions, tools: langChainTools(toolset), checkpointer });
const results = ({ messages }: any) => messages.filter(({ type }) => type === 'tool');
const go = { messages: [{ role: 'user', content: 'Go' }] };
const thread = { configurable: { thread_id: 'chat' } };
const answering = ({ __interrupt__: [{ value }] }: any, answer: unknown) =>
  new Command({ resume: { questionId: value.question.id, answer } }) as any;

test.runIf(hasSandbox)('makes parallel calls, and the model gets a failure and an image', async () => {
  expect(results(await agentOf(mock(parallelCalls), await project().open()).invoke(go))).toMatchObject([
    { content: expect.stringContaining('Shout it.') },
    { status: 'success', artifact: { artifacts: [{ name: 'out.txt' }] } },
    { status: 'error', content: expect.stringContaining('"stdout":"HELLO"') },
    { content: [{ type: 'text' }, { type: 'image', mimeType: 'image/png', data: pngBase64 }] },
  ]);
});

test('each question of a call is an interrupt, across restarts, and an answer that does not fit asks again', async () => {
  const { open } = project();
  const [model, checkpointer] = [mock([['pick', {}]]), new MemorySaver()];
  let state: any = await agentOf(model, await open(), checkpointer).invoke(go, thread);
  const asked: string[] = [];
  for (const answer of ['a', 7, 'b']) {
    asked.push(state.__interrupt__[0].value.question.message);
    state = await agentOf(model, await open(), checkpointer).invoke(answering(state, answer), thread);
  }
  expect([asked, results(state)[0].content]).toEqual([['First?', 'Second?', 'Second?'], '["a","b"]']);
});

test('a node that starts again repeats no call, and gives no answer to another question', async () => {
  const { open, done } = project();
  const graph = new StateGraph(MessagesAnnotation)
    .addNode('tools', new ToolNode(langChainTools(await open())))
    .addEdge(START, 'tools')
    .compile({ checkpointer: new MemorySaver() });
  const calls = toCalls([
    ['log', {}],
    ['mail', { to: 'ann' }],
    ['mail', { to: 'bob' }],
  ]);
  let state: any = await graph.invoke({ messages: [new AIMessage({ content: '', tool_calls: calls })] }, thread);
  while (state.__interrupt__) {
    state = await graph.invoke(answering(state, state.__interrupt__[0].value.input.to === 'ann'), thread);
  }
  expect(done).toEqual(['logged', 'mailed ann']);
  expect(results(state).map(({ status }) => status)).toEqual(['success', 'success', 'error']);
});

test('an id that a provider uses again makes a new call, and without a checkpointer a question is a result', async () => {
  const { open, done } = project();
  const state = await agentOf(mock([['log', {}]], [['log', {}]], [['mail', {}]]), await open()).invoke(go);
  expect(done).toEqual(['logged', 'logged']);
  expect(results(state).at(-1).content).toContain('QUESTION_UNANSWERED');
});
