import { SkillhelmError, type Files, type Folder } from '@skillhelm/core';
import { baseName, fileFailed, fileNotFound, isInside, joinPath } from '@skillhelm/core/internal';
import { nameClash } from '../names.ts';

export type TreeEntry =
  | { kind: 'file'; path: string; size: number; executable: boolean; read(): Promise<Uint8Array> }
  | { kind: 'link'; path: string; target: string };

type TreeNode = TreeEntry | { kind: 'folder'; names: Set<string> };

const maxLinkHops = 40;

export function fileEntry(path: string, bytes: Uint8Array, executable = false): TreeEntry {
  return { kind: 'file', path, size: bytes.length, executable, read: async () => bytes };
}

function linkOutside(path: string): SkillhelmError {
  return new SkillhelmError('PATH_OUTSIDE', `The link ${JSON.stringify(path)} leads outside the source.`, {
    remedy: 'Replace the link with a copy at the source.',
  });
}

function indexEntries(root: string, entries: readonly TreeEntry[]): Map<string, TreeNode> {
  const nodes = new Map<string, TreeNode>([['/', { kind: 'folder', names: new Set() }]]);

  function place(path: string, node: TreeNode): TreeNode {
    if (nodes.has(path)) throw nameClash(path.slice(root.length + 1), path.slice(root.length + 1));
    const above = path.slice(0, path.lastIndexOf('/')) || '/';
    const parent = nodes.get(above) ?? place(above, { kind: 'folder', names: new Set() });
    if (parent.kind !== 'folder') {
      throw new SkillhelmError('PATH_OUTSIDE', `The entry ${JSON.stringify(path)} lies below a link or a file.`, {
        remedy: 'Make the archive again, from a plain folder.',
      });
    }
    parent.names.add(baseName(path));
    nodes.set(path, node);
    return node;
  }

  place(root, { kind: 'folder', names: new Set() });
  for (const entry of entries) place(joinPath(root, entry.path), entry);
  return nodes;
}

/**
 * The entries of an archive or a commit as a read-only folder called `name`. Nothing of it is on a disk, so no link
 * in it can reach a real file: `realPath` throws `PATH_OUTSIDE` for one that tries.
 */
export function treeFolder(name: string, entries: readonly TreeEntry[]): Folder {
  const root = `/${name}`;
  const nodes = indexEntries(root, entries);

  function resolve(path: string): string {
    const pending = path.split('/');
    let current = '/';
    let hops = 0;
    for (let segment = pending.shift(); segment !== undefined; segment = pending.shift()) {
      const next = joinPath(current, segment);
      if (hops > 0 && !isInside(root, next)) throw linkOutside(path);
      const node = nodes.get(next);
      if (!node) throw fileNotFound(path);
      if (node.kind !== 'link') {
        current = next;
        continue;
      }
      if (/^([/\\]|[A-Za-z]:)/.test(node.target)) throw linkOutside(path);
      if (++hops > maxLinkHops) throw fileNotFound(path);
      pending.unshift(...node.target.split('/'));
    }
    return current;
  }

  function find(path: string): TreeNode | undefined {
    const direct = nodes.get(path);
    if (direct && direct.kind !== 'link') return direct;
    try {
      return nodes.get(resolve(path));
    } catch {
      return undefined;
    }
  }

  const refuseChange = (path: string): Promise<never> => Promise.reject(fileFailed(path, 'is read-only'));
  const files: Files = {
    async read(path, { offset = 0, length = Infinity } = {}) {
      const node = find(path);
      if (node?.kind !== 'file') throw fileNotFound(path);
      return (await node.read()).subarray(offset, offset + length);
    },
    async list(folder) {
      const real = nodes.get(folder)?.kind === 'folder' ? folder : resolve(folder);
      const node = nodes.get(real);
      if (node?.kind !== 'folder') throw fileNotFound(folder);
      return Array.from(node.names, (child) => ({ name: child, kind: nodes.get(joinPath(real, child))!.kind }));
    },
    async stat(path) {
      const node = find(path);
      if (node?.kind === 'file') return { kind: 'file', size: node.size, modifiedAt: 0, executable: node.executable };
      return node && { kind: 'folder', size: 0, modifiedAt: 0, executable: false };
    },
    realPath: async (path) => resolve(path),
    write: refuseChange,
    remove: refuseChange,
    rename: refuseChange,
  };
  return { files, path: root };
}
