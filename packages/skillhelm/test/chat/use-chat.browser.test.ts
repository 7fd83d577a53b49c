import { useChat } from '@ai-sdk/react';
import { DefaultChatTransport } from 'ai';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, onTestFinished, test } from 'vitest';
import { testRuntime } from '../../../ui-core/test/support.ts';
import { scriptedModel } from '../../src/testing.ts';
import { createAiSdkHandler, toUIMessages } from '../../src/ui.ts';

test('useChat takes up a reply after a reload, and regenerates it on a runtime that cannot fork', async () => {
  const held = Promise.withResolvers<string>();
  const model = scriptedModel(['First.', (request) => (request.onText('Half'), held.promise), 'Again.']);
  const runtime = await testRuntime({ model });
  const handler = createAiSdkHandler(runtime, { authorize: () => true });
  const transport = new DefaultChatTransport({ fetch: (url, init) => handler(new Request(url, init)) });
  const element = document.createElement('div');
  const shown = () => expect.poll(() => element.textContent, { timeout: 60_000 });
  let chat;

  async function load() {
    const messages = await toUIMessages(runtime, { chatId: 'a' });
    function Page() {
      chat = useChat({ id: 'a', messages, transport, resume: messages.length > 0 });
      return [chat.status, ...chat.messages.flatMap(({ parts }) => parts.flatMap(({ text }) => text ?? []))].join(' ');
    }
    const root = createRoot(element);
    root.render(createElement(Page));
    return root;
  }

  const first = await load();
  await shown().toBe('ready');
  await chat.sendMessage({ text: 'One' });
  void chat.sendMessage({ text: 'Two' });
  await shown().toBe('streaming One First. Two Half');
  await chat.stop();
  first.unmount();

  const second = await load();
  onTestFinished(() => second.unmount());
  await shown().toBe('streaming One First. Two Half');
  held.resolve('Half and half.');
  await shown().toBe('ready One First. Two Half and half.');
  await chat.regenerate();
  await shown().toBe('ready One First. Two Again.');
  expect(model.requests[2]!.messages.slice(1).map(({ text }) => text)).toEqual(['One', 'First.', 'Two']);
});
