// WebAssembly gives the same bytes on every machine, so a run that moves to another worker keeps its prompt cache.
import { PhotonImage, resize, SamplingFilter } from '@cf-wasm/photon/node';
import type { Picture, Size } from './port.ts';

/** Applies EXIF's orientation, which Photon ignores, and lays the pixels on white, since JPEG has no transparency. */
function uprightOnWhite(stored: Uint8Array, { width, height }: Size, orientation: number): Uint8Array {
  const pixels = new Uint8Array(stored.length).fill(255);
  const mirrorsX = [2, 3, 6, 7].includes(orientation);
  const mirrorsY = [3, 4, 7, 8].includes(orientation);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const column = mirrorsX ? width - 1 - x : x;
      const row = mirrorsY ? height - 1 - y : y;
      const from = 4 * (orientation > 4 ? column * height + row : row * width + column);
      const opacity = stored[from + 3]! / 255;
      for (let color = 0; color < 3; color++) pixels[to + color] = 255 - (255 - stored[from + color]!) * opacity;
    }
  }
  return pixels;
}

function scaledPixels(bytes: Uint8Array, width: number, height: number): Uint8Array {
  const original = PhotonImage.new_from_byteslice(bytes);
  try {
    const scaled = resize(original, width, height, SamplingFilter.Triangle);
    const pixels = scaled.get_raw_pixels();
    scaled.free();
    return pixels;
  } finally {
    original.free();
  }
}

export function openPicture(bytes: Uint8Array, size: Size, orientation: number): Picture {
  const { width, height } = size;
  const stored = orientation > 4 ? scaledPixels(bytes, height, width) : scaledPixels(bytes, width, height);
  const image = new PhotonImage(uprightOnWhite(stored, size, orientation), width, height);
  return {
    encode: async (type) => (type === 'image/png' ? image.get_bytes() : image.get_bytes_jpeg(80)),
    close: () => image.free(),
  };
}
