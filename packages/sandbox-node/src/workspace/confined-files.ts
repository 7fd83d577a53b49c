import { constants, lstatSync, readdirSync, renameSync, rmdirSync, statSync, unlinkSync } from 'node:fs';
import { fileFailed, fileNotFound, isSkillhelmError, SkillhelmError, type Files } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { beneath, openFolder, openHandle, type Handle } from './beneath.ts';
import { relativeInside } from './tree.ts';

const { O_CREAT, O_DIRECTORY, O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;

function removeEntry(path: string): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isDirectory()) return unlinkSync(path);
  const folder = openHandle(path, O_RDONLY | O_DIRECTORY);
  try {
    for (const name of readdirSync(folder.path)) removeEntry(`${folder.path}/${name}`);
  } finally {
    folder.close();
  }
  rmdirSync(path);
}

async function using<Result>(handle: Handle, use: (path: string) => Promise<Result>): Promise<Result> {
  try {
    return await use(handle.path);
  } finally {
    handle.close();
  }
}

/**
 * Files below `root` for a folder that guests write to. A guest that is still running could swap a link into a path
 * between its check and its use, so only `stat` and `realPath` follow links: resolve a path before you pass it.
 */
export function confinedFiles(root: string): Files {
  const files = nodeFiles();

  async function inside<Result>(path: string, use: (inner: string) => Result | Promise<Result>): Promise<Result> {
    const inner = relativeInside(root, path);
    if (inner === undefined) {
      throw new SkillhelmError('PATH_OUTSIDE', `${path} is outside the workspace.`, { remedy: 'Use a path inside.' });
    }
    try {
      return await use(inner);
    } catch (error) {
      // The plain files name the descriptor's path, which means nothing to a reader.
      const cause = isSkillhelmError(error) ? error.cause : error;
      if (!cause) throw error;
      const { code, message } = cause as NodeJS.ErrnoException;
      if (code === 'ENOENT') throw fileNotFound(inner, cause);
      throw fileFailed(inner, code === 'ELOOP' ? 'is a link' : message.replace(/^\w+: ([^,]+),.*/s, '$1'), cause);
    }
  }

  function withFile<Result>(path: string, flags: number, use: (path: string) => Promise<Result>): Promise<Result> {
    return inside(path, (inner) => {
      const create = (flags & O_CREAT) !== 0;
      const file = beneath(root, inner, (at) => openHandle(at, flags | O_NONBLOCK), { create });
      return using(file, async (at) => {
        if (!statSync(at).isFile()) throw fileFailed(inner, 'is not a file');
        return use(at);
      });
    });
  }

  return {
    ...files,
    read: (path, range) => withFile(path, O_RDONLY, (at) => files.read(at, range)),
    write: (path, content, options) => withFile(path, O_WRONLY | O_CREAT, (at) => files.write(at, content, options)),
    list: (path) => inside(path, (inner) => using(openFolder(root, inner), (at) => files.list(at))),
    remove: (path) =>
      inside(path, (inner) => {
        if (inner === '.') return removeEntry(root);
        if (lstatSync(path, { throwIfNoEntry: false })) beneath(root, inner, removeEntry);
      }),
    rename: (from, to) =>
      inside(to, (target) =>
        inside(from, (source) =>
          beneath(root, source, (old) => beneath(root, target, (next) => renameSync(old, next), { create: true })),
        ),
      ),
  };
}
