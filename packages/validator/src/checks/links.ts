import { baseName, joinPath, parentPath } from '@skillhelm/core';
import { quote, type Issue } from '../findings.ts';
import type { Reference } from '../references.ts';

/** A skill's files and folders, for looking up what a link means. */
export interface FileIndex {
  paths: ReadonlySet<string>;
  /** A path by its lower-case form, and by its lower-case file name. */
  similar: ReadonlyMap<string, string>;
}

export function indexFiles(files: readonly string[]): FileIndex {
  const paths = new Set(['.', 'SKILL.md']);
  for (const file of files) {
    for (let path = file.normalize('NFC'); !paths.has(path); path = parentPath(`./${path}`)) paths.add(path);
  }
  const byName = files.map((path): [string, string] => [baseName(path).toLowerCase(), path]);
  const byPath = [...paths].map((path): [string, string] => [path.toLowerCase(), path]);
  return { paths, similar: new Map([...byName, ...byPath]) };
}

/** `from` is the folder of the file that holds the references. Models also try the skill's root, so either will do. */
export function* checkReferences(
  references: readonly Reference[],
  { paths, similar }: FileIndex,
  from = '.',
): Generator<Issue> {
  const reported = new Set<string>();
  const linksFirst = references.toSorted((a, b) => Number(a.kind === 'mention') - Number(b.kind === 'mention'));
  for (const { kind, target, line, column, endLine, endColumn } of linksFirst) {
    const fromRoot = joinPath(target.normalize('NFC'));
    const path = from === '.' ? fromRoot : joinPath(from, target.normalize('NFC'));
    if (paths.has(path) || paths.has(fromRoot) || reported.has(path)) continue;
    reported.add(path);
    const range = { line, column, endLine, endColumn };

    if (/^\.\.(?:\/|$)/.test(path)) {
      yield {
        code: 'LINK_OUTSIDE',
        message: `The link to ${quote(target)} leaves the skill, so it cannot be read through the skill or packed with it.`,
        remedy: 'Copy the file into the skill, or name its skill under "dependencies".',
        ...range,
      };
      continue;
    }
    const forward = path.replaceAll('\\', '/').toLowerCase();
    const meant = similar.get(joinPath(forward)) ?? similar.get(baseName(forward));
    const remedy = meant ? `Did you mean ${quote(meant)}?` : 'Add the file, or correct the path.';
    if (kind === 'link') {
      yield {
        code: 'LINK_BROKEN',
        message: `The link to ${quote(target)} leads to no file of the skill.`,
        remedy,
        ...range,
      };
    } else if (isAboutSkill(target, paths)) {
      yield { code: 'FILE_NOT_BUNDLED', message: `The skill has no file ${quote(target)}.`, remedy, ...range };
    }
  }
}

/** The user's own project may well have `scripts/` or `assets/`. They are taken as the skill's if it has them too. */
function isAboutSkill(target: string, paths: ReadonlySet<string>): boolean {
  const [top = ''] = target.split('/');
  return top === 'references' || paths.has(top);
}
