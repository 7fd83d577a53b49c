import { chmodSync, lstatSync, readdirSync, rmSync, type Dirent } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';

/** `path` relative to `folder`, with `/`, or `undefined` if it lies outside. */
export function relativeInside(folder: string, path: string): string | undefined {
  const inner = relative(folder, path).replaceAll(sep, '/');
  return inner === '..' || inner.startsWith('../') || isAbsolute(inner) ? undefined : inner || '.';
}

/** A folder's entries, or none if it is gone or closed to us. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Visits parents before children and follows no link. `visit` gives `false` to stay out of a folder. */
export function walk(root: string, visit: (path: string, entry: Dirent) => boolean | void): void {
  const folders = [''];
  for (const prefix of folders) {
    for (const entry of entriesOf(join(root, prefix))) {
      if (visit(prefix + entry.name, entry) !== false && entry.isDirectory()) folders.push(`${prefix}${entry.name}/`);
    }
  }
}

/** Gives the owner back the access that a script took away. No guest may be at work in the tree. */
function reopen(root: string): void {
  chmodSync(root, 0o700);
  walk(root, (path, entry) => {
    const stats = entry.isDirectory() || entry.isFile() ? lstatSync(join(root, path), { throwIfNoEntry: false }) : null;
    const needed = entry.isDirectory() ? 0o700 : 0o400;
    if (stats && (stats.mode & needed) !== needed) chmodSync(join(root, path), stats.mode | needed);
  });
}

export function removeTree(root: string): void {
  try {
    rmSync(root, { recursive: true, force: true });
  } catch {
    reopen(root);
    // Windows holds a folder for a moment after the last process in it has ended.
    rmSync(root, { recursive: true, force: true, maxRetries: process.platform === 'win32' ? 5 : 0 });
  }
}
