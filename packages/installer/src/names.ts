import { cleanRelativePath, SkillhelmError } from '@skillhelm/core';

/** In the folder that skills are installed into. */
export const lockFileName = 'skillhelm-lock.json';
export const artifactExtension = /\.(zip|skill|tar\.gz|tgz|md)$/i;

// Windows keeps the first for devices; discovery skips the next; the last is ours.
const reserved = /^((con|prn|aux|nul|com\d|lpt\d)(\..*)?|node_modules|__pycache__|__macosx|skillhelm-lock\.json)$/i;

/** Normalizes a name, so that two names which some file system treats as one are equal. */
export const foldName = (name: string): string => name.normalize('NFC').toLowerCase();

/** The folder for a skill: its name, less what a path cannot hold on some system. */
export function folderNameFor(name: string): string {
  const safe = name
    .normalize('NFC')
    .replaceAll(/[\p{C}\s/\\<>:"|?*]+/gu, '-')
    .replaceAll(/^[.-]+|[.-]+$/g, '');
  return reserved.test(safe) || safe === '' ? `skill-${safe || 'unnamed'}` : safe;
}

export function nameClash(first: string, second: string): SkillhelmError {
  return new SkillhelmError(
    'NAME_CLASH',
    `${JSON.stringify(first)} and ${JSON.stringify(second)} would be one name on macOS and Windows.`,
    { remedy: 'Rename one of them at the source, or install only one.' },
  );
}

/** Refuses skills that would share a folder. */
export function assertDistinctSkills(names: readonly string[]): void {
  for (const [first, second] of Map.groupBy(names, (name) => foldName(folderNameFor(name))).values()) {
    if (first !== undefined && second !== undefined) throw nameClash(first, second);
  }
}

/** Refuses paths that could not all be written, each to a file of its own, on every system. */
export function assertDistinctPaths(paths: readonly string[]): void {
  const spellings = new Map<string, string>();
  for (const path of paths) {
    if (cleanRelativePath(path) !== path || /\p{Cc}|(^|\/)(\.git|git~1)(\/|$)/iu.test(path)) {
      throw new SkillhelmError('UNSAFE_FILE_NAME', `The file name ${JSON.stringify(path)} cannot be installed.`, {
        remedy: 'Rename it at the source: no backslashes, control characters or spellings of .git.',
      });
    }
    let prefix = '';
    for (const segment of path.split(/(?<=\/)/)) {
      prefix += segment;
      const key = foldName(prefix.replace(/\/$/, ''));
      const other = spellings.get(key) ?? prefix;
      if (other !== prefix) throw nameClash(other, prefix);
      spellings.set(key, prefix);
    }
  }
}
