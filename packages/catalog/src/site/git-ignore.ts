import { excludeFiles } from '#git-excludes';
import { baseName, joinPath, parentPath, type Files, type Folder } from '@skillhelm/core';

/** A file of patterns, and the folder that they start from. */
interface RuleFile {
  path: string;
  base: string;
}

const gitignoreIn = (base: string): RuleFile => ({ path: joinPath(base, '.gitignore'), base });

export async function readRules(files: Files, path: string): Promise<string> {
  return (await files.stat(path))?.kind === 'file' ? new TextDecoder().decode(await files.read(path)) : '';
}

/** Weakest first. Without a repository, as in a container's build, every folder above counts. */
async function ruleFilesAbove({ files, path }: Folder): Promise<RuleFile[]> {
  const found: RuleFile[] = [];
  for (let base = path; ; base = parentPath(base)) {
    if (base !== path) found.unshift(gitignoreIn(base));
    if (files.hostPath && (await files.stat(joinPath(base, '.git')))) {
      return [...(await excludeFiles(files.hostPath(base))).map((file) => ({ path: file, base })), ...found];
    }
    if (!base.includes('/') || base === '/') return found;
  }
}

/** Those of a skill's files that an ignore rule of git matches. The folder's path is its real one. */
export async function ignoredFiles(folder: Folder, paths: readonly string[]): Promise<Set<string>> {
  const above = await ruleFilesAbove(folder);
  const within = paths
    .filter((path) => baseName(path) === '.gitignore')
    .sort((a, b) => a.length - b.length)
    .map((path) => gitignoreIn(joinPath(folder.path, path, '..')));

  const ignored = new Set<string>();
  for (const file of [...above, ...within]) {
    const text = await readRules(folder.files, file.path);
    if (text === '') continue;
    const rules = (await import('ignore')).default({ ignorecase: false, allowRelativePaths: true }).add(text);
    const prefix = file.base.replace(/\/?$/, '/');
    const fromBase = (path: string): string => joinPath(folder.path, path).slice(prefix.length);

    // A rule that keeps the whole skill out of git says nothing about which of its files are private.
    if (above.includes(file) && rules.ignores(fromBase('SKILL.md'))) {
      const segments = fromBase('.').split('/').filter(Boolean);
      const escaped = segments.map((segment) => segment.replaceAll(/[\\*?[\]]/g, '\\$&'));
      rules.add(escaped.map((_, depth) => `!/${escaped.slice(0, depth + 1).join('/')}/`));
      if (rules.ignores(fromBase('SKILL.md'))) continue;
    }
    for (const path of paths.filter((other) => joinPath(folder.path, other).startsWith(prefix))) {
      const verdict = rules.test(fromBase(path));
      if (verdict.ignored) ignored.add(path);
      else if (verdict.unignored) ignored.delete(path);
    }
  }
  return ignored;
}
