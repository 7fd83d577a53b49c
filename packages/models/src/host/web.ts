import type { Host } from './port.ts';

export const host: Host = {
  async openPicture(bytes, { width, height }) {
    const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    const canvas = new OffscreenCanvas(width, height);
    // The software renderer gives the same pixels each time, which the GPU need not.
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    context.fillStyle = 'white';
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, width, height);
    return {
      encode: async (type) => new Uint8Array(await (await canvas.convertToBlob({ type, quality: 0.8 })).arrayBuffer()),
      close: () => bitmap.close(),
    };
  },
  // The price list is as large as the rest of the runtime, so a page gives its own figures.
  lookUp: async () => undefined,
  proxyFetch: async () => undefined,
};
