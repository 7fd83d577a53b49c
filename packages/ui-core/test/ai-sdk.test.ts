// The AI SDK's own chat client, which checks every chunk against its schema, talks to the handler.
import { defineTool, SkillhelmError, toolResult, type Permission } from '@skillhelm/core';
import { scriptedModel, toolCall, type ScriptedReply } from '@skillhelm/models/testing';
import {
  AbstractChat,
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithApprovalResponses,
  validateUIMessages,
  type UIMessage,
} from 'ai';
import { expect, test, vi } from 'vitest';
import { createAiSdkHandler } from '../src/index.ts';
import { testRuntime } from './support.ts';

class Chat extends AbstractChat<UIMessage> {}

async function setUp(script: ScriptedReply[], ...permissions: Permission[]) {
  const execute = vi.fn(() => toolResult({ status: 'ok', output: 'sent', blocks: [{ type: 'json', value: 1 }] }));
  const runtime = await testRuntime({
    model: scriptedModel(script),
    tools: [
      {
        ...defineTool({ name: 'mail', description: 'Mails.', effect: 'external', execute }),
        plan: () => ({ permissions }),
      },
    ],
    policies: [
      { decide: ({ tool }) => (tool.name === 'mail' && permissions.length === 0 ? { verdict: 'ask' } : undefined) },
    ],
  });
  const user = { name: 'ada' };
  const handler = createAiSdkHandler(runtime, { authorize: () => ({ owner: user.name }) });
  const state: any = {
    status: 'ready',
    messages: [],
    pushMessage: (message: UIMessage) => (state.messages = [...state.messages, message]),
    popMessage: () => (state.messages = state.messages.slice(0, -1)),
    replaceMessage: (index: number, message: UIMessage) =>
      (state.messages = state.messages.with(index, structuredClone(message))),
    snapshot: structuredClone,
  };
  const transport = new DefaultChatTransport({
    api: 'http://localhost/chat',
    fetch: (url, init) => handler(new Request(url, init)),
  });
  const chat = new Chat({
    state,
    transport,
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  const parts = (): any[] => chat.lastMessage!.parts.filter(({ type }) => type !== 'step-start');
  return { chat, parts, execute, runtime, user };
}

test('two calls of one reply are approved and denied in turn', async () => {
  const calls = ['ada', 'bob'].map((to) => ({ name: 'mail', input: { to } }));
  const { chat, parts, execute } = await setUp([
    toolCall('activate_skill', { name: 'pdf' }),
    { text: 'I will mail them.', toolCalls: calls },
    'One was sent.',
  ]);
  await chat.sendMessage({ text: 'Mail them' });
  for (const [to, approved] of [
    ['ada', true],
    ['bob', false],
  ] as const) {
    const request = {
      state: 'approval-requested',
      input: { to },
      approval: { descriptor: { kind: 'authorize', tool: 'mail', activeSkills: ['pdf'] } },
    };
    await expect.poll(() => [chat.status, parts().at(-1)], { timeout: 60_000 }).toMatchObject(['ready', request]);
    await chat.addToolApprovalResponse({ id: parts().at(-1).approval.id, approved });
  }
  await expect.poll(() => chat.lastMessage?.metadata, { timeout: 60_000 }).toMatchObject({ status: 'completed' });
  expect(parts()).toMatchObject([
    { toolName: 'activate_skill', state: 'output-available' },
    { text: 'I will mail them.', state: 'done' },
    { state: 'output-available', output: 'sent' },
    { type: 'data-block', data: { value: 1 } },
    { state: 'output-denied' },
    { text: 'One was sent.' },
  ]);
  expect(execute).toHaveBeenCalledOnce();
  expect(await validateUIMessages({ messages: chat.messages })).toHaveLength(2);
});

test("an approval's reason gives its scope", async () => {
  const asks: Permission = { kind: 'packages', summary: 'Download packages' };
  const { chat, parts, execute } = await setUp([toolCall('mail'), toolCall('mail'), 'Both were sent.'], asks);
  await chat.sendMessage({ text: 'Mail twice' });
  await chat.addToolApprovalResponse({ id: parts().at(-1).approval.id, approved: true, reason: 'once' });
  await expect.poll(() => [chat.status, parts().length], { timeout: 60_000 }).toEqual(['ready', 3]);
  expect(parts()).toMatchObject([
    { state: 'output-available' },
    { type: 'data-block' },
    { state: 'approval-requested', approval: { descriptor: { scopes: ['once', 'run'] } } },
  ]);
  expect(execute).toHaveBeenCalledOnce();
});

test('questions are answered by the next message or by an action, in one run that only its owner reaches', async () => {
  const echo: ScriptedReply = ({ messages }) => `Got ${messages.at(-1)!.text}`;
  const { chat, parts, runtime, user } = await setUp([
    toolCall('ask_user', { question: 'Name?' }),
    echo,
    toolCall('ask_user', { question: 'Which?', options: ['a', 'b'] }),
    echo,
  ]);
  await chat.sendMessage({
    text: 'Hi',
    files: [{ type: 'file', filename: 'a.txt', mediaType: 'text/plain', url: 'data:text/plain;base64,aGk=' }],
  });
  expect(parts().at(-1)).toMatchObject({ type: 'data-question', data: { message: 'Name?' } });
  await chat.sendMessage({ text: 'Zoë' });
  expect(parts().at(-1).text).toContain('Zoë');
  await chat.sendMessage({ text: 'More' });
  await chat.sendMessage(undefined, {
    body: { action: { type: 'answer', questionId: parts().at(-1).id, answer: 'b' } },
  });
  expect(parts().at(-1).text).toMatch(/^Got .*b/);
  const [run, ...others] = await runtime.journal.list();
  expect([others, (await runtime.journal.read(run!.runId)).attachments]).toMatchObject([
    [],
    [{ name: 'a.txt', size: 2 }],
  ]);

  user.name = 'bob';
  await chat.sendMessage({ text: 'Mine now' });
  expect(chat.error?.message).toContain('ACCESS_DENIED');
});

test("a retried reply drops its first try, and a failed run is the chat's error", async () => {
  const seen = Promise.withResolvers<void>();
  const busy = new SkillhelmError('MODEL_FAILED', 'Busy.', {
    remedy: '',
    details: { retryable: true, retryAfterMs: 1 },
  });
  const { chat, parts } = await setUp([
    (request) => (request.onText('Wrong'), seen.promise.then(() => busy)),
    'Right.',
    new Error('Down.'),
  ]);
  const sent = chat.sendMessage({ text: 'Hi' });
  await expect.poll(() => parts()[0]?.text, { timeout: 60_000 }).toBe('Wrong');
  seen.resolve();
  await sent;
  expect(parts()).toMatchObject([{ text: 'Right.' }]);
  await chat.sendMessage({ text: 'Again' });
  expect(chat.error?.message).toBe('Something went wrong.');
});

test.each([
  ['a stranger is refused', false, 403, 0],
  ["a stranger gets the host's response", new Response(null, { status: 401 }), 401, 0],
  ['a user is cut off at the limit', true, 413, 3],
])('of a body without end, %s', async (_, verdict, status, reads) => {
  const handler = createAiSdkHandler(await testRuntime({}), { authorize: () => verdict, maxBodyBytes: 25 });
  const pull = vi.fn((stream: ReadableStreamDefaultController) => stream.enqueue(new Uint8Array(10)));
  const body = new ReadableStream({ pull }, { highWaterMark: 0 });
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body, duplex: 'half' };
  const response = await handler(new Request('http://localhost/chat', init));
  expect([response.status, pull.mock.calls.length]).toEqual([status, reads]);
});
