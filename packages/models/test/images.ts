import { crc32, deflateSync } from 'node:zlib';

function chunk(type: string, data: Buffer): Buffer {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** `rows` holds three bytes for each pixel. By default the image is black. */
export function png(width: number, height: number, rows = Buffer.alloc(width * height * 3)): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const lines = Array.from({ length: height }, (_, y) => [
    Buffer.of(0),
    rows.subarray(y * width * 3, (y + 1) * width * 3),
  ]);
  const pixels = deflateSync(Buffer.concat(lines.flat()), { level: 1 });
  const signature = Buffer.from('89504e470d0a1a0a', 'hex');
  return Buffer.concat([signature, chunk('IHDR', header), chunk('IDAT', pixels), chunk('IEND', Buffer.alloc(0))]);
}

/** The JPEG with an EXIF segment that holds only this orientation. */
export function withOrientation(jpeg: Uint8Array, orientation: number): Buffer {
  const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`;
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), jpeg.subarray(2)]);
}
