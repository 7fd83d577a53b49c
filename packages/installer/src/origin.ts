// An entry of its own: all that a program needs in order to read installed skills, without the code that installs them.
import { baseName, joinPath, type Files, type SkillOrigin } from '@skillhelm/core';
import { foldName, lockFileName } from './names.ts';
import type { LockedSkill } from './types.ts';

export { lockFileName } from './names.ts';
export { wasInterrupted } from './store/work-area.ts';

/** Where a skill's folder was installed, with its lock file entry. */
export interface Installation {
  /** The folder that holds the lock file: what an installer takes as `dir`. */
  dir: string;
  /** Absent if the lock file cannot be read. */
  locked?: LockedSkill;
  origin: SkillOrigin;
}

type Lookup = (folder: string) => Installation | undefined;

async function readLookup(files: Files, dir: string): Promise<Lookup> {
  try {
    // Most programs never meet a lock file, and need not load what reads one.
    const [{ readLock }, { labelOf }] = await Promise.all([
      import('./store/lock-file.ts'),
      import('./sources/locate.ts'),
    ]);
    const entries = Array.from(await readLock({ files, path: dir }), ([folder, locked]): [string, Installation] => [
      foldName(folder),
      { dir, locked, origin: { kind: 'installed', label: labelOf(locked.source, dir) } },
    ]);
    const byFolder = new Map(entries);
    return (folder) => byFolder.get(foldName(folder));
  } catch {
    return unreadable(dir);
  }
}

/** Any folder may be listed in such a lock file, so none beside it gets the trust of a local skill. */
const unreadable =
  (dir: string): Lookup =>
  () => ({ dir, origin: { kind: 'installed', label: `unknown, as ${lockFileName} cannot be read` } });

/**
 * Makes a function that tells whether a lock file lists a folder, or one above it. A call costs about one `stat`,
 * which siblings that pass the same `scan` share.
 * It follows no links: ask for the real path too, as the catalog does.
 */
export function installationFinder(
  files: Files,
): (folderPath: string, scan?: object) => Promise<Installation | undefined> {
  const lookups = new Map<string, { stamp: string; lookup: Lookup }>();
  // Siblings share the folders above them, which are looked at once for each pass over those siblings.
  let pass: { dir: string; asked: Set<string>; enclosing: Promise<Installation | undefined> } | undefined;

  let shared: { scan: object; dir: string; lookup?: Lookup; enclosing?: Installation } | undefined;

  async function lookupIn(dir: string): Promise<Lookup | undefined> {
    let stamp: string;
    try {
      const info = await files.stat(dir === '/' ? `/${lockFileName}` : `${dir}/${lockFileName}`);
      if (!info) return undefined;
      stamp = `${info.size} ${info.modifiedAt}`;
    } catch {
      return unreadable(dir);
    }
    if (lookups.get(dir)?.stamp !== stamp) lookups.set(dir, { stamp, lookup: await readLookup(files, dir) });
    return lookups.get(dir)?.lookup;
  }

  async function find(path: string, inPass: boolean, scan?: object): Promise<Installation | undefined> {
    const name = baseName(path);
    if (name === '' || name === '.' || name === '..') return undefined;
    const dir = path.slice(0, -name.length - 1) || (path === name ? '.' : '/');
    if (scan) {
      let here = shared;
      if (here?.scan !== scan || here.dir !== dir) {
        shared = here = { scan, dir, lookup: await lookupIn(dir), enclosing: await find(dir, false) };
      }
      return here.lookup?.(name) ?? here.enclosing;
    }
    const listed = (await lookupIn(dir))?.(name);
    if (listed || !inPass) return listed ?? find(dir, false);

    if (pass?.dir !== dir || pass.asked.has(name)) pass = { dir, asked: new Set(), enclosing: find(dir, false) };
    pass.asked.add(name);
    return pass.enclosing;
  }

  return (path, scan) => find(joinPath(path), true, scan);
}

/** For the catalog's `originOf`. */
export function installedOrigins(
  files: Files,
): (folderPath: string, scan?: object) => Promise<SkillOrigin | undefined> {
  const find = installationFinder(files);
  return async (folderPath, scan) => (await find(folderPath, scan))?.origin;
}
