import { escapeMarkup, scriptName, type OpenedSkill } from '@skillhelm/core';

const entriesShown = 100;
const largestListedFolder = 12;

/** The folders that hold a path, outermost first, each with a slash at its end. */
const foldersOf = (path: string): string[] => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1));

/** The sizes of the large folders that hold only data, such as schemas or fonts, of which the instructions name no file. */
function dataFolders({ files, skill: { body } }: OpenedSkill): Map<string, number> {
  const counts = new Map<string, number>();
  for (const folder of files.flatMap(foldersOf)) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  const large = new Map([...counts].filter(([, count]) => count > largestListedFolder));
  for (const path of files) {
    const folders = foldersOf(path).filter((folder) => large.has(folder));
    if (folders.length === 0) continue;
    if (/\.mdx?$/i.test(path) || scriptName(path) || body.includes(path))
      for (const folder of folders) large.delete(folder);
  }
  return large;
}

/** The list of a skill's files, for the model. */
export function resourceLines(opened: OpenedSkill): string[] {
  if (opened.files.length === 0) return [];
  const counts = dataFolders(opened);
  const entries = [
    ...new Set(opened.files.map((path) => foldersOf(path).find((folder) => counts.has(folder)) ?? path)),
  ];
  const depthOf = (path: string): number => path.replace(/\/$/, '').split('/').length;
  const shown =
    entries.length > entriesShown ? entries.sort((a, b) => depthOf(a) - depthOf(b)).slice(0, entriesShown) : entries;
  const unlisted = opened.files.length - shown.filter((path) => !counts.has(path)).length;
  return [
    '<skill_resources>',
    ...shown.map((path) =>
      counts.has(path)
        ? `<folder files="${counts.get(path)}">${escapeMarkup(path)}</folder>`
        : `<file>${escapeMarkup(path)}</file>`,
    ),
    ...(unlisted > 0 ? [`${unlisted} more files are not listed. Read a folder to see what it holds.`] : []),
    '</skill_resources>',
  ];
}
