import { resolve, sep } from 'node:path';
import { nodeFiles } from '@skillhelm/core/node';
import { assembleInstaller } from '../installer.ts';
import type { Installer, InstallerOptions } from '../types.ts';
import { diskSpool } from './disk-spool.ts';
import { exchange } from './exchange.ts';
import { exclusive } from './exclusive.ts';

/** An installer on the machine's own files, which also takes git and npm sources and excludes other processes. */
export function createNodeInstaller({ cwd = '.', ...options }: Omit<InstallerOptions, 'files'> = {}): Installer {
  return assembleInstaller(
    { ...options, files: nodeFiles(), cwd: resolve(cwd).replaceAll(sep, '/'), dir: options.dir?.replaceAll(sep, '/') },
    {
      exclusive,
      exchange,
      spool: diskSpool,
      hasExecuteBits: process.platform !== 'win32',
      git: async (...args) => (await import('./git.ts')).checkOutGit(...args),
      gitRefs: async (...args) => (await import('./git.ts')).listRefs(...args),
      npm: async (...args) => (await import('./npm.ts')).checkOutNpm(...args),
    },
  );
}
