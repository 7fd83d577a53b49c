import type { Artifact, Message, Model, ModelRequest, ToolCall } from '@skillhelm/core';
import { strictServer, type ProtocolName } from '../../../test-support/strict-server.ts';
import { openModel, type OpenModelOptions } from '../src/providers.ts';
import { request } from './request.ts';

export const asksForWeather = { text: 'Looking.', calls: [{ name: 'weather', input: { city: 'Oslo' } }] };

/** Keeps a transcript as the loop does. Each step opens the model anew, as a resume in another process would. */
export function conversation(open: () => Promise<Model>) {
  const messages: Message[] = [...request().messages];
  const blobs = new Map<string, Uint8Array>();
  const warnings: string[] = [];

  function file(name: string, bytes: Uint8Array, mimeType = 'image/png'): Artifact {
    const id = `a${blobs.size}`;
    blobs.set(id, bytes);
    return { id, name, mimeType, size: bytes.length };
  }

  /** `media` come with the result of the reply's first call. */
  async function step(media?: Artifact[], changes: Partial<ModelRequest> = {}) {
    const readMedia = async ({ id }: Artifact) => blobs.get(id)!;
    const onWarning = (text: string) => void warnings.push(text);
    const reply = await (await open()).reply(request({ messages, readMedia, onWarning, ...changes }));
    const { text, toolCalls, providerData } = JSON.parse(JSON.stringify(reply));
    messages.push({ role: 'assistant', text, toolCalls, providerData });
    for (const [index, { id, name }] of (toolCalls as ToolCall[]).entries()) {
      messages.push({ role: 'tool', callId: id, name, text: 'Sleet', failed: false, media: index ? [] : media });
    }
    return reply;
  }

  return { messages, warnings, file, step };
}

export async function strictConversation(
  protocol: ProtocolName,
  script: Parameters<typeof strictServer>[1] = () => asksForWeather,
  { name, ...options }: OpenModelOptions & { name?: string } = {},
) {
  const server = await strictServer(protocol, script);
  const open = () => openModel(name ?? server.model, { baseUrl: server.url, env: server.env, ...options });
  return { server, open, last: () => server.accepted.at(-1)!, ...conversation(open) };
}
