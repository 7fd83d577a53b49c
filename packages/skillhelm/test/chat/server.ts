import { onTestFinished, vi } from 'vitest';
import { tempFolder } from '../../../../test-support/folders.ts';
import { createRuntime, defineTool } from '../../src/node.ts';
import { scriptedModel } from '../../src/testing.ts';

/** A runtime with default settings behind a handler. `say` queues the model's replies. */
export async function chatServer(createHandler, options: any = {}) {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  const replies: any[] = [];
  const model = scriptedModel((request) => {
    const next = replies.shift() ?? 'Done.';
    return typeof next === 'function' ? next(request) : next;
  });
  const mail = vi.fn(() => 'sent');
  const tools = [defineTool({ name: 'mail', description: 'Mails.', effect: 'external', execute: mail })];
  const runtime = await createRuntime({ cwd: tempFolder(), roots: [], model, tools, ...options });
  onTestFinished(() => runtime.close());
  const user = { name: 'ada', refused: '', tenant: undefined };
  const handler = createHandler(runtime, {
    authorize: (_, { action }) =>
      action !== user.refused && { owner: user.name, ...(user.tenant && { tenant: user.tenant }) },
  });
  return {
    runtime,
    mail,
    user,
    fetch: (url, init?) => handler(new Request(url, init)),
    say: (...more) => replies.push(...more),
    /** What the model last got, without the notices of a fork or an import. */
    seen: () =>
      model.requests
        .at(-1)!
        .messages.filter(({ text }) => !/^(This conversation goes on in a copy|The replies that follow)/.test(text))
        .map(({ role, text }) => `${role}: ${text}`),
    model,
  };
}

/** A reply that streams its start and then waits. */
export function heldReply(reasoning: string, start: string, rest: string) {
  const { promise, resolve } = Promise.withResolvers<void>();
  const reply = async (request) => {
    request.onReasoning(reasoning);
    request.onText(start);
    await promise;
    return start + rest;
  };
  return { reply, release: resolve };
}

export const thinking = (reasoning: string, reply) => (request) => (request.onReasoning(reasoning), reply);
export const askFirst = {
  policies: [{ decide: ({ tool }) => (tool.name === 'mail' ? { verdict: 'ask' } : undefined) }],
};
export const patiently = { timeout: 60_000 };
