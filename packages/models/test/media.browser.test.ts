import type { LanguageModelV3CallOptions } from '@ai-sdk/provider';
import { expect, test } from 'vitest';
import { fromLanguageModel } from '../src/index.ts';
import { request } from './request.ts';

test('a page scales a long image down, to the same bytes each time', async () => {
  const canvas = new OffscreenCanvas(6000, 300);
  canvas.getContext('2d')?.fillText('A slide', 100, 100);
  const bytes = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  const sent: string[] = [];
  const model = fromLanguageModel({
    specificationVersion: 'v3',
    provider: 'page',
    modelId: 'test',
    async doStream({ prompt }: LanguageModelV3CallOptions) {
      sent.push((prompt.at(-1)!.content.at(-1) as { data: string }).data);
      const stream = new ReadableStream({
        start(controller) {
          controller.enqueue({ type: 'finish', finishReason: { unified: 'stop' } });
          controller.close();
        },
      });
      return { stream };
    },
  });

  for (const id of ['first', 'second']) {
    const media = [{ id, name: 'slide.png', mimeType: 'image/png', size: bytes.length }];
    await model.reply(request({ messages: [{ role: 'user', text: 'See.', media }], readMedia: async () => bytes }));
  }
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${sent[0]}`)).blob());
  expect([image.width, image.height, sent[1]]).toEqual([2000, 100, sent[0]]);
});
