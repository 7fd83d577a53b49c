import type { PathRule } from '@skillhelm/core';
import { folderAbove, identityOf, statOf } from './paths.ts';

/**
 * Whether a guest that had these mounts, one set after another, cannot have written an absolute path. A mount proves
 * that only while its file is still in place: a guest can move the folder above it, and a save by renaming ends it.
 */
export function readOnlyUnder(mounts: readonly (readonly PathRule[])[]): (path: string) => boolean {
  const sets = mounts.map((rules) => new Map(rules.map((rule) => [rule.path, rule])));
  const held = new Map<PathRule, boolean>();

  function holds(rule: PathRule | undefined): boolean {
    if (rule?.access !== 'protected') return false;
    if (!held.has(rule)) {
      const stats = statOf(rule.path);
      held.set(rule, stats !== undefined && identityOf(rule.path, stats) === rule.identity);
    }
    return held.get(rule) === true;
  }

  return (path) =>
    sets.length > 0 && sets.every((rules) => holds(rules.get(path) ?? rules.get(folderAbove(path, rules) ?? '')));
}
