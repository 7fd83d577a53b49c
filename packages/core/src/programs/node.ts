// For Skillhelm's own packages. No part of the API: any release may change it.
import { existsSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';

/**
 * How to start the user's Git or npm without a shell. Windows looks for a bare name in the working folder first, where
 * a repository may have put a `git.exe`, and there npm is a batch file, which only a shell starts.
 */
export function hostCommand(name: string): [program: string, ...args: string[]] {
  if (process.platform !== 'win32') return [name];
  const besideNode = dirname(process.execPath);
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => folder.replaceAll('"', ''));
  const file = name === 'npm' ? 'node_modules/npm/bin/npm-cli.js' : `${name}.exe`;
  const found = [...onPath.filter(isAbsolute), besideNode].map((folder) => join(folder, file)).find(existsSync);
  if (found === undefined) return [join(besideNode, `${name}.exe`)];
  return name === 'npm' ? [process.execPath, found] : [found];
}
