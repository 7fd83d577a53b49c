import { writeFileSync } from 'node:fs';

/** One word of a POSIX shell. */
export const quote = (word: string): string =>
  /^[\w.,/:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export function writeShim(path: string, script: string): void {
  writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755, flag: 'wx' });
}
