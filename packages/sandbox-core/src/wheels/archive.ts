// Reads a wheel. fflate's own reader scans the whole archive for each file, and an import wants a few of thousands.
import { SkillhelmError } from '@skillhelm/core';
import { inflateSync } from 'fflate/browser';

export interface WheelFile {
  /** Relative to `site-packages`. */
  path: string;
  size: number;
  read(this: void): Uint8Array;
}

const signatures = { entry: 0x02014b50, end: 0x06054b50 };
const largestUnpacked = 2 ** 31;

function* entriesOf(bytes: Uint8Array): Iterable<WheelFile> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [short, long] = [(at: number) => view.getUint16(at, true), (at: number) => view.getUint32(at, true)];
  const decoder = new TextDecoder();
  let end = bytes.length - 22;
  while (long(end) !== signatures.end) end--;
  let at = long(end + 16);
  for (let left = short(end + 10); left > 0; left--) {
    const [method, packedSize, size, header] = [short(at + 10), long(at + 20), long(at + 24), long(at + 42)];
    if (long(at) !== signatures.entry || (method !== 0 && method !== 8)) throw new RangeError();
    const start = header + 30 + short(header + 26) + short(header + 28);
    const packed = bytes.subarray(start, start + packedSize);
    const read = (): Uint8Array => (method === 0 ? packed : inflateSync(packed, { out: new Uint8Array(size) }));
    yield {
      path: decoder.decode(bytes.subarray(at + 46, at + 46 + short(at + 28))),
      size: method ? size : packed.length,
      read,
    };
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
}

function damaged(filename: string, reason: string): SkillhelmError {
  return new SkillhelmError('PACKAGE_UNAVAILABLE', `${filename} ${reason}.`, { remedy: 'Install another version.' });
}

/** What a wheel puts on Python's path. Its headers, scripts and data for other places are left out. */
export function installedFiles(filename: string, bytes: Uint8Array): WheelFile[] {
  let entries: WheelFile[];
  try {
    entries = [...entriesOf(bytes)];
  } catch {
    throw damaged(filename, 'is not a wheel that can be read');
  }
  if (entries.reduce((sum, { size }) => sum + size, 0) > largestUnpacked) throw damaged(filename, 'holds over 2 GiB');
  if (entries.some(({ path }) => /^\/|[\\\0]|^\w:|(^|\/)\.\.(\/|$)/.test(path))) {
    throw damaged(filename, 'holds a path that leads out of its folder');
  }
  return entries
    .map((entry) => ({ ...entry, path: entry.path.replace(/^[^/]+\.data\/(pure|plat)lib\//, '') }))
    .filter(({ path }) => !/^$|\/$|^[^/]+-[^/]+\.data\//.test(path));
}

/** The text of a file in the `.dist-info` folder, such as `METADATA`. */
export function distInfo(files: readonly WheelFile[], name: string): string {
  const file = files.find(({ path }) => /^[^/]+\.dist-info\/([^/]+)$/.exec(path)?.[1] === name);
  return new TextDecoder().decode(file?.read()).replaceAll('\r\n', '\n');
}

/** The values of one header of `METADATA`. */
export function metadataValues(metadata: string, header: string): string[] {
  const headers = metadata.split('\n\n', 1)[0]!.replaceAll(/\n[ \t]+/g, ' ');
  return Array.from(headers.matchAll(new RegExp(`^${header}:(.*)`, 'gim')), ([, value = '']) => value.trim());
}
