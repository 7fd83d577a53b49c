import { compareText } from '@skillhelm/core';
import type { ContentFile } from '../contents.ts';

/** Writes a reproducible zip: order, dates and modes are fixed, and jszip brings its own deflate. */
export async function writeZip(files: readonly ContentFile[]): Promise<Uint8Array> {
  const { default: JSZip } = await import('jszip');
  const zip = new JSZip();
  const date = new Date(Date.UTC(1980, 0, 1));
  for (const { path, content, executable } of files.toSorted((a, b) => compareText(a.path, b.path))) {
    zip.file(path, await content.read(), {
      date,
      createFolders: false,
      unixPermissions: executable ? 0o100755 : 0o100644,
    });
  }
  return zip.generateAsync({ type: 'uint8array', platform: 'UNIX', compression: 'DEFLATE' });
}
