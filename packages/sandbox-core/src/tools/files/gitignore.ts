// The libraries for this backtrack, so that one line of a clone's .gitignore could hang the host.
import { decodeText, isSkillhelmError, joinPath, parentPath } from '@skillhelm/core';
import { parsePattern } from './automaton.ts';
import { absent, type FileScope, type Location } from './locate.ts';
import { createMatcher, globPattern, type Matcher } from './matcher.ts';

interface Rule {
  pattern: string;
  ignores: boolean;
  foldersOnly: boolean;
}

/** One .gitignore. It takes an absolute path below its folder, and gives `undefined` if no line matches. */
type IgnoreFile = (path: string, isFolder: boolean) => Promise<boolean | undefined>;

/** The files that apply in a folder, nearest first. */
export type IgnoreFiles = readonly IgnoreFile[];

const largestFile = 64 * 1024;
// Well within what one automaton holds.
const longestPattern = 2000;

function toRule(line: string): Rule | [] {
  const ignores = !line.startsWith('!');
  const glob = line.slice(ignores ? 0 : 1).trimEnd();
  if (line.startsWith('#') || /^\/?$/.test(glob) || glob.length > longestPattern) return [];
  const pattern = globPattern(glob.replace(/^\//, './').replaceAll(/\\?\{/g, String.raw`\{`));
  try {
    parsePattern(pattern);
  } catch (error) {
    if (isSkillhelmError(error)) return [];
    throw error;
  }
  return { pattern, ignores, foldersOnly: glob.endsWith('/') };
}

/** Last first, since the last line that matches decides. Neighbours that agree share one pass over the path. */
function toMatchers(rules: readonly Rule[], signal: AbortSignal): { match: Matcher; ignores: boolean }[] {
  const groups: Pick<Rule, 'pattern' | 'ignores'>[] = [];
  for (const { pattern, ignores } of rules.toReversed()) {
    const last = groups.at(-1);
    if (last?.ignores === ignores && last.pattern.length + pattern.length < longestPattern)
      last.pattern += `|${pattern}`;
    else groups.push({ pattern, ignores });
  }
  return groups.map(({ pattern, ignores }) => ({ match: createMatcher(pattern, signal), ignores }));
}

/** Adds the .gitignore of `folder`, if it has one. */
export async function withIgnoreFile(
  { files, run }: FileScope,
  folder: string,
  outer: IgnoreFiles,
): Promise<IgnoreFiles> {
  const bytes = await files.read(joinPath(folder, '.gitignore'), { length: largestFile }).catch(absent);
  const rules = ((bytes && decodeText(bytes))?.text ?? '').split('\n').flatMap(toRule);
  if (rules.length === 0) return outer;
  const forFolders = toMatchers(rules, run.signal);
  const forFiles = toMatchers(
    rules.filter(({ foldersOnly }) => !foldersOnly),
    run.signal,
  );
  const own: IgnoreFile = async (path, isFolder) => {
    const relative = path.slice(folder.length).replace(/^\//, '');
    for (const { match, ignores } of isFolder ? forFolders : forFiles) {
      if ((await match(relative)) >= 0) return ignores;
    }
    return undefined;
  };
  return [own, ...outer];
}

export async function isIgnored(ignoreFiles: IgnoreFiles, path: string, isFolder: boolean): Promise<boolean> {
  for (const file of ignoreFiles) {
    const verdict = await file(path, isFolder);
    if (verdict !== undefined) return verdict;
  }
  return false;
}

/** Those from the workspace's top down to `start`. An ignored folder that was asked for by name begins afresh. */
export async function ignoreFilesAbove(scope: FileScope, { relative }: Location): Promise<IgnoreFiles> {
  let ignoreFiles: IgnoreFiles = [];
  let path = scope.root;
  for (const name of relative === undefined || relative === '.' ? [] : relative.split('/')) {
    path = joinPath(path, name);
    ignoreFiles = await withIgnoreFile(scope, parentPath(path), ignoreFiles);
    if (await isIgnored(ignoreFiles, path, true)) ignoreFiles = [];
  }
  return ignoreFiles;
}
