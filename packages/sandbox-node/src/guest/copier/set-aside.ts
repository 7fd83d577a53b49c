// How a second version of a file is named and reported, for a container's copies and for a remote machine.
import { posix } from 'node:path';

/** The first free name of `a.sandbox-1.txt`, `a.sandbox-2.txt` and so on, for `a.txt`. */
export function freeName(path: string, word: 'sandbox' | 'earlier', isTaken: (path: string) => boolean): string {
  const extension = posix.extname(path);
  for (let number = 1; ; number++) {
    const name = `${path.slice(0, path.length - extension.length)}.${word}-${number}${extension}`;
    if (!isTaken(name)) return name;
  }
}

export function describeEarlier(path: string, keptAs: string): string {
  return `The earlier ${path} is kept as ${keptAs}, since it may have been moved to a file that did not arrive.`;
}
