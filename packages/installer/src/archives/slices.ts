import type { Content } from '../spool.ts';

// A decompressor may inflate a whole input chunk before anything downstream can stop it.
const sliceBytes = 16 * 1024;

/** A part of the content as a stream of small pieces. */
export function slicesOf(content: Content, start = 0, end = content.size): ReadableStream<Uint8Array<ArrayBuffer>> {
  let offset = start;
  return new ReadableStream({
    async pull(controller) {
      if (offset >= end) return controller.close();
      const slice = await content.read({ offset, length: Math.min(sliceBytes, end - offset) });
      controller.enqueue(slice as Uint8Array<ArrayBuffer>);
      offset += sliceBytes;
    },
  });
}
