import { closeSync, constants, existsSync, lstatSync, mkdirSync, openSync } from 'node:fs';
import { posix } from 'node:path';

const { O_DIRECTORY, O_NOFOLLOW, O_RDONLY } = constants;
const hasDescriptorPaths = process.platform === 'linux' && existsSync('/proc/self/fd');

/** An open file or folder. `path` leads to it whatever is renamed meanwhile, on Linux. Elsewhere it is the plain path. */
export interface Handle {
  path: string;
  close(): void;
}

/** Fails if the last name is a link. */
export function openHandle(path: string, flags: number): Handle {
  if (hasDescriptorPaths) {
    const descriptor = openSync(path, flags | O_NOFOLLOW);
    return { path: `/proc/self/fd/${descriptor}`, close: () => closeSync(descriptor) };
  }
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw Object.assign(new Error('is a link'), { code: 'ELOOP' });
  }
  if (flags & constants.O_CREAT) closeSync(openSync(path, flags));
  return { path, close() {} };
}

/** Opens one name at a time, each from the folder before it, so that no link is followed on the way. */
export function openFolder(root: string, folder: string, { create = false } = {}): Handle {
  let current = openHandle(root, O_RDONLY | O_DIRECTORY);
  for (const name of folder === '.' ? [] : folder.split('/')) {
    const parent = current;
    const next = `${parent.path}/${name}`;
    try {
      if (create && !lstatSync(next, { throwIfNoEntry: false })) mkdirSync(next);
      current = openHandle(next, O_RDONLY | O_DIRECTORY);
    } finally {
      parent.close();
    }
  }
  return current;
}

/** Gives `use` a spelling of the relative `path` in which only the last name can be a link. */
export function beneath<Result>(
  root: string,
  path: string,
  use: (path: string) => Result,
  { create = false } = {},
): Result {
  const parent = openFolder(root, posix.dirname(path), { create });
  try {
    return use(`${parent.path}/${posix.basename(path)}`);
  } finally {
    parent.close();
  }
}
