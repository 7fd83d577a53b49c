import { posix } from 'node:path';
import { compareText, isInside, SkillhelmError, type PathRule } from '@skillhelm/core';
import { folderAbove, identityOf, statOf } from './paths.ts';

/** Bubblewrap takes 9,000 arguments, up to four for a rule, and its start grows with the square of their number. */
export const mostRules = 1000;

export type Rules = Map<string, Pick<PathRule, 'access' | 'content'>>;

/** Puts folders first, and drops each rule that the one above it makes needless. */
function simplify(rules: Rules): Rules {
  const kept: Rules = new Map();
  for (const [path, rule] of [...rules].sort(([a], [b]) => compareText(a, b))) {
    const above = kept.get(folderAbove(path, kept) ?? '')?.access;
    const repeats = above === 'protected' && rule.access === 'protected' && rule.content === undefined;
    if (above !== 'hidden' && !repeats) kept.set(path, rule);
  }
  return kept;
}

/** The deepest of the folders that hold the most rules. */
function mostCrowded(root: string, rules: Rules): string | undefined {
  const counts = new Map<string, number>();
  for (const path of rules.keys()) {
    for (
      let folder = posix.dirname(path);
      folder.length > root.length && isInside(root, folder);
      folder = posix.dirname(folder)
    ) {
      counts.set(folder, (counts.get(folder) ?? 0) + 1);
    }
  }
  const [crowded] = [...counts].filter(([, count]) => count > 1).sort(([a, x], [b, y]) => y - x || b.length - a.length);
  return crowded?.[0];
}

/** At most `mostRules`. Beyond that, a whole folder takes the strictest rule of those that it holds. */
export function boundedRules(root: string, wanted: Rules): Rules {
  let rules = simplify(wanted);
  while (rules.size > mostRules) {
    const folder = mostCrowded(root, rules);
    if (folder === undefined) {
      throw new SkillhelmError('WORKSPACE_UNUSABLE', `${root} has over ${mostRules} paths to hide or protect.`, {
        remedy: 'Name a smaller folder.',
      });
    }
    const inner = [...rules].filter(([path]) => isInside(folder, path));
    const hides = inner.some(([, { access, content }]) => access === 'hidden' || content !== undefined);
    for (const [path] of inner) rules.delete(path);
    rules = simplify(rules.set(folder, { access: hides ? 'hidden' : 'protected' }));
  }
  return rules;
}

export function toPathRules(rules: Rules): PathRule[] {
  return [...rules].flatMap(([path, rule]) => {
    const stats = statOf(path);
    if (!stats || stats.isSymbolicLink()) return [];
    return { path, kind: stats.isDirectory() ? 'folder' : 'file', ...rule, identity: identityOf(path, stats) };
  });
}
