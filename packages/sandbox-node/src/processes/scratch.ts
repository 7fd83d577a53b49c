import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeTree } from '../workspace/tree.ts';

/** A sandbox's temporary folder and its processes. Neither outlives the host, however that ends. */
export interface Scratch {
  /** Made on first use. */
  root(): string;
  /** A new, empty folder. */
  folder(): string;
  /** Has a process, with its group if it leads one, killed if the host dies, until the returned function is called. */
  guard(group: number): () => void;
  close(): Promise<void>;
}

// Each line that it reads lists the live process groups. Its input ends when the host does, even by SIGKILL.
const watchdogScript = `
while read -r line; do groups=$line; done
for group in $groups; do kill -9 "-$group" || kill -9 "$group"; done
rm -rf "$1" || { chmod -R u+rwX "$1"; rm -rf "$1"; }`;

export function createScratch(): Scratch {
  const groups = new Set<number>();
  let root: string | undefined;
  let watchdog: ChildProcess | undefined;
  let folders = 0;

  function open(): string {
    if (root !== undefined) return root;
    root = realpathSync.native(mkdtempSync(join(tmpdir(), 'skillhelm-sandbox-')));
    // On Windows, Node's own job object ends children with their parent.
    if (process.platform === 'win32') return root;
    watchdog = spawn('/bin/sh', ['-c', watchdogScript, 'skillhelm-watchdog', root], {
      stdio: ['pipe', 'ignore', 'ignore'],
      env: { PATH: process.env.PATH },
      cwd: '/',
      detached: true,
    });
    watchdog.on('error', () => (watchdog = undefined)).on('exit', () => (watchdog = undefined));
    watchdog.unref();
    // Under Bun it is no socket, and holds nothing open.
    (watchdog.stdin as Socket).on('error', () => {}).unref?.();
    return root;
  }

  const report = (): void => void watchdog?.stdin?.write(`${[...groups].join(' ')}\n`);

  return {
    root: open,
    folder() {
      const folder = join(open(), String(++folders));
      mkdirSync(folder);
      return folder;
    },
    guard(group) {
      open();
      groups.add(group);
      report();
      return () => {
        groups.delete(group);
        report();
      };
    },
    async close() {
      if (root !== undefined) removeTree(root);
      if (!watchdog) return;
      watchdog.ref();
      watchdog.stdin?.end();
      await once(watchdog, 'exit');
    },
  };
}
