import { isInside, joinPath } from '@skillhelm/core';
import type { PyodideAPI } from 'pyodide';
import type { EngineJob } from '../engines/job.ts';
import { treeFile, type FileTree, type TreeEntry, type TreeFile } from '../engines/tree.ts';

/** A node of Emscripten's memory file system. */
interface MemoryNode {
  mode: number;
  mtime: number;
  usedBytes: number;
  /** Signed once Python has written to it. */
  contents: Uint8Array | Int8Array;
}

export interface MemoryFileSystem extends Pick<
  PyodideAPI['FS'],
  'isDir' | 'isFile' | 'isLink' | 'mkdirTree' | 'symlink'
> {
  create(path: string, mode: number): MemoryNode;
  lookupPath(path: string, options: { follow: boolean }): { node: MemoryNode };
  readdir(path: string): string[];
  readlink(path: string): string;
  chdir(path: string): void;
  nodePermissions(node: MemoryNode, permissions: string): number;
}

const readOnlyErrno = 69;
// Python brings its own of these. Another entry at the same path stays with the tree, unseen.
const ownPaths = /^\/(dev|proc|lib\/python[\d.]+(zip)?)(\/|$)/;

export function readOnFirstUse(
  node: MemoryNode,
  file: Pick<TreeFile, 'size' | 'modifiedAt' | 'read'>,
  onRead?: () => void,
): void {
  const settle = (value: Uint8Array): Uint8Array => {
    onRead?.();
    Object.defineProperty(node, 'contents', { value, writable: true });
    return value;
  };
  node.usedBytes = file.size;
  node.mtime = file.modifiedAt;
  // Emscripten writes in place, hence the copy.
  Object.defineProperty(node, 'contents', { get: () => settle(new Uint8Array(file.read())), set: settle });
}

function bytesOf({ contents, usedBytes }: MemoryNode): Uint8Array {
  return new Uint8Array(contents.buffer, contents.byteOffset, usedBytes);
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/** Shows a job's files to Python. The function that it returns writes Python's changes back into the tree. */
export function mountTree(pyodide: PyodideAPI, { files, readOnly, cwd }: EngineJob): () => void {
  const system = pyodide.FS as unknown as MemoryFileSystem;
  const nodeAt = (path: string): MemoryNode => system.lookupPath(path, { follow: false }).node;
  const origins = new Map<MemoryNode, TreeFile>();
  const opened = new Set<MemoryNode>();
  const locked = new Set<MemoryNode>();

  for (const [path, entry] of files) {
    if (ownPaths.test(path)) continue;
    system.mkdirTree(entry.kind === 'folder' ? path : joinPath(path, '..'));
    if (entry.kind === 'link') system.symlink(entry.target, path);
    if (entry.kind === 'file') {
      const node = system.create(path, entry.executable ? 0o755 : 0o644);
      readOnFirstUse(node, entry, () => opened.add(node));
      origins.set(node, entry);
    }
    if (readOnly.some((folder) => isInside(folder, path))) locked.add(nodeAt(path));
  }
  system.mkdirTree(cwd);
  system.chdir(cwd);

  // Like a read-only mount, this leaves the modes alone, so that a copy of a skill's template can be written to.
  const modePermissions = system.nodePermissions.bind(system);
  system.nodePermissions = (node, permissions) =>
    permissions.includes('w') && locked.has(node) ? readOnlyErrno : modePermissions(node, permissions);

  function toFile(node: MemoryNode): TreeEntry {
    const origin = origins.get(node);
    const executable = (node.mode & 0o100) !== 0;
    if (origin && locked.has(node)) return origin;
    if (origin && (!opened.has(node) || sameBytes(origin.read(), bytesOf(node)))) {
      return executable === origin.executable ? origin : { ...origin, executable };
    }
    return treeFile(bytesOf(node), { executable, modifiedAt: node.mtime });
  }

  function collect(folder: string, into: FileTree): void {
    // A script may have taken away its own right to list a folder.
    nodeAt(folder).mode |= 0o700;
    for (const name of system.readdir(folder)) {
      const path = joinPath(folder, name);
      if (name === '.' || name === '..' || ownPaths.test(path)) continue;
      const node = nodeAt(path);
      if (system.isFile(node.mode)) into.set(path, toFile(node));
      if (system.isLink(node.mode)) into.set(path, { kind: 'link', target: system.readlink(path) });
      if (system.isDir(node.mode)) collect(path, into.set(path, { kind: 'folder' }));
    }
  }

  return () => {
    for (const path of files.keys()) if (!ownPaths.test(path)) files.delete(path);
    collect('/', files);
  };
}
