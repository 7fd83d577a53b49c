import { Agent, Runner, RunState, setTracingDisabled } from '@openai/agents';
import { assistantMessage, functionCall, ScriptedModel } from '@openai/agents/testing';
import { expect, test } from 'vitest';
import { openAiAgentsTools } from '../src/openai-agents.ts';
import { hasSandbox, parallelCalls, pngBase64, project } from './harness.ts';

setTracingDisabled(true);
const runner = new Runner({ tracingDisabled: true });

function mock(...replies: (readonly (readonly [string, any])[])[]) {
  let count = 0;
  const steps = replies.map((calls) =>
    calls.map(([name, input]) => functionCall(name, input, { callId: `call_${++count}` })),
  );
  return new ScriptedModel([...steps, [assistantMessage('Done.')]]);
}

const agentOf = (model, toolset) =>
  new Agent({ name: 'Helper', model, instructions: toolset.instructions, tools: openAiAgentsTools(toolset) });
const results = (model: any) =>
  model.calls
    .at(-1)
    .request.input.filter(({ type }) => type === 'function_call_result')
    .map(({ output }) => output);

test.runIf(hasSandbox)('makes parallel calls, and the model gets a failure and an image', async () => {
  const model = mock(parallelCalls);
  expect((await runner.run(agentOf(model, await project().open()), 'Go')).finalOutput).toBe('Done.');
  expect(results(model)).toMatchObject([
    { text: expect.stringContaining('Shout it.') },
    { text: expect.stringContaining('"files":["out.txt"]') },
    { text: expect.stringContaining('"stdout":"HELLO"') },
    [{ type: 'input_text' }, { type: 'input_image', image: `data:image/png;base64,${pngBase64}` }],
  ]);
});

test('a question is an interruption, whose approval holds across a restart', async () => {
  const { open, done } = project();
  const model = mock([
    ['mail', { to: 'ann' }],
    ['mail', { to: 'bob' }],
    ['log', {}],
  ]);
  const first = await runner.run(agentOf(model, await open()), 'Go');
  expect([first.interruptions.length, done]).toEqual([2, ['logged']]);

  const agent = agentOf(model, await open());
  const state = await RunState.fromString(agent, first.state.toString());
  const [ann, bob] = state.getInterruptions();
  state.reject(ann!);
  state.approve(bob!);
  expect((await runner.run(agent, state)).finalOutput).toBe('Done.');
  expect(done).toEqual(['logged', 'mailed bob']);
});

test('a question from within a call is asked when the model makes it again, and a refusal is passed on', async () => {
  const { open, done } = project();
  const toolset = await open();
  const model = mock(
    [['erase', {}]],
    [
      ['erase', {}],
      ['mail', { to: 'ann' }],
    ],
    [['pick', {}]],
  );
  const agent = agentOf(model, toolset);
  const { state, interruptions } = await runner.run(agent, 'Go');
  expect(done).toEqual([]);
  for (const item of interruptions) state[item.name === 'erase' ? 'approve' : 'reject'](item);
  await runner.run(agent, state);
  expect([done, results(model).at(-1).text, await toolset.waiting()]).toEqual([['erased'], '[null,null]', []]);
});
