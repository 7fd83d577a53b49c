import { mkdirSync, rmdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { beneath } from '../beneath.ts';
import { realPathOf, statOf, textOf } from './paths.ts';

/** Stands where a host would act on a new path at once, since only what exists can be made read-only. */
export interface Placeholder {
  path: string;
  /** A file's text. Without it, an empty folder. */
  text?: string;
}

/** Runs `use` on a path whose folder is what it seems, even while a guest swaps links in. */
export function inPlace(path: string, use: (path: string) => void): void {
  const folder = posix.dirname(path);
  beneath(folder, posix.basename(path), (pinned) => {
    if (realPathOf(posix.dirname(pinned)) !== folder) throw Object.assign(new Error('has moved'), { code: 'ENOENT' });
    use(pinned);
  });
}

/** The placeholders that do not exist yet, each after its parent folders. */
export function missingPlaceholders(wanted: readonly Placeholder[]): Placeholder[] {
  const missing = new Map<string, Placeholder>();
  function add(placeholder: Placeholder): void {
    if (statOf(placeholder.path)) return;
    add({ path: posix.dirname(placeholder.path) });
    missing.set(placeholder.path, placeholder);
  }
  wanted.forEach(add);
  return [...missing.values()];
}

/** Creates a placeholder. It fails where we may not write, and there the guest may not either. */
export function createPlaceholder({ path, text }: Placeholder): boolean {
  try {
    inPlace(path, (at) => (text === undefined ? mkdirSync(at) : writeFileSync(at, text, { flag: 'wx' })));
    return true;
  } catch {
    return false;
  }
}

/** Removes the placeholders, except those that someone has put to use. */
export function removePlaceholders(placeholders: readonly Placeholder[]): void {
  for (const { path, text } of placeholders.toSorted((a, b) => b.path.length - a.path.length)) {
    try {
      // A crash can leave a file without its text.
      if (text === undefined) inPlace(path, rmdirSync);
      else if (textOf(path) === text || textOf(path) === '') inPlace(path, unlinkSync);
    } catch {
      continue;
    }
  }
}
