// The parts of Emscripten's file system that a file system of our own needs. Pyodide's types leave most of them out.

export interface FileNode {
  id: number;
  name: string;
  mode: number;
  parent: FileNode;
  node_ops: object;
  stream_ops: object;
}

export interface FileStream {
  fd: number;
  node: FileNode;
  position: number;
  /** The same object for a descriptor and its duplicates. */
  shared: { descriptor?: number; users: number };
}

export interface Attributes {
  mode?: number;
  size?: number;
  atime?: number | null;
  mtime?: number | null;
  dontFollow?: boolean;
}

export type Bytes = Uint8Array | Int8Array;

export interface EmscriptenFileSystem {
  ErrnoError: new (errno: number) => Error;
  streams: (FileStream | null)[];
  filesystems: {
    MEMFS: { stream_ops: { mmap(stream: object, length: number, position: number, ...flags: number[]): unknown } };
  };
  createNode(parent: FileNode | null, name: string, mode: number): FileNode;
  destroyNode(node: FileNode): void;
  lookupNode(parent: FileNode, name: string): FileNode;
  nodePermissions(node: FileNode, permissions: string): number;
  getPath(node: FileNode): string;
  open(path: string | FileNode, flags: number | string, mode?: number): FileStream;
  closeStream(fd: number): void;
  mount(type: { mount(): FileNode }, options: object, path: string): void;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
}
