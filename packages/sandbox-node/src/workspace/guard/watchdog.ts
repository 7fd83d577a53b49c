import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { nodeProgram } from '../../node-program.ts';
import { relativeInside } from '../tree.ts';
import { gitEnvironment } from '../git/run.ts';
import type { GuardedFolder } from './survey.ts';

export interface Cleanup {
  folder: GuardedFolder;
  stateFolder: string;
  /** The session whose process has died. */
  sessionId: string;
}

const program = join(import.meta.dirname, '../../../dist/workspace/guard/clean-up.js');

/**
 * Has the folder swept and cleared as soon as this process dies, even by SIGKILL, unless the returned function is
 * called first. Where that cannot be done, the next guard in the folder does it.
 */
export function cleanUpAfterCrash(cleanup: Cleanup): () => void {
  const { root, installation } = cleanup.folder;
  const isInRoot = (path: string): boolean => relativeInside(root, path) !== undefined;
  const guestCouldChangeIt = isInRoot(nodeProgram().path) || (isInRoot(program) && installation === undefined);
  if (process.platform === 'win32' || guestCouldChangeIt) return () => {};
  const command = [nodeProgram().path, program, JSON.stringify(cleanup)];
  // Its input ends when this process does.
  const watchdog = spawn('/bin/sh', ['-c', 'read -r line || exec "$@"', 'skillhelm-guard', ...command], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { ...gitEnvironment(), PATH: process.env.PATH, ELECTRON_RUN_AS_NODE: '1' },
    cwd: '/',
    detached: true,
  });
  watchdog.on('error', () => {}).unref();
  const input = watchdog.stdin as Socket | undefined;
  input?.on('error', () => {}).unref?.();
  return () => void input?.end('\n');
}
