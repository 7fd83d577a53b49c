import { fileFailed, joinPath, memoryFiles, sha256, SkillhelmError, type Folder } from '@skillhelm/core';
import type { IndexedFile } from './format.ts';

export type LoadFile = (file: IndexedFile) => Promise<Uint8Array>;

/** A read-only folder that can be listed at once. Each file is loaded on its first read, and checked against its digest. */
export function lazyFolder(folder: string, listed: readonly IndexedFile[], load: LoadFile): Folder {
  const byPath = new Map(listed.map((file) => [joinPath(folder, file.path), file]));
  const outline = memoryFiles(Object.fromEntries(Array.from(byPath.keys(), (path) => [path, ''])));
  const loaded = new Map<IndexedFile, Promise<Uint8Array>>();
  const readOnly = (path: string): Promise<never> => Promise.reject(fileFailed(path, 'is read-only'));

  async function loadChecked(file: IndexedFile): Promise<Uint8Array> {
    const bytes = await load(file);
    if ((await sha256(bytes)) === file.digest) return bytes;
    throw new SkillhelmError('CONTENT_MISMATCH', `The content of ${file.path} is not what the index of skills says.`, {
      remedy: 'Refresh the catalog. If that does not help, publish the whole folder again.',
    });
  }

  return {
    path: folder,
    files: {
      lazy: true,
      async read(path, { offset = 0, length = Infinity } = {}) {
        const file = byPath.get(joinPath('/', path));
        if (!file) return outline.read(path);
        const bytes = loaded.get(file) ?? loadChecked(file);
        loaded.set(file, bytes);
        try {
          return (await bytes).slice(offset, offset + length);
        } catch (error) {
          loaded.delete(file);
          throw error;
        }
      },
      async stat(path) {
        const file = byPath.get(joinPath('/', path));
        const info = await outline.stat(path);
        return info && file ? { ...info, size: file.size, executable: file.executable ?? false } : info;
      },
      list: (path) => outline.list(path),
      write: readOnly,
      remove: readOnly,
      rename: readOnly,
    },
  };
}
