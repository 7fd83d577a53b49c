import { compareText, fileFailed, joinPath, openAsActivated, SkillhelmError, type FileInfo } from '@skillhelm/core';
import { absent, accessAt, locate, type FileScope, type Location } from './locate.ts';

const namesShown = 10;
const longestEnding = 8;

/** How many characters two texts have in common at their start, and then at their end. */
export function commonEnds(a: string, b: string): [number, number] {
  const shorter = Math.min(a.length, b.length);
  let start = 0;
  let end = 0;
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return [start, end];
}

/** The path's longest ending that an active skill or the workspace has. Skills write paths as other hosts have them. */
async function findElsewhere(scope: FileScope, shown: string): Promise<string | undefined> {
  const { catalog, sandbox } = scope.settings;
  const { activeSkills } = scope.run;
  const segments = shown.split('/').filter(Boolean);
  const folders = ['.'];
  const candidates: string[] = [];
  for (const { name } of activeSkills) {
    const skill = await openAsActivated(catalog, name, activeSkills).catch(absent);
    if (!skill) continue;
    const folder = sandbox.locate(skill);
    folders.unshift(folder);
    if (segments.includes(name)) candidates.push(joinPath(folder, ...segments.slice(segments.indexOf(name) + 1)));
  }
  for (let count = Math.min(segments.length, longestEnding); count > 0; count--) {
    candidates.push(...folders.map((folder) => joinPath(folder, ...segments.slice(-count))));
  }
  for (const candidate of candidates) {
    if ((await locate(scope, candidate).catch(absent))?.info) return candidate;
  }
  return undefined;
}

async function describeNearest(scope: FileScope, { real, existing }: Location): Promise<string> {
  const { shown, info } = await locate(scope, existing);
  if (info?.kind === 'file') return `${shown} is a file.`;
  const fold = (name: string): string => name.normalize().toLowerCase();
  const wanted = fold(real.slice(existing.length).split('/').find(Boolean) ?? '');
  const entries = ((await scope.files.list(existing).catch(absent)) ?? [])
    .map((entry) => ({ ...entry, likeness: commonEnds(wanted, fold(entry.name)).reduce((a, b) => a + b) }))
    .sort((a, b) => b.likeness - a.likeness || compareText(a.name, b.name));
  const names: string[] = [];
  for (const { name, kind } of entries) {
    if ((await accessAt(scope, joinPath(existing, name))) === 'hidden') continue;
    if (names.length === namesShown) {
      names.push('…');
      break;
    }
    names.push(kind === 'folder' ? `${name}/` : name);
  }
  return `The nearest folder is ${shown === '.' ? 'the workspace' : shown}, which holds: ${names.join(', ') || 'nothing'}.`;
}

export async function notFound(scope: FileScope, location: Location): Promise<SkillhelmError> {
  const { shown } = location;
  const elsewhere = await findElsewhere(scope, shown);
  const skill = /(?:^|\/)skills\/(?:public\/)?([^/]+)/.exec(shown)?.[1];
  const isNamed = ({ name }: { name: string }): boolean => name === skill;
  let remedy = elsewhere ? `Did you mean ${elsewhere}?` : 'Check the path.';
  if (skill && !scope.run.activeSkills.some(isNamed) && scope.settings.catalog.list().some(isNamed)) {
    remedy = `Activate the skill ${skill}, which gives its folder.`;
  }
  const message = `${shown} does not exist. ${await describeNearest(scope, location)}`;
  return new SkillhelmError('FILE_NOT_FOUND', message, { remedy });
}

/** Like `locate`, for a path that must exist. */
export async function find(scope: FileScope, given: string): Promise<Location & { info: FileInfo }> {
  const location = await locate(scope, given);
  const { info } = location;
  if (!info) throw await notFound(scope, location);
  return { ...location, info };
}

export function refuseFolder({ settings }: FileScope, { shown, info }: Location): void {
  if (info?.kind === 'folder') throw fileFailed(shown, `is a folder, which ${settings.toolNames.list} shows`);
}
