import { posix } from 'node:path';
import { fileFailed, fileNotFound, shellWord, type FileEntry, type Files } from '@skillhelm/core';
import type { Machine } from './machine.ts';

const largestRead = 128 * 2 ** 20;
const notThere = 44;
const kinds = { l: 'link', d: 'folder', f: 'file' } as const;

/** The files that only the machine has, such as its system's and the installed packages. */
export function machineFiles(use: <Result>(work: (machine: Machine) => Promise<Result>) => Promise<Result>): Files {
  /** `script` finds the path in `$path`. */
  async function run({ run: inShell }: Machine, path: string, script: string): Promise<string> {
    const { exitCode, stdout, stderr } = await inShell(`path=${shellWord(path)}; ${script}`);
    if (exitCode === notThere) throw fileNotFound(path);
    if (exitCode !== 0) throw fileFailed(path, stderr.trim().slice(-300) || 'cannot be used so');
    return stdout;
  }
  const exists = `[ -e "$path" ] || exit ${notThere}`;
  const inShell = (path: string, script: string): Promise<string> => use((machine) => run(machine, path, script));

  return {
    read: (path, { offset = 0, length = Infinity } = {}) =>
      use(async (machine) => {
        await run(machine, path, `${exists}; [ -f "$path" ] && [ -r "$path" ]`);
        const bytes = await machine.read(path, Math.min(offset + length, largestRead + 1));
        if (!bytes) throw fileNotFound(path);
        if (bytes.length > largestRead) throw fileFailed(path, 'is too large to read at once');
        return new Uint8Array(bytes.subarray(offset));
      }),
    write: (path, content, { executable } = {}) =>
      use(async (machine) => {
        // A provider may write with more rights than a program has.
        await run(machine, path, `mkdir -p ${shellWord(posix.dirname(path))} && [ ! -d "$path" ] && touch "$path"`);
        await machine.write(path, content);
        if (executable) await run(machine, path, 'chmod +x "$path"');
      }),
    async list(folder) {
      const kind =
        'if [ -L "$name" ]; then k=l; elif [ -d "$name" ]; then k=d; elif [ -f "$name" ]; then k=f; else continue; fi';
      const script = `${exists}; cd "$path" && for name in * .[!.]* ..?*; do ${kind}; printf '%s%s/' $k "$name"; done`;
      return (await inShell(folder, script)).split('/').flatMap((entry): FileEntry | [] => {
        const found = kinds[entry[0] as keyof typeof kinds];
        return found ? { name: entry.slice(1), kind: found } : [];
      });
    },
    async stat(path) {
      const script = `if [ -d "$path" ]; then echo d; elif [ -f "$path" ]; then echo f $(stat -c '%a %s %Y' "$(readlink -f "$path")"); fi`;
      const [kind, mode = '0', size = 0, seconds] = (await inShell(path, script)).trim().split(' ');
      if (kind !== 'd' && kind !== 'f') return undefined;
      const executable = (Number.parseInt(mode, 8) & 0o100) !== 0;
      return { kind: kinds[kind], size: Number(size), modifiedAt: Number(seconds) * 1000 || 0, executable };
    },
    async remove(path) {
      await inShell(path, 'rm -rf "$path"');
    },
    async rename(from, to) {
      const [target, parent] = [shellWord(to), shellWord(posix.dirname(to))];
      await inShell(from, `${exists}; [ ! -d ${target} ] && mkdir -p ${parent} && mv -f "$path" ${target}`);
    },
    realPath: async (path) => (await inShell(path, `${exists}; readlink -f "$path"`)).replace(/\n$/, ''),
  };
}
