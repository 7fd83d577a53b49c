import { cleanRelativePath, limitExceeded, type Limits } from '@skillhelm/core';
import { spoolChunks, type Content } from '../spool.ts';
import type { Budget } from './budget.ts';
import { slicesOf } from './slices.ts';
import { fileEntry, type TreeEntry } from './tree.ts';

/** Bounds the whole stream, since padding and extended headers belong to no entry. */
function bounded(limits: Limits): TransformStream<Uint8Array, Uint8Array> {
  let total = 0;
  return new TransformStream({
    transform(chunk, controller) {
      total += chunk.length;
      if (total > limits.archiveBytes) throw limitExceeded('archiveBytes', limits.archiveBytes, 'The archive');
      controller.enqueue(chunk);
    },
  });
}

export async function readTarGz(archive: Content, budget: Budget, limits: Limits): Promise<TreeEntry[]> {
  const { createTarDecoder } = await import('modern-tar');
  const stream = slicesOf(archive)
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeThrough(bounded(limits))
    .pipeThrough(createTarDecoder({ strict: true }));

  // As tar itself has it, a later entry replaces an earlier one of the same name.
  const entries = new Map<string, TreeEntry>();
  for await (const { header, body } of stream) {
    const { type, linkname = '', mode = 0 } = header;
    const path = cleanRelativePath(header.name);
    const writer = budget(path, header.size);
    const original = type === 'link' ? entries.get(cleanRelativePath(linkname)) : undefined;
    // A hard link is installed as a copy, so it counts as one.
    if (original?.kind === 'file') for await (const chunk of slicesOf(await original.content())) writer.push(chunk);
    const content = await spoolChunks(writer, body);

    if (type === 'file') entries.set(path, fileEntry(path, content, (mode & 0o100) !== 0));
    else if (type === 'symlink') entries.set(path, { kind: 'link', path, target: linkname });
    else if (type === 'link') {
      if (!original) throw new Error(`${path} is a hard link to a file that it does not hold`);
      entries.set(path, { ...original, path });
    } else if (type !== 'directory') throw new Error(`${path} is a device or a pipe`);
  }
  return [...entries.values()];
}
