import { createRuntime } from '@skillhelm/runtime/node';
import { generateText, isStepCount, jsonSchema, streamText, tool, zodSchema } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { mockReplies } from '../../../test-support/ai-sdk-mock.ts';
import { tempFolder } from '../../../test-support/folders.ts';
import { aiSdkApproval, aiSdkTools } from '../src/ai-sdk.ts';
import { hasSandbox, parallelCalls, pngBase64, project } from './harness.ts';

const mock = (...replies: Parameters<typeof mockReplies>) => new MockLanguageModelV4(mockReplies(...replies));
const lastResults = (model: any) =>
  [...model.doGenerateCalls, ...model.doStreamCalls]
    .at(-1)
    .prompt.at(-1)
    .content.map(({ output }) => output);

describe.for([
  ['generateText', generateText],
  ['streamText', streamText],
] as const)('%s', ([, loop]) => {
  function chat(model) {
    const messages: any[] = [{ role: 'user', content: 'Go' }];
    /** Gives the approval requests that the turn ended with. */
    return async (toolset, answers: [any, boolean][] = [], more = {}) => {
      const content = answers.map(([{ approvalId }, approved]) => ({
        type: 'tool-approval-response',
        approvalId,
        approved,
      }));
      if (content.length > 0) messages.push({ role: 'tool', content });
      const { instructions } = toolset;
      const tools = aiSdkTools(toolset);
      const result = await loop({ model, instructions, tools, messages, stopWhen: isStepCount(9), ...more });
      messages.push(...JSON.parse(JSON.stringify(await result.responseMessages)));
      return (await result.content).filter(({ type }) => type === 'tool-approval-request') as any[];
    };
  }

  test.runIf(hasSandbox)('makes parallel calls, and the model gets a failure and an image', async () => {
    const model = mock(parallelCalls);
    expect(await chat(model)(await project().open())).toEqual([]);
    expect(lastResults(model)).toMatchObject([
      { type: 'text', value: expect.stringContaining('Shout it.') },
      { type: 'text', value: expect.stringContaining('"files":["out.txt"]') },
      { type: 'error-text', value: expect.stringContaining('"stdout":"HELLO"') },
      { type: 'content', value: [{ type: 'text' }, { mediaType: 'image/png', data: { data: pngBase64 } }] },
    ]);
  });

  test('asks for approval, which holds across a restart, and passes a refusal on', async () => {
    const { open, done } = project();
    const turn = chat(
      mock(
        [
          ['mail', { to: 'ann' }],
          ['mail', { to: 'bob' }],
          ['log', {}],
        ],
        [['pick', {}]],
      ),
    );
    const [ann, bob] = await turn(await open());
    expect(done).toEqual(['logged']);
    const toolset = await open();
    expect(
      await turn(toolset, [
        [ann, false],
        [bob, true],
      ]),
    ).toEqual([]);
    expect(done).toEqual(['logged', 'mailed bob']);
    expect(await toolset.waiting()).toEqual([]);
  });

  test('asks for what comes up within a call when the model makes it again, with the reason', async () => {
    const { open, done } = project();
    const model = mock([['erase', {}]], [['erase', {}]]);
    const [turn, toolset] = [chat(model), await open()];
    const more = { toolApproval: aiSdkApproval(toolset) };
    const [request] = await turn(toolset, [], more);
    expect(lastResults(model)[0].value).toContain('Make the same call once more');
    expect([request.reason, done]).toEqual(['Erase?', []]);
    await turn(toolset, [[request, true]], more);
    expect(done).toEqual(['erased']);
  });

  test('takes no call for approved that the user did not approve', async () => {
    const { open, done } = project();
    const mail = [['mail', { to: 'ann' }]] as const;
    await chat(mock(mail, mail))(await open(), [], { toolApproval: () => 'not-applicable' });
    expect(done).toEqual([]);
  });

  test('leaves questions to a prompter', async () => {
    const { open, done } = project();
    const toolset = await open({ prompter: { ask: async () => true } });
    expect(
      await chat(
        mock([
          ['mail', { to: 'ann' }],
          ['erase', {}],
        ]),
      )(toolset),
    ).toEqual([]);
    expect(done).toEqual(['mailed ann', 'erased']);
  });
});

test('a promise of a toolset is refused with the remedy', () => {
  expect(() => aiSdkTools(Promise.resolve() as never)).toThrow(expect.objectContaining({ code: 'INVALID_OPTION' }));
});

test("the runtime's option tools takes a record of AI SDK tools", async () => {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  const city = z.object({ city: z.string().trim() });
  const tools = {
    weather: tool({ description: 'Tells.', inputSchema: city, execute: (input) => ({ ...input, degrees: 7 }) }),
    count: tool({
      inputSchema: zodSchema(city),
      async *execute({ city }) {
        yield 'working';
        yield city.length;
      },
    }),
    pay: tool({
      inputSchema: jsonSchema<any>({ type: 'object' }),
      needsApproval: ({ sum }) => sum > 9,
      execute: () => 'paid',
    }),
    look: tool({
      inputSchema: z.object({}),
      metadata: { effect: 'read' },
      execute: () => pngBase64,
      toModelOutput: ({ output: data }) => ({
        type: 'content',
        value: [
          { type: 'text', text: 'Here.' },
          { type: 'file', mediaType: 'image/png', data: { type: 'data', data } },
        ],
      }),
    }),
  };
  const model = mock([
    ['weather', { city: ' Oslo ' }],
    ['count', { city: ' Oslo ' }],
    ['count', { city: 1 }],
    ['pay', { sum: 1 }],
  ]);
  await using runtime = await createRuntime({ cwd: tempFolder(), model, tools });
  expect((await runtime.run('Go')).output).toBe('Done.');
  expect(lastResults(model).map(({ value }) => value)).toEqual([
    '{"city":"Oslo","degrees":7}',
    '4',
    expect.stringContaining('INVALID_ARGUMENTS'),
    'paid',
  ]);
  expect((await runtime.callTool('pay', { sum: 10 })).question?.kind).toBe('authorize');
  expect((await runtime.callTool('look', {})).result).toMatchObject({
    output: 'Here.',
    media: [{ mimeType: 'image/png' }],
  });
  await expect(createRuntime({ tools: { a: tool({ inputSchema: city }) } })).rejects.toMatchObject({
    code: 'INVALID_TOOL',
  });
});
