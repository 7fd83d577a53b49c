import { isBlob, readBytes, toBytes, type Content } from '../bytes.ts';
import { baseName, isInside, joinPath, parentPath } from './paths.ts';
import { fileFailed, fileNotFound, type BuiltInFiles } from './port.ts';

interface MemoryFile {
  /** A `Blob` among the initial files is read when it is needed. */
  content: Uint8Array | Blob;
  modifiedAt: number;
  executable: boolean;
}
type MemoryFolder = Map<string, MemoryFile | MemoryFolder>;

const absolute = (path: string): string => joinPath('/', path);
const sizeOf = ({ content }: MemoryFile): number => (isBlob(content) ? content.size : content.length);
const segmentsOf = (path: string): string[] => absolute(path).split('/').filter(Boolean);

/** Files that live in memory. Relative paths start at `/`. */
export function memoryFiles(initial: Record<string, Content> = {}): BuiltInFiles {
  const root: MemoryFolder = new Map();
  const watchers = new Set<{ folder: string; onChange: () => void }>();
  let lastWrite = 0;

  function find(path: string): MemoryFile | MemoryFolder | undefined {
    let node: MemoryFile | MemoryFolder | undefined = root;
    for (const segment of segmentsOf(path)) node = node instanceof Map ? node.get(segment) : undefined;
    return node;
  }

  function changed(path: string): void {
    for (const { folder, onChange } of watchers) {
      if (isInside(folder, absolute(path)) || isInside(absolute(path), folder)) onChange();
    }
  }

  function place(path: string, node: MemoryFile | MemoryFolder): void {
    if (find(path) instanceof Map) throw fileFailed(path, 'is a folder');
    let folder = root;
    for (const segment of segmentsOf(path).slice(0, -1)) {
      const child: MemoryFile | MemoryFolder = folder.get(segment) ?? new Map();
      if (!(child instanceof Map)) throw fileFailed(path, `${segment} is not a folder`);
      folder.set(segment, child);
      folder = child;
    }
    folder.set(baseName(absolute(path)), node);
    changed(path);
  }

  function write(path: string, given: Content, executable?: boolean): void {
    const previous = find(path) as Partial<MemoryFile> | undefined;
    // Two writes in one millisecond must still look like a change.
    lastWrite = Math.max(Date.now(), lastWrite + 0.01);
    const content = isBlob(given) ? given : new Uint8Array(toBytes(given, path));
    place(path, { content, modifiedAt: lastWrite, executable: executable ?? previous?.executable ?? false });
  }

  function remove(path: string): void {
    const parent = find(parentPath(absolute(path)));
    if (parent instanceof Map && parent.delete(baseName(absolute(path)))) changed(path);
  }

  for (const [path, content] of Object.entries(initial)) write(path, content);

  return {
    async read(path, { offset = 0, length = Infinity } = {}) {
      const node = find(path);
      if (!node) throw fileNotFound(path);
      if (node instanceof Map) throw fileFailed(path, 'is a folder');
      return readBytes(node.content.slice(offset, Math.min(offset + length, sizeOf(node))), path);
    },
    write: async (path, content, options) =>
      write(path, isBlob(content) ? await readBytes(content, path) : content, options?.executable),
    async list(folder) {
      const node = find(folder);
      if (!(node instanceof Map)) throw fileNotFound(folder);
      return Array.from(node, ([name, child]) => ({ name, kind: child instanceof Map ? 'folder' : 'file' }));
    },
    async stat(path) {
      const node = find(path);
      if (node instanceof Map) return { kind: 'folder', size: 0, modifiedAt: 0, executable: false };
      return node && { kind: 'file', size: sizeOf(node), modifiedAt: node.modifiedAt, executable: node.executable };
    },
    remove: async (path) => remove(path),
    async rename(from, to) {
      const node = find(from);
      if (!node) throw fileNotFound(from);
      if (absolute(from) === absolute(to)) return;
      if (isInside(absolute(from), absolute(to))) throw fileFailed(to, 'is inside what is being moved');
      place(to, node);
      remove(from);
    },
    watch(folder, onChange) {
      const watcher = { folder: absolute(folder), onChange };
      watchers.add(watcher);
      return () => void watchers.delete(watcher);
    },
  };
}
