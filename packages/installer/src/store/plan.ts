import { folderSource } from '@skillhelm/catalog';
import { baseName, joinPath, parentPath, SkillhelmError, type Folder } from '@skillhelm/core';
import { mapConcurrently } from '../concurrency.ts';
import { differingFiles, foldersOf, someOf } from '../contents.ts';
import { foldName, folderNameFor } from '../names.ts';
import { labelOf, sameSource } from '../sources/locate.ts';
import type { Staged } from '../stage.ts';
import type { InstalledSkill, LockedSkill } from '../types.ts';
import { digestFiles, keepsExecuteBits, wrongExecuteBits } from './integrity.ts';
import { formatLock, readLock, type Lock } from './lock-file.ts';
import type { Step } from './transaction.ts';
import type { InstallFolder } from './work-area.ts';

export interface Plan {
  steps: Step[];
  /** The lock file's next text, if it changes. */
  lock?: string;
  installed: InstalledSkill[];
}

export interface PlanOptions {
  overwrite?: boolean;
  /** The skills were looked up by their lock entries, so one at another place in its source has moved there. */
  followsLock: boolean;
}

/** What is in the folder now. */
interface Survey {
  dir: Folder;
  lock: Lock;
  comparesBits: boolean;
  /** Every entry and every locked folder, by its folded name. */
  entries: Map<string, string[]>;
  /** The folders of the skills that load, by the skills' names. */
  skills: Map<string, string[]>;
}

/** Where the skills that load in a folder are, by name. */
export async function skillFolders({ files, path }: Folder): Promise<Map<string, string[]>> {
  const { skills } = await folderSource({ files, roots: [{ path, optional: true }], nested: false }).scan();
  const byName = Map.groupBy(skills, ({ name }) => name);
  return new Map(Array.from(byName, ([name, found]) => [name, found.map((skill) => parentPath(skill.path))]));
}

async function survey(dir: InstallFolder): Promise<Survey> {
  const lock = await readLock(dir);
  const listed = (await dir.files.stat(dir.path)) ? await dir.files.list(dir.path) : [];
  const names = new Set([...listed.map(({ name }) => name), ...lock.keys()]);
  const comparesBits = await keepsExecuteBits(dir);
  return { dir, lock, comparesBits, entries: Map.groupBy(names, foldName), skills: await skillFolders(dir) };
}

function nameTaken(name: string, holder: string, canOverwrite = true): SkillhelmError {
  return new SkillhelmError('NAME_TAKEN', `The name ${name} is taken by ${holder}.`, {
    remedy: `Install under an alias (--as NAME), or ${canOverwrite ? 'replace it (--overwrite)' : 'move that away'}.`,
    details: { skill: name, canOverwrite },
  });
}

/** The files by which a folder differs from its lock entry. A repository made in it counts, though no digest sees it. */
async function localEdits(folder: Folder, locked: LockedSkill, actual?: Record<string, string>): Promise<string[]> {
  if (!actual) return (await folder.files.stat(folder.path)) ? ['the folder itself'] : [];
  const edits = differingFiles(locked.files, actual);
  for (const path of foldersOf(actual)) {
    const repository = joinPath(path, '.git');
    if (await folder.files.stat(joinPath(folder.path, repository))) edits.push(repository);
  }
  return edits;
}

function editsInTheWay(name: string, edits: readonly string[], remedy: string): SkillhelmError {
  return new SkillhelmError('LOCAL_EDITS', `${name} was edited since it was installed: ${someOf(edits)}.`, {
    remedy,
    details: { skill: name, files: [...edits], canOverwrite: true },
  });
}

/** Other folders that hold the name: in another letter case, or in their frontmatter. */
function planNamesakes(name: string, { dir, entries, skills }: Survey, overwrite: boolean): Step[] {
  const folder = folderNameFor(name);
  const sameFolder = (entries.get(foldName(folder)) ?? []).map((entry) => joinPath(dir.path, entry));
  const rivals = new Set([...sameFolder, ...(skills.get(name) ?? [])]);
  rivals.delete(joinPath(dir.path, folder));
  return Array.from(rivals, (path) => {
    const isDirectChild = parentPath(path) === dir.path;
    if (!overwrite || !isDirectChild) throw nameTaken(name, path, isDirectChild);
    return { folder: baseName(path) };
  });
}

/** The plugins of one marketplace often have skills of one name. */
const placeInSource = ({ source, path }: LockedSkill): string =>
  joinPath((source.type === 'git' && source.folder) || '.', path);

async function planSkill(
  { skill: { locked: next }, contents }: Staged,
  now: Survey,
  { overwrite = false, followsLock }: PlanOptions,
): Promise<{ steps: Step[]; status: InstalledSkill['status'] }> {
  const { dir, lock } = now;
  const folder = folderNameFor(next.name);
  const target = { files: dir.files, path: joinPath(dir.path, folder) };
  const previous = lock.get(folder);
  const isOccupied = now.entries.get(foldName(folder))?.includes(folder) ?? false;
  const actual = isOccupied ? await digestFiles(target) : undefined;
  const steps = planNamesakes(next.name, now, overwrite);

  const isSameContent = actual !== undefined && differingFiles(actual, next.files).length === 0;
  const isRelocked = previous !== undefined && String(previous.executables) !== String(next.executables);
  if (isSameContent && !isRelocked) {
    const wrongBits = now.comparesBits ? await wrongExecuteBits(target, next.executables) : [];
    if (wrongBits.length === 0) return { steps, status: previous ? 'unchanged' : 'added' };
  }

  let conflict: SkillhelmError | undefined;
  if (!previous) {
    const isFree = !isOccupied || (isSameContent && (await localEdits(target, next, actual)).length === 0);
    if (!isFree) conflict = nameTaken(next.name, `${target.path}, which was not installed`);
  } else if (
    previous.name !== next.name ||
    previous.aliasOf !== next.aliasOf ||
    !sameSource(previous.source, next.source, dir.path)
  ) {
    conflict = nameTaken(next.name, `a skill from ${labelOf(previous.source, dir.path)}`);
  } else if (!followsLock && placeInSource(previous) !== placeInSource(next)) {
    conflict = nameTaken(next.name, `another skill of that source, at ${placeInSource(previous)}`);
  } else {
    const edits = await localEdits(target, previous, actual);
    const remedy =
      'Replace the edits (--overwrite), which keeps a backup, or keep both: skillhelm add SOURCE --as NAME';
    const onlyRefills = previous.digest === next.digest && edits.every((path) => path in next.files && !actual?.[path]);
    if (edits.length > 0 && !onlyRefills) conflict = editsInTheWay(next.name, edits, remedy);
  }
  if (conflict && !overwrite) throw conflict;

  const before = conflict ? undefined : (actual ?? {});
  steps.push({ folder, before, after: next.files, executables: next.executables, contents });
  if (!previous) return { steps, status: 'added' };
  return { steps, status: previous.digest === next.digest && !isRelocked ? 'restored' : 'updated' };
}

/** Plans the install of the staged skills, and changes nothing. Throws if the install would lose anything. */
export async function planInstall(dir: InstallFolder, staged: readonly Staged[], options: PlanOptions): Promise<Plan> {
  const now = await survey(dir);
  const planned = await mapConcurrently(staged, async (one) => ({
    ...one.skill,
    ...(await planSkill(one, now, options)),
  }));
  const steps = planned.flatMap((skill) => skill.steps);

  const next = new Map(now.lock);
  for (const { folder, after } of steps) if (!after) next.delete(folder);
  for (const { name, locked } of planned) next.set(folderNameFor(name), locked);
  const lock = formatLock(next);
  return {
    steps,
    lock: lock === formatLock(now.lock) ? undefined : lock,
    installed: planned.map(({ name, digest, status }) => ({
      name,
      digest,
      path: joinPath(dir.path, folderNameFor(name)),
      status,
    })),
  };
}

/** Plans the removal of installed skills, and changes nothing. */
export async function planRemoval(
  dir: Folder,
  lock: Lock,
  skills: readonly LockedSkill[],
  force = false,
): Promise<Omit<Plan, 'installed'>> {
  const next = new Map(lock);
  const steps = await mapConcurrently(skills, async (locked): Promise<Step> => {
    const folder = folderNameFor(locked.name);
    const target = { files: dir.files, path: joinPath(dir.path, folder) };
    const actual = await digestFiles(target);
    const edits = await localEdits(target, locked, actual);
    if (edits.length > 0 && !force)
      throw editsInTheWay(locked.name, edits, 'Remove it anyway (--force), which keeps a backup.');
    next.delete(folder);
    return { folder, before: edits.length > 0 ? undefined : actual };
  });
  return { steps, lock: formatLock(next) };
}
