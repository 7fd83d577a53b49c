// jszip reads the format. It needs the whole archive in memory, so it only lists the entries, which are then inflated
// from the spool, one slice at a time and within the budget.
import { limitExceeded, type Limits } from '@skillhelm/core';
import type JSZip from 'jszip';
import { decodeText } from '../documents.ts';
import type { Content, ContentWriter } from '../spool.ts';
import type { Budget } from './budget.ts';
import { crc32 } from './crc32.ts';
import { slicesOf } from './slices.ts';
import { fileEntry, maxLinkBytes, type TreeEntry } from './tree.ts';

/** jszip's `CompressedObject`, which its types leave out. */
interface CompressedObject {
  crc32: number;
  uncompressedSize: number;
  compressedSize: number;
  compression: { magic: string };
  /** A view of the archive. */
  compressedContent: Uint8Array;
}

interface ZipEntry {
  path: string;
  mode: number;
  isDeflated: boolean;
  checksum: number;
  statedSize: number;
  /** Where its data lie in the archive. */
  start: number;
  end: number;
}

const fileTypeMask = 0o170000;
const linkType = 0o120000;

/** How many entries the zip can have, by their signatures, and how many its last record says, in 16 bits. */
function countEntries(zip: Uint8Array): { mostEntries: number; statedEntries?: number } {
  let mostEntries = 0;
  let statedEntries: number | undefined;
  for (let at = zip.indexOf(0x50); at !== -1; at = zip.indexOf(0x50, at + 1)) {
    if (zip[at + 1] !== 0x4b) continue;
    if (zip[at + 2] === 1 && zip[at + 3] === 2) mostEntries++;
    if (zip[at + 2] === 5 && zip[at + 3] === 6) statedEntries = zip[at + 10]! | (zip[at + 11]! << 8);
  }
  return { mostEntries, statedEntries };
}

async function listFiles(archive: Content, { archiveFiles }: Limits): Promise<ZipEntry[]> {
  const bytes = await archive.read();
  const { mostEntries, statedEntries } = countEntries(bytes);
  // jszip makes an object of every entry before any is counted. The margin is for folders, and zips within the zip.
  if (mostEntries > 4 * archiveFiles) throw limitExceeded('archiveFiles', archiveFiles, 'The archive');

  const zip = new (await import('jszip')).default();
  // `loadAsync` adds each entry through `file`. Its table then lacks repeated names and the headers of empty files.
  const listed: { object: JSZip.JSZipObject; data: CompressedObject }[] = [];
  const file = zip.file.bind(zip) as (name: string, ...rest: unknown[]) => unknown;
  zip.file = ((name: string, ...rest: [CompressedObject?]) => {
    const result = file(name, ...rest);
    const [data] = rest;
    if (data) listed.push({ data, object: (zip.files[name] ?? zip.files[`${name}/`])! });
    return result;
  }) as JSZip['file'];

  await zip.loadAsync(bytes).catch((cause: Error) => {
    if (/encrypted/i.test(cause.message)) throw new Error('it is encrypted', { cause });
    if (/compression .* unknown/s.test(cause.message)) throw new Error('it is not compressed by deflate', { cause });
    throw new Error('it is damaged or cut short', { cause });
  });
  // jszip stops in silence at a damaged place in the list.
  if (statedEntries !== 0xffff && statedEntries !== listed.length % 0x10000)
    throw new Error('its list of files is damaged');

  // PowerShell ends a folder's name with a backslash.
  const files = listed.filter(({ object }) => !object.dir && !object.name.endsWith('\\'));
  const entries = files.map(({ object, data }) => ({
    path: object.unsafeOriginalName ?? object.name,
    mode: Number(object.unixPermissions),
    isDeflated: data.compression.magic !== '\0\0' && data.compressedSize > 0,
    checksum: data.crc32,
    statedSize: data.uncompressedSize,
    start: data.compressedContent.byteOffset,
    end: data.compressedContent.byteOffset + data.compressedSize,
  }));
  // Frees the archive now, where the collector would take its time.
  (bytes.buffer as ArrayBuffer).transfer(0);
  return entries;
}

async function inflate(archive: Content, entry: ZipEntry, writer: ContentWriter): Promise<Content> {
  const data = slicesOf(archive, entry.start, entry.end);
  let checksum = 0;
  for await (const chunk of entry.isDeflated ? data.pipeThrough(new DecompressionStream('deflate-raw')) : data) {
    writer.push(chunk);
    checksum = crc32(chunk, checksum);
  }
  if (checksum !== entry.checksum) throw new Error(`${entry.path} fails its checksum`);
  return writer.finish();
}

export async function readZip(archive: Content, budget: Budget, limits: Limits): Promise<TreeEntry[]> {
  const listed = await listFiles(archive, limits);
  const planned = listed.map((entry) => ({ entry, writer: budget(entry.path, entry.statedSize) }));
  // A file that was added again replaces the earlier one.
  const entries = new Map<string, TreeEntry>();
  for (const { entry, writer } of planned) {
    const { path, mode } = entry;
    const content = await inflate(archive, entry, writer);
    if ((mode & fileTypeMask) !== linkType) entries.set(path, fileEntry(path, content, (mode & 0o100) !== 0));
    else entries.set(path, { kind: 'link', path, target: decodeText(await content.read({ length: maxLinkBytes })) });
  }
  return [...entries.values()];
}
