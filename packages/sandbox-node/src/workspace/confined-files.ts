import { closeSync, constants, existsSync, fstatSync, mkdirSync, openSync } from 'node:fs';
import { isSkillhelmError, SkillhelmError, type Files } from '@skillhelm/core';
import { fileFailed, fileNotFound } from '@skillhelm/core/internal';
import { nodeFiles } from '@skillhelm/core/node';
import { relativeInside } from './tree.ts';

const { O_CREAT, O_DIRECTORY, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;
const byDescriptor = (descriptor: number): string => `/proc/self/fd/${descriptor}`;

/** Opens one name at a time, each from the folder before it, so that no link is followed on the way. */
function openBeneath(root: string, path: string, writing: boolean): number {
  const names = path.split('/');
  let current = openSync(root, O_RDONLY | O_DIRECTORY);
  for (const [index, name] of names.entries()) {
    const parent = current;
    const next = `${byDescriptor(parent)}/${name}`;
    const isLast = index === names.length - 1;
    try {
      if (writing && !isLast && !existsSync(next)) mkdirSync(next);
      const fileMode = writing ? O_WRONLY | O_CREAT : O_RDONLY;
      current = openSync(next, O_NOFOLLOW | O_NONBLOCK | (isLast ? fileMode : O_RDONLY | O_DIRECTORY));
    } finally {
      closeSync(parent);
    }
  }
  return current;
}

/**
 * Files below `root` for a folder that guests write to directly. A guest that is still running could swap a link into
 * a path between its check and its use. Only Linux can rule that out, so elsewhere these are plain files.
 */
export function confinedFiles(root: string): Files {
  const files = nodeFiles();
  if (!existsSync('/proc/self/fd')) return files;

  async function withFile<Result>(
    path: string,
    writing: boolean,
    use: (pinned: string) => Promise<Result>,
  ): Promise<Result> {
    const inner = relativeInside(root, path);
    if (inner === undefined) {
      throw new SkillhelmError('PATH_OUTSIDE', `${path} is outside the workspace.`, { remedy: 'Use a path inside.' });
    }
    let descriptor: number | undefined;
    try {
      descriptor = openBeneath(root, inner, writing);
      if (!fstatSync(descriptor).isFile()) throw fileFailed(inner, 'is not a file');
      return await use(byDescriptor(descriptor));
    } catch (error) {
      if (isSkillhelmError(error)) throw error;
      const { code, message } = error as NodeJS.ErrnoException;
      throw code === 'ENOENT' ? fileNotFound(inner) : fileFailed(inner, message.replace(/^\w+: ([^,]+),.*/s, '$1'));
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }

  return {
    ...files,
    read: (path, range) => withFile(path, false, (pinned) => files.read(pinned, range)),
    write: (path, content, options) => withFile(path, true, (pinned) => files.write(pinned, content, options)),
  };
}
