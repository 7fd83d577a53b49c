// Turns the paths that a user names into the skills to check.
import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { folderSource } from '@skillhelm/catalog';
import { baseName, parentPath, type Diagnostic, type Files, type Limits } from '@skillhelm/core';
import type { Finding, KnownSkill } from '@skillhelm/validator';

const isSkillFile = (path: string): boolean => baseName(path).toLowerCase() === 'skill.md';
const aboutWholeFile = (diagnostic: Diagnostic): Finding => ({ line: 1, column: 1, ...diagnostic });
const optional = (path: string): { path: string; optional: true } => ({ path: displayPath(path), optional: true });

/** With `/`, and relative where it is under the working folder, as editors and code scanning want it. */
export function displayPath(path: string): string {
  const below = relative('.', path);
  const isOutside = below.split(sep)[0] === '..' || isAbsolute(below);
  return (isOutside ? resolve(path) : below || '.').replaceAll(sep, '/');
}

/** Each path is a `SKILL.md`, a skill's folder, or a folder with skills below it. `findings` says what was passed over. */
export async function findSkillFolders(
  files: Files,
  paths: readonly string[],
  limits: Limits,
): Promise<{ folders: string[]; findings: Finding[] }> {
  const byRealPath = new Map<string, string>();
  const findings: Finding[] = [];
  function add(folder: string): void {
    const real = realpathSync(folder);
    if (!byRealPath.has(real)) byRealPath.set(real, folder);
  }

  /** Gives whether there is a skill at the path. */
  async function search(path: string): Promise<boolean> {
    // The scan below reports a folder that cannot be read.
    const entries = await files.list(path).catch(() => []);
    // One skill was named. A repository, though, may have more below the one at its top.
    if (entries.some(({ name }) => isSkillFile(name)) && !existsSync(`${path}/.git`)) {
      add(path);
      return true;
    }
    const { skills, diagnostics: all } = await folderSource({ files, roots: [path], limits }).scan();
    // A skill's samples need not be valid, and are no fault of it.
    const diagnostics = all.filter(({ code }) => code !== 'SKILL_IS_SAMPLE');
    const isOfSkill = ({ path: at = '', code }: Diagnostic): boolean => isSkillFile(at) && code !== 'LINK_DANGLING';
    const found = [...skills, ...diagnostics.filter(isOfSkill)].map((entry) => parentPath(entry.path ?? path));
    for (const folder of found) add(displayPath(folder));
    for (const diagnostic of diagnostics) if (!isOfSkill(diagnostic)) findings.push(aboutWholeFile(diagnostic));
    return found.length > 0;
  }

  const withoutSkill: string[] = [];
  for (const path of paths.map(displayPath)) {
    const kind = (await files.stat(path))?.kind;
    if (kind === 'file' && isSkillFile(path)) add(parentPath(path));
    else if (kind === undefined) findings.push(missingPath(path));
    else if (kind === 'file' || !(await search(path))) withoutSkill.push(path);
  }
  // `skills/*` also names a README, which is no reason to fail while there are skills to check.
  const severity = byRealPath.size > 0 ? 'warning' : 'error';
  for (const path of withoutSkill) {
    const message = 'There is no SKILL.md at or below this path.';
    const remedy = "Give a SKILL.md, a skill's folder, or a folder with skills below it.";
    findings.push(aboutWholeFile({ code: 'SKILL_FILE_MISSING', severity, message, remedy, path }));
  }
  return { folders: [...byRealPath.values()], findings };
}

/** The folder of each word that is no path, but the name of a skill in the roots. One that does not load goes by its folder's. */
export async function foldersByName(
  files: Files,
  words: readonly string[],
  { roots, limits }: { roots: readonly string[]; limits: Limits },
): Promise<Map<string, string>> {
  const names = words.filter((word) => !/[/\\]/.test(word) && !existsSync(word));
  if (names.length === 0) return new Map();
  const { skills, diagnostics } = await folderSource({ files, roots: roots.map(optional), limits }).scan();
  const others = diagnostics.map(({ path = '' }) => ({ name: baseName(parentPath(path)), path }));
  const known = [...skills, ...others.filter(({ path }) => isSkillFile(path))];
  return new Map(
    names.flatMap((name) => {
      const path = known.find((skill) => skill.name === name)?.path;
      return path === undefined ? [] : [[name, displayPath(parentPath(path))]];
    }),
  );
}

function missingPath(path: string): Finding {
  const message = 'There is nothing at this path.';
  return aboutWholeFile({ code: 'FILE_FAILED', severity: 'error', message, remedy: 'Check the path.', path });
}

/** Finds the skills that may be dependencies: those beside the given skills, and those in the project's roots. */
export async function findNeighbours(
  files: Files,
  folders: readonly string[],
  { roots, limits }: { roots: readonly string[]; limits: Limits },
): Promise<KnownSkill[]> {
  const parents = [...new Set(folders.map(parentPath))].map(optional);
  const beside = await folderSource({ files, roots: parents, recursive: false, limits }).scan();
  const installed = await folderSource({ files, roots: roots.map(optional), limits }).scan();
  return [...beside.skills, ...installed.skills];
}
