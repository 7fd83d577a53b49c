// AG-UI's own client checks the shape and the order of every event.
import { HttpAgent } from '@ag-ui/client';
import { expect, test, vi } from 'vitest';
import { remoteServer } from '../../../../test-support/servers.ts';
import { defineTool, SkillhelmError, toolResult } from '../../src/node.ts';
import { toolCall } from '../../src/testing.ts';
import { createAgUiHandler } from '../../src/ui.ts';
import { askFirst, chatServer, heldReply, patiently, thinking } from './server.ts';

async function setUp(options?) {
  const server = await chatServer(createAgUiHandler, options);
  const events: any[] = [];
  function open(initialMessages: any[] = []): any {
    const agent = new HttpAgent({ url: 'http://localhost/agent', threadId: 't', fetch: server.fetch, initialMessages });
    agent.subscribe({ onEvent: ({ event }) => void events.push(event) });
    return agent;
  }
  const agent = open();
  function send(content, parameters?) {
    agent.addMessage({ id: crypto.randomUUID(), role: 'user', content });
    return agent.runAgent(parameters);
  }
  const answer = (payload, status = 'resolved') =>
    agent.runAgent({ resume: [{ interruptId: agent.pendingInterrupts[0].id, status, payload }] });
  return { ...server, agent, open, send, answer, events };
}

const lines = ({ messages }) =>
  messages.map(({ role, content, toolCalls }) => `${role}: ${toolCalls?.[0].function.name ?? content.type ?? content}`);

test('reasoning, text, calls and blocks arrive, and a later client gets the same thread', async () => {
  const warn = vi.spyOn(console, 'warn');
  const execute = () => toolResult({ status: 'ok', output: 'drawn', blocks: [{ type: 'json', value: 1 }] });
  const { agent, open, send, say, seen, events, user } = await setUp({
    tools: [defineTool({ name: 'draw', description: 'Draws.', effect: 'read', execute })],
  });
  await agent.runAgent();
  say(thinking('Hm.', toolCall('draw')), 'Here it is.', 'Welcome.');
  expect((await send('Draw')).result).toBe('Here it is.');
  const tools = [{ name: 'confetti', description: 'Throws some.', parameters: {} }];
  await send('Thanks', { context: [{ description: 'Page', value: '/home' }], tools });
  const thread = ['user: Draw', 'reasoning: Hm.', 'assistant: draw', 'tool: drawn', 'assistant: Here it is.'];
  expect(lines(agent)).toEqual([...thread.toSpliced(4, 0, 'activity: json'), 'user: Thanks', 'assistant: Welcome.']);
  expect(seen().slice(3)).toEqual(['assistant: Here it is.', 'user: <note>\nPage: /home\n</note>', 'user: Thanks']);
  expect(events.filter(({ type }) => type === 'CUSTOM')).toMatchObject([
    { name: 'warning', value: expect.stringContaining('confetti') },
  ]);

  const later = open();
  await later.runAgent();
  expect(lines(later)).toEqual([...thread, 'user: Thanks', 'assistant: Welcome.', 'activity: json']);
  expect(warn).not.toHaveBeenCalled();

  user.name = 'bob';
  expect((await open().runAgent()).newMessages).toEqual([]);
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await expect(send('Mine')).rejects.toMatchObject({ status: 403 });
  vi.restoreAllMocks();
});

test('approvals, questions and unknown outcomes are interrupts', async () => {
  const { agent, send, say, answer, mail, seen } = await setUp(askFirst);
  mail.mockImplementationOnce(() => {
    throw new Error('Cut off.');
  });
  say(toolCall('ask_user', { question: 'Who?' }), toolCall('mail', { to: 'eve' }), toolCall('mail', { to: 'bob' }));
  await send('Mail');
  expect(agent.pendingInterrupts).toMatchObject([{ reason: 'input_required', responseSchema: { type: 'string' } }]);
  await answer('Bob');
  const toolCallId = agent.messages.at(-1).toolCalls[0].id;
  expect(agent.pendingInterrupts).toMatchObject([{ reason: 'tool_call', toolCallId }]);
  await answer(undefined, 'cancelled');
  await answer({ approved: true });
  expect(agent.pendingInterrupts).toMatchObject([{ reason: 'skillhelm:unknown_outcome' }]);
  await answer({ outcome: 'done', result: 'went' });
  expect([agent.pendingInterrupts, mail.mock.calls.length, seen().at(-1)]).toMatchObject([
    [],
    1,
    expect.stringContaining('went'),
  ]);
  expect(agent.messages.map(({ role }) => role).join()).toBe(`user,${'assistant,tool,'.repeat(3)}assistant`);
});

test('a thread that is cut back goes on in a fork, and files come inline or from an allowed host', async () => {
  const storage = await remoteServer();
  const { agent, send, say, seen, runtime } = await setUp({ allowNet: [storage.host] });
  say('First.', 'Second.');
  await send([
    { type: 'text', text: 'One' },
    { type: 'document', source: { type: 'data', value: 'aGk=', mimeType: 'text/plain' }, metadata: { filename: 'a' } },
    { type: 'document', source: { type: 'url', value: `${storage.url}/b.txt` } },
  ]);
  await send('Two');
  agent.setMessages(agent.messages.slice(0, 2));
  await send('Three');
  expect(seen().slice(1)).toEqual(['assistant: First.', 'user: Three']);
  const [fork, original] = await runtime.journal.list();
  expect([original, (await runtime.journal.read(fork!.runId)).attachments]).toMatchObject([
    { status: 'completed' },
    [
      { name: 'a', size: 2 },
      { name: 'b.txt', size: 6 },
    ],
  ]);
});

test('a client that lost the stream catches up, with no word twice', async () => {
  const { agent, send, say, open } = await setUp();
  const { reply, release } = heldReply('Hm.', 'Half', ' and half.');
  say(reply);
  const first = send('Go');
  await expect.poll(() => lines(agent), patiently).toEqual(['user: Go', 'reasoning: Hm.', 'assistant: Half']);
  const again = open(agent.messages);
  const caughtUp = again.runAgent({}, { onTextMessageContentEvent: () => release() });
  await Promise.all([first, caughtUp]);
  for (const each of [agent, again])
    expect(lines(each)).toEqual(['user: Go', 'reasoning: Hm.', 'assistant: Half and half.']);
});

test('a retried reply takes its first try back, and a failed run is an error that an action takes up', async () => {
  const { agent, send, say, events } = await setUp();
  const seen = Promise.withResolvers<void>();
  const details = { retryable: true, retryAfterMs: 1 };
  const busy = new SkillhelmError('MODEL_FAILED', 'Busy.', { remedy: '', details });
  say((request) => (request.onText('Wrong'), seen.promise.then(() => busy)), 'Right.', new Error('Down.'), 'Up.');
  agent.subscribe({ onTextMessageContentEvent: () => seen.resolve() });
  await send('Hi');
  await send('Again');
  expect(events.at(-1).type).toBe('RUN_ERROR');
  await agent.runAgent({ forwardedProps: { action: { type: 'resume' } } });
  expect(lines(agent)).toEqual(['user: Hi', 'assistant: Right.', 'user: Again', 'assistant: Up.']);
});

test.each([{}, { threadId: 't', runId: 'r', messages: [{ id: 'm', role: 'user', content: [null] }] }])(
  'a body that is no input is refused: %j',
  async (body) => {
    const { fetch } = await setUp();
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    expect(await (await fetch('http://localhost/', init)).json()).toMatchObject({ error: { code: 'INVALID_REQUEST' } });
  },
);

test("a thread and its forks are their tenant's, and an end user gets no error of the operator's", async () => {
  const { agent, open, send, say, user, events, runtime } = await setUp();
  const storage = await remoteServer();
  const acme = await runtime.forTenant('acme', { allowNet: [storage.host] });
  await runtime.forTenant('zeta', {});
  const file = { type: 'document', source: { type: 'url', value: storage.url } };
  user.tenant = 'acme';
  say('First.', 'Second.', new Error('No key in /etc/keys.'));
  await send([{ type: 'text', text: 'One' }, file]);
  await send('Two');
  agent.setMessages(agent.messages.slice(0, 3));
  await agent.runAgent();
  expect(events.at(-1)).toMatchObject({ type: 'RUN_ERROR', message: 'Something went wrong.' });
  expect([(await acme.journal.list()).length, await runtime.journal.list()]).toEqual([2, []]);
  user.tenant = 'zeta';
  expect((await open().runAgent()).newMessages).toEqual([]);
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const refused = open([{ id: 'm', role: 'user', content: [file] }]).runAgent();
  await expect(refused)
    .rejects.toThrow('not an allowed host')
    .finally(() => error.mockRestore());
});
