import { host } from '#host';
import { toBase64 } from '@skillhelm/core';
import { imageMeta } from 'image-meta';
import type { Size } from '../host/port.ts';

interface Sent {
  mimeType: string;
  base64: string;
  bytes: number;
  scaling?: string;
}

/** A file as it is sent, or why it cannot be. */
export type Fitted = Sent | { problem: string };

// Claude's limits, in a request of over 20 images. The other providers take at least as much.
const longestEdge = 2000;
const mostImageBytes = 3_750_000;
// A decoded pixel takes four bytes.
const mostPixels = 64_000_000;
// Gemini takes no GIF, and llama.cpp no WebP.
const takenEverywhere: Record<string, string> = { png: 'image/png', jpg: 'image/jpeg' };

const sent = (mimeType: string, bytes: Uint8Array): Sent => ({
  mimeType,
  base64: toBase64(bytes),
  bytes: bytes.length,
});

async function scale(bytes: Uint8Array, original: Size, orientation: number, isPhoto: boolean): Promise<Fitted> {
  const longest = Math.max(original.width, original.height);
  for (let factor = Math.min(1, longestEdge / longest); ; factor *= 0.7) {
    const width = Math.max(1, Math.round(original.width * factor));
    const height = Math.max(1, Math.round(original.height * factor));
    const scaling = factor < 1 ? `scaled from ${original.width}x${original.height} to ${width}x${height}` : undefined;
    const picture = await host.openPicture(bytes, { width, height }, orientation);
    try {
      for (const type of isPhoto ? (['image/jpeg'] as const) : (['image/png', 'image/jpeg'] as const)) {
        const encoded = await picture.encode(type);
        if (encoded.length <= mostImageBytes) return { ...sent(type, encoded), scaling };
      }
    } finally {
      picture.close();
    }
  }
}

/** Fits an image to the provider's limits. Its type comes from the bytes, since providers refuse a mislabelled image. */
export async function fitImage(bytes: Uint8Array): Promise<Fitted> {
  try {
    const { type = '', width, height, orientation = 1 } = imageMeta(bytes);
    if (width * height > mostPixels) return { problem: `at ${width}x${height} pixels it is too large to scale down` };
    if (width * height > 0) {
      const fits = Math.max(width, height) <= longestEdge && bytes.length <= mostImageBytes && orientation <= 1;
      if (fits && takenEverywhere[type]) return sent(takenEverywhere[type], bytes);
      const upright = orientation > 4 ? { width: height, height: width } : { width, height };
      return await scale(bytes, upright, orientation, type === 'jpg');
    }
  } catch {
    // Each decoder has its own way to say the same thing.
  }
  return { problem: 'it is damaged, or in a format that cannot be decoded here. Convert it to PNG' };
}

export function fitPdf(bytes: Uint8Array): Fitted {
  const isPdf = String.fromCharCode(...bytes.subarray(0, 1024)).includes('%PDF-');
  return isPdf ? sent('application/pdf', bytes) : { problem: 'it is not a PDF file' };
}
