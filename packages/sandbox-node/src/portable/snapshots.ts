import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync, mkdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { promisify } from 'node:util';
import { sha256, SkillhelmError } from '@skillhelm/core';
import { nodeProgram } from '../node-program.ts';
import type { Scratch } from '../processes/scratch.ts';

export interface Snapshots {
  /** The snapshot's file. Unless `make` is set, only if it exists already. */
  path(pyodideVersion: string, make: boolean): Promise<string | undefined>;
  /** Ends the making of one. */
  close(): void;
}

const maker = join(import.meta.dirname, '../../dist/portable/make-snapshot.js');

export function defaultCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, 'skillhelm');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'skillhelm', 'cache');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'skillhelm');
}

export function createSnapshots(cacheFolder: string, scratch: Scratch): Snapshots {
  const closing = new AbortController();
  let making: Promise<string> | undefined;
  let made: string | undefined;

  /** Where the cache cannot be written, the snapshot lasts as long as the sandbox. */
  function writableFolder(): string {
    try {
      mkdirSync(cacheFolder, { recursive: true, mode: 0o700 });
      accessSync(cacheFolder, constants.W_OK);
      return cacheFolder;
    } catch {
      return scratch.folder();
    }
  }

  async function make(name: string): Promise<string> {
    const path = join(writableFolder(), name);
    // What the host's environment holds must not end up in memory that every guest gets.
    await promisify(execFile)(nodeProgram().path, [maker, path], { env: {}, signal: closing.signal }).catch(
      (cause: { stderr?: string; message: string }) => {
        const reason = /^\w*Error.*/m.exec(cause.stderr ?? '')?.[0] ?? cause.message;
        throw new SkillhelmError('SANDBOX_FAILED', `Portable Python could not start: ${reason}`, {
          remedy: `Check the version of pyodide, and the free space in ${cacheFolder}.`,
          cause,
        });
      },
    );
    return (made = realpathSync(path));
  }

  return {
    async path(pyodideVersion, shouldMake) {
      const { pythonSnapshotRecipe } = await import('@skillhelm/sandbox-core/python');
      const name = `python-${pyodideVersion}-${(await sha256(pythonSnapshotRecipe)).slice(-16)}.snapshot`;
      const existing = [made, join(cacheFolder, name)].find((path) => path !== undefined && existsSync(path));
      if (existing !== undefined || !shouldMake) return existing && realpathSync(existing);
      return (making ??= make(name).finally(() => (making = undefined)));
    },
    close: () => closing.abort(),
  };
}
