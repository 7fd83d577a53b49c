import {
  compareText,
  isSkillhelmError,
  parentPath,
  type Diagnostic,
  type FileEntry,
  type FileInfo,
  type Files,
} from '@skillhelm/core';
import { isSkillFileName } from '../entries.ts';
import { unreadable } from '../errors.ts';
import { policyFile } from '../policy-file.ts';

export interface FoundSkill {
  /** As reached from the root, through any links. */
  folder: string;
  realFolder: string;
  /** Of its `SKILL.md`, in the letter case that it has. */
  path: string;
  info: FileInfo;
  /** Of its `agents/openai.yaml`, if it has one. */
  policy?: FileInfo;
}

export interface Discovery {
  files: Files;
  depth: number;
  /** Whether folders below `depth` are worth a warning, or were left out on purpose. */
  reportDepth: boolean;
  /** Whether to look inside skills. A root is searched in any case. */
  nested: boolean;
  /** The real paths of folders already seen, under this root or an earlier one. */
  visited: Set<string>;
  onSkill(found: FoundSkill): Promise<void>;
  /** For one among the samples of another skill. */
  onSample(found: FoundSkill): void;
  report(diagnostic: Diagnostic): void;
}

interface Place {
  path: string;
  real: string;
  /** Whose files these are: nobody's, a skill's, or a skill's samples. */
  within?: 'skill' | 'samples';
  /** Whether its file system can be believed when it calls a folder a leaf. */
  knowsLeaves?: boolean;
}

const skippedFolders = new Set(['.git', 'node_modules', 'site-packages', '__pycache__', '__MACOSX']);
// Not `test`, which is also the name of a skill beside `build` and `ship`.
const sampleFolder = /^(assets|(template|example|sample)s?)$/i;
const misnamedSkillFile = /^(skills\.md|skill\.(md\.(txt|md)|markdown|txt))$/i;

// Both parts are clean already, and `joinPath` would cost more than the look-up that follows.
const below = (folder: string, name: string): string => (folder === '/' ? `/${name}` : `${folder}/${name}`);

function danglingLink(path: string): Diagnostic {
  const remedy = 'Point the link at something that exists, or remove it.';
  return { code: 'LINK_DANGLING', severity: 'warning', message: 'This link leads nowhere.', remedy, path };
}

function misnamed(path: string): Diagnostic {
  const message = 'This file is not loaded, as a skill is read from SKILL.md.';
  return { code: 'SKILL_FILE_MISNAMED', severity: 'warning', message, remedy: 'If it is a skill, rename it.', path };
}

function tooDeep(path: string, depth: number): Diagnostic {
  const message = `The folders in here are past the limit discoveryDepth (${depth}), and were not searched.`;
  const remedy = 'Name a root that is nearer, or raise limits.discoveryDepth.';
  return { code: 'LIMIT_EXCEEDED', severity: 'warning', message, remedy, path };
}

/** Visits the skills under a root in order of precedence: level by level, and by name within a folder. */
export async function discover(root: string, discovery: Discovery): Promise<void> {
  const { files, visited } = discovery;

  async function followLink(path: string, parent: Place): Promise<Place | undefined> {
    const target = await files.stat(path);
    if (!target) discovery.report(danglingLink(path));
    if (target?.kind !== 'folder') return undefined;
    const real = (await files.realPath?.(path)) ?? path;
    // A link to a folder above would pull in everything beside the root.
    return parent.real.startsWith(below(real, '')) || real === parentPath(real) ? undefined : { path, real };
  }

  async function subfolders(place: Place, entries: FileEntry[], within = place.within): Promise<Place[]> {
    const places: Place[] = [];
    let knowsLeaves: boolean | undefined;
    for (const { name, kind } of entries.sort((a, b) => compareText(a.name, b.name))) {
      if (kind === 'file' || skippedFolders.has(name)) continue;
      const path = below(place.path, name);
      if (kind === 'folder') {
        knowsLeaves ??= !(await files.stat(place.path))?.isLeaf;
        const real = place.real === place.path ? path : below(place.real, name);
        places.push({ path, real, knowsLeaves, within: within && sampleFolder.test(name) ? 'samples' : within });
      } else if (!within) {
        const linked = await followLink(path, place).catch((error) => discovery.report(unreadable(path, error)));
        if (linked) places.push(linked);
      }
    }
    return places;
  }

  /** Without links, so that one that dangles is not reported a second time. */
  async function plainSubfolders(place: Place): Promise<Place[]> {
    const folders = (await files.list(place.path)).filter(({ kind }) => kind === 'folder');
    return subfolders(place, folders);
  }

  async function policyIn(place: Place): Promise<FileInfo | undefined> {
    // A folder that cannot be entered is reported when it is searched, and fails the skill's activation.
    const info = await files.stat(below(place.path, policyFile)).catch(() => undefined);
    return info?.kind === 'file' ? info : undefined;
  }

  /** Gives the folders to visit next. Most folders are skills, and are not listed. */
  async function visit(place: Place, isRoot: boolean): Promise<Place[]> {
    let path = below(place.path, 'SKILL.md');
    let info = await files.stat(path);
    let entries: FileEntry[] | undefined;
    if (info?.kind !== 'file') {
      entries = await files.list(place.path);
      const names = entries.map(({ name }) => name);
      const [otherCase] = names.filter(isSkillFileName).sort();
      const nearMiss = names.find((name) => misnamedSkillFile.test(name));
      if (otherCase) info = await files.stat((path = below(place.path, otherCase)));
      else if (nearMiss && !place.within) discovery.report(misnamed(below(place.path, nearMiss)));
    }
    if (info?.kind !== 'file') return subfolders(place, entries ?? []);

    // To list a folder costs three times as much as to ask about it.
    const isLeaf = !isRoot && place.knowsLeaves && (await files.stat(place.path))?.isLeaf;
    const policy = isLeaf ? undefined : await policyIn(place);
    const found = { folder: place.path, realFolder: place.real, path, info, policy };
    if (place.within === 'samples') discovery.onSample(found);
    else await discovery.onSkill(found);
    if (isRoot) return subfolders(place, entries ?? (await files.list(place.path)));
    if (!discovery.nested || isLeaf) return [];
    return subfolders(place, entries ?? (await files.list(place.path)), place.within ?? 'skill');
  }

  let level: Place[] = [{ path: root, real: (await files.realPath?.(root)) ?? root }];
  for (let depth = 0; level.length > 0; depth++) {
    const next: Place[] = [];
    for (const place of level) {
      // An earlier root may have met this root as a skill, and not looked inside it.
      const isSeen = visited.has(place.real);
      if (isSeen && depth > 0) continue;
      // A later root may name samples, and so make skills of them.
      if (place.within !== 'samples') visited.add(place.real);
      try {
        const children = isSeen ? await plainSubfolders(place) : await visit(place, depth === 0);
        if (depth < discovery.depth) for (const child of children) next.push(child);
        else if (children.length > 0 && discovery.reportDepth) discovery.report(tooDeep(place.path, depth));
      } catch (error) {
        // A folder that was deleted during the scan is simply gone.
        if (!isSkillhelmError(error, 'FILE_NOT_FOUND')) discovery.report(unreadable(place.path, error));
      }
    }
    level = next;
  }
}
