import { baseName, fileFailed, fileNotFound, isInside, joinPath, SkillhelmError, type Folder } from '@skillhelm/core';
import { nameClash } from '../names.ts';
import type { Content, SpooledFiles } from '../spool.ts';

export type TreeEntry =
  | { kind: 'file'; path: string; size: number; executable: boolean; content(): Promise<Content> }
  | { kind: 'link'; path: string; target: string }
  /** A folder whose entries are loaded when it is first looked into. */
  | { kind: 'mount'; path: string; load(): Promise<TreeEntry[]> };

type TreeNode =
  | Exclude<TreeEntry, { kind: 'mount' }>
  | { kind: 'folder'; names: Set<string>; load?: () => Promise<void> };

const maxLinkHops = 40;
export const maxLinkBytes = 4096;

export function fileEntry(path: string, content: Content, executable = false): TreeEntry {
  return { kind: 'file', path, size: content.size, executable, content: async () => content };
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

  function placeAll(folder: string, some: readonly TreeEntry[]): void {
    for (const entry of some) {
      const path = joinPath(folder, entry.path);
      if (entry.kind !== 'mount') {
        place(path, entry);
        continue;
      }
      let loaded: Promise<void> | undefined;
      const load = (): Promise<void> => (loaded ??= entry.load().then((inner) => placeAll(path, inner)));
      place(path, { kind: 'folder', names: new Set(), load });
    }
  }

  place(root, { kind: 'folder', names: new Set() });
  placeAll(root, entries);
  return nodes;
}

/**
 * The entries of an archive or a commit as a read-only folder called `name`. It is no folder on a disk, so no link
 * in it can reach a real file: `realPath` throws `PATH_OUTSIDE` for one that tries.
 */
export function treeFolder(name: string, entries: readonly TreeEntry[]): Folder {
  const root = `/${name}`;
  const nodes = indexEntries(root, entries);

  async function resolve(path: string): Promise<string> {
    const pending = path.split('/');
    let current = '/';
    let hops = 0;
    for (let segment = pending.shift(); segment !== undefined; segment = pending.shift()) {
      const next = joinPath(current, segment);
      if (hops > 0 && !isInside(root, next)) throw linkOutside(path);
      const parent = nodes.get(current);
      if (parent?.kind === 'folder' && parent.load) await parent.load();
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

  async function find(path: string): Promise<TreeNode | undefined> {
    const direct = nodes.get(path);
    if (direct && direct.kind !== 'link') return direct;
    try {
      return nodes.get(await resolve(path));
    } catch {
      return undefined;
    }
  }

  async function content(path: string): Promise<Content> {
    const node = await find(path);
    if (node?.kind !== 'file') throw fileNotFound(path);
    return node.content();
  }

  const refuseChange = (path: string): Promise<never> => Promise.reject(fileFailed(path, 'is read-only'));
  const files: SpooledFiles = {
    content,
    read: async (path, range) => (await content(path)).read(range),
    async list(folder) {
      const real = nodes.get(folder)?.kind === 'folder' ? folder : await resolve(folder);
      const node = nodes.get(real);
      if (node?.kind !== 'folder') throw fileNotFound(folder);
      await node.load?.();
      return Array.from(node.names, (child) => ({ name: child, kind: nodes.get(joinPath(real, child))!.kind }));
    },
    async stat(path) {
      const node = await find(path);
      if (node?.kind === 'file') return { kind: 'file', size: node.size, modifiedAt: 0, executable: node.executable };
      return node && { kind: 'folder', size: 0, modifiedAt: 0, executable: false };
    },
    realPath: resolve,
    write: refuseChange,
    remove: refuseChange,
    rename: refuseChange,
  };
  return { files, path: root };
}
