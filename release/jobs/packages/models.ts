import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { fromLanguageModel } from '@skillhelm/models';

const chunk = { choices: [{ index: 0, delta: { content: 'Hello' }, finish_reason: 'stop' }] };
const server = createServer((_, response) => {
  response.setHeader('content-type', 'text/event-stream');
  response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

const model = fromLanguageModel(createOpenAICompatible({ name: 'local', baseURL }).chatModel('any'));
const { text } = await model.reply({
  instructions: 'Be brief.',
  messages: [{ role: 'user', text: 'Say hello' }],
  tools: [],
  signal: new AbortController().signal,
  onText() {},
});

assert.equal(text, 'Hello');
server.close();
