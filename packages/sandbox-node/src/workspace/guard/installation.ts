// Skillhelm may be installed in the very folder that it guards. It loads code as it goes, and `diff` and `undo` start
// from there too, so a guest that could change those packages would run on the host before anyone had seen the change.
import { absolute } from './paths.ts';

/** The `node_modules` below `root` from which this code was loaded, if it was. */
export function installationIn(root: string): string | undefined {
  const here = absolute(import.meta.dirname);
  const start = here.startsWith(`${root}/`) ? here.indexOf('/node_modules/', root.length) : -1;
  return start < 0 ? undefined : `${here.slice(0, start)}/node_modules`;
}

/** Test runners and bundlers fail if they cannot write these. No package is ever loaded from them by name. */
export function toolCaches(installation: string | undefined): string[] {
  return installation === undefined ? [] : ['.cache', '.vite', '.vite-temp'].map((name) => `${installation}/${name}`);
}
