let table: Int32Array | undefined;

/** A zip's checksum, continued from `previous`. Browsers have none, and jszip's would inflate without a bound. */
export function crc32(bytes: Uint8Array, previous = 0): number {
  table ??= Int32Array.from({ length: 256 }, (_, value) => {
    for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
    return value;
  });
  let crc = ~previous;
  for (let index = 0; index < bytes.length; index++) crc = table[(crc ^ bytes[index]!) & 0xff]! ^ (crc >>> 8);
  return ~crc;
}
