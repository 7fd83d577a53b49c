import type { Limits } from '@skillhelm/core';
import { cleanRelativePath, limitExceeded } from '@skillhelm/core/internal';
import type { Budget } from './budget.ts';
import { decompress } from './decompress.ts';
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

export async function readTarGz(archive: Uint8Array, budget: Budget, limits: Limits): Promise<TreeEntry[]> {
  const { createTarDecoder } = await import('modern-tar');
  const stream = decompress(archive, 'gzip')
    .pipeThrough(bounded(limits))
    .pipeThrough(createTarDecoder({ strict: true }));

  // As tar itself has it, a later entry replaces an earlier one of the same name.
  const entries = new Map<string, TreeEntry>();
  for await (const { header, body } of stream) {
    const { type, linkname = '', mode = 0 } = header;
    const path = cleanRelativePath(header.name);
    const buffer = budget(path, header.size);
    for await (const chunk of body) buffer.push(chunk);

    if (type === 'file') entries.set(path, fileEntry(path, buffer.finish(), (mode & 0o100) !== 0));
    else if (type === 'symlink') entries.set(path, { kind: 'link', path, target: linkname });
    else if (type === 'link') {
      const original = entries.get(cleanRelativePath(linkname));
      if (!original) throw new Error(`${path} is a hard link to a file that it does not hold`);
      if (original.kind === 'file') buffer.push(await original.read());
      entries.set(path, { ...original, path });
    } else if (type !== 'directory') throw new Error(`${path} is a device or a pipe`);
  }
  return [...entries.values()];
}
