import { fromBase64 } from '../bytes.ts';
import { isSkillhelmError, toErrorInfo } from '../errors.ts';
import type { JsonObject } from '../json.ts';
import type { Model, ModelRequest } from '../model.ts';
import { failureOf, frozen, throughJson } from './samples.ts';
import { defineSuite, type Suite } from './suite.ts';

/** Each method gives the model in front of a provider that behaves so at every request. */
export interface ModelSubject {
  /** The provider sends these pieces of text, and then this call. */
  replying(pieces: string[], call: { name: string; input: JsonObject }): Model | Promise<Model>;
  /** The provider is overloaded, and says so in words that hold the model's key, if it has one. */
  overloaded(key: string): Model | Promise<Model>;
  /** The provider calls `onRequest`, and never answers. */
  silent(onRequest: () => void): Model | Promise<Model>;
}

const pieces = ['I will ', 'look up ', '天气 <now>.'];
const call = { name: 'weather', input: { city: 'Tromsø "N"', days: [1, 2] } };
const dot = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAQAAAC1HAwCAAAAC0lEQVR42mNkYAAAAAYAAjCB0C8AAAAASUVORK5CYII=';

function request(changes: Partial<ModelRequest> = {}): ModelRequest {
  const conversation: Pick<ModelRequest, 'messages' | 'tools'> = {
    messages: [
      { role: 'user', text: 'Hello.' },
      { role: 'assistant', text: '', toolCalls: [{ id: 'first', name: call.name, input: 'not JSON' }] },
      { role: 'tool', callId: 'first', name: call.name, text: 'The arguments are not valid.', failed: true },
      { role: 'user', text: 'Try again.' },
      { role: 'user', text: 'For two days.' },
    ],
    tools: [{ name: call.name, description: 'Gives the weather.', inputSchema: { type: 'object', properties: {} } }],
  };
  const { signal } = new AbortController();
  return { instructions: 'Be brief.', ...frozen(conversation), signal, onText() {}, ...changes };
}

/** The conformance suite for a `Model`. Its requests are frozen, since their messages are the run's own transcript. */
export const modelSuite: Suite<ModelSubject> = defineSuite({
  async 'streams the text of its reply, each character once'(subject, expect) {
    const model = await subject.replying(pieces, call);
    let streamed = '';
    const { text } = await model.reply(request({ onText: (piece) => void (streamed += piece) }));
    expect([streamed, text]).toEqual([pieces.join(''), pieces.join('')]);
  },
  async 'gives a call with its arguments as a value'(subject, expect) {
    const { toolCalls = [], truncated = false } = await (await subject.replying(pieces, call)).reply(request());
    expect(toolCalls.map(({ name, input }) => ({ name, input }))).toEqual([call]);
    expect(truncated).toBe(false);
  },
  async 'gives a reply that the journal can store, under an id'(subject, expect) {
    const model = await subject.replying(pieces, call);
    const reply = await model.reply(request());
    expect(throughJson(reply)).toEqual(reply);
    expect(model.id).toMatch(/^[^/]+\/./);
  },
  async 'replies to a message with an image, whether or not it can see'(subject, expect) {
    const model = await subject.replying(pieces, call);
    const media = [{ id: 'picture', name: 'dot.png', mimeType: 'image/png', size: 68 }];
    const messages = frozen<ModelRequest['messages']>([{ role: 'user', text: 'Look.', media }]);
    const { text } = await model.reply(request({ messages, readMedia: async () => fromBase64(dot) }));
    expect(text).toBe(pieces.join(''));
  },
  async 'gives a context size or none, also when the provider fails'(subject, expect) {
    const tokens = await (await subject.overloaded('any')).contextTokens?.();
    expect(tokens === undefined || tokens > 0).toBe(true);
  },
  async 'keeps the replies of two runs apart'(subject, expect) {
    const model = await subject.replying(pieces, call);
    const replies = await Promise.all([model.reply(request()), model.reply(request())]);
    for (const { text, toolCalls } of replies) expect([text, toolCalls?.length]).toEqual([pieces.join(''), 1]);
  },
  async 'reports an overload as a coded error that may be retried, without the key'(subject, expect) {
    const key = 'plain0secret0value';
    const model = await subject.overloaded(key);
    const error = await failureOf(() => model.reply(request()));
    expect(isSkillhelmError(error)).toBe(true);
    expect(error).toMatchObject({ details: { retryable: true } });
    expect(JSON.stringify(toErrorInfo(error))).not.toContain(key);
  },
  async 'rejects with the reason of a signal that has aborted'(subject, expect) {
    const model = await subject.replying(pieces, call);
    await expect(model.reply(request({ signal: AbortSignal.abort('Stopped') }))).rejects.toBe('Stopped');
  },
  async 'stops waiting for the provider when the signal aborts'(subject, expect) {
    const controller = new AbortController();
    const model = await subject.silent(() => controller.abort('Stopped'));
    await expect(model.reply(request({ signal: controller.signal }))).rejects.toBe('Stopped');
  },
});
