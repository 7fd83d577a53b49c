import { compareText, isSecretFile, type OpenedSkill } from '@skillhelm/core';
import { structuredPatch } from 'diff';
import { asText, readFiles } from './skill-files.ts';

export interface FileDiff {
  path: string;
  status: 'added' | 'removed' | 'changed';
  /** Each line starts with a space, `+`, `-` or `\`. Absent for a binary file. */
  hunks?: { oldStart: number; oldLines: number; newStart: number; newLines: number; lines: string[] }[];
}

export interface SkillDiff {
  name: string;
  /** Digests. A new skill has no `from`. */
  from?: string;
  to: string;
  files: FileDiff[];
}

// Beyond this, finding the shortest diff takes seconds, and the file is shown as replaced.
const mostEdits = 3000;

function hunksOf(before: string, after: string): FileDiff['hunks'] {
  const patch = structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: mostEdits });
  if (patch) return patch.hunks;
  const [old, now] = [before, after].map((text) => (text === '' ? [] : text.replace(/\n$/, '').split('\n'))) as [
    string[],
    string[],
  ];
  const lines = [...old.map((line) => `-${line}`), ...now.map((line) => `+${line}`)];
  return [{ oldStart: 1, oldLines: old.length, newStart: 1, newLines: now.length, lines }];
}

export async function diffSkill(from: OpenedSkill | undefined, to: OpenedSkill): Promise<SkillDiff> {
  const [before, after] = [await readFiles(from), await readFiles(to)];
  const files: FileDiff[] = [];
  for (const path of [...new Set([...before.keys(), ...after.keys()])].sort(compareText)) {
    const [old, now] = [before.get(path), after.get(path)];
    if (isSecretFile(path) || (old && old.length === now?.length && old.every((byte, index) => byte === now[index])))
      continue;
    const [oldText, newText] = [asText(path, old), asText(path, now)];
    const fate = now ? 'changed' : 'removed';
    const status = old ? fate : 'added';
    files.push({
      path,
      status,
      ...(oldText !== undefined && newText !== undefined && { hunks: hunksOf(oldText, newText) }),
    });
  }
  return { name: to.name, ...(from && { from: from.digest }), to: to.digest, files };
}

/** As a unified diff. */
export function formatDiff({ files }: SkillDiff): string {
  const lines = files.flatMap(({ path, status, hunks }) => {
    if (!hunks) return [`Binary file ${path} was ${status}`];
    const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
    return [
      `--- ${status === 'added' ? '/dev/null' : `a/${path}`}`,
      `+++ ${status === 'removed' ? '/dev/null' : `b/${path}`}`,
      ...hunks.flatMap((hunk) => [
        `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
        ...hunk.lines,
      ]),
    ];
  });
  return lines.join('\n');
}
