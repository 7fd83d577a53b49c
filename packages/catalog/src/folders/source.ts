import {
  joinPath,
  parentPath,
  resolveLimits,
  SkillhelmError,
  type Diagnostic,
  type Files,
  type Folder,
  type Limits,
  type SkillEntry,
  type SkillOrigin,
  type SkillSource,
} from '@skillhelm/core';
import { parserRevision } from '@skillhelm/skill-parser';
import { parseSkillLazily } from '@skillhelm/skill-parser/lazy';
import { unreadable } from '../errors.ts';
import { discover, type FoundSkill } from './discover.ts';
import { loadListings, saveListings, type Listings } from './listing-cache.ts';
import { isCurrent, local, readListing, type Listing } from './listing.ts';
import { skillOpener } from './open-skill.ts';

/** A skill's own folder, or one with skills below it. It must exist unless it is `optional`. */
export type SkillRoot = string | { path: string; optional?: boolean };

export interface FolderSourceOptions {
  files: Files;
  /** In order of precedence. */
  roots: readonly SkillRoot[];
  /** `false` looks only at each root and the folders directly in it. */
  recursive?: boolean;
  /** `false` does not look for skills inside a skill, unless that one is a root. */
  nested?: boolean;
  /**
   * Asked at every scan and every `open`, with the folder as found and then, if that differs, its real path.
   * `scan` is the same object throughout one scan, so that its calls can share work.
   */
  originOf?: (folderPath: string, scan?: object) => SkillOrigin | undefined | Promise<SkillOrigin | undefined>;
  /** Where to keep listings between processes. */
  cache?: Folder;
  /** While watched, how often to look for what file events miss: linked folders, and roots yet to be made. It stretches past 1,000 skills. */
  pollSeconds?: number;
  limits?: Partial<Limits>;
}

function rootNotFound(path: string, isFile: boolean): SkillhelmError {
  const problem = isFile ? 'is a file, not a folder' : 'does not exist';
  return new SkillhelmError('ROOT_NOT_FOUND', `The skill root ${path} ${problem}.`, {
    remedy: 'Name a folder that holds a SKILL.md, or that has such folders below it.',
  });
}

function sample(path: string): Diagnostic {
  const message = "This file is not loaded, as it lies among another skill's assets, templates or examples.";
  const remedy = 'If it is a skill, move it, or name its folder as a root too.';
  return { code: 'SKILL_IS_SAMPLE', severity: 'warning', message, remedy, path };
}

/** Skills in folders, on any `Files`. A scan reads only the `SKILL.md` files that changed since the last. */
export function folderSource(options: FolderSourceOptions): SkillSource {
  const { files, recursive = true, nested = true, cache, pollSeconds = 2 } = options;
  const limits = resolveLimits(options.limits);
  const roots = options.roots.map((root) =>
    typeof root === 'string' ? { path: joinPath(root) } : { ...root, path: joinPath(root.path) },
  );
  const cacheKey = JSON.stringify([
    'listing',
    parserRevision,
    roots,
    recursive,
    nested,
    limits.skillFileBytes,
    limits.frontmatterBytes,
  ]);
  const openSkill = skillOpener(files, limits);
  let known: Listings | undefined;

  async function originOf(folder: string, realFolder: string, scan?: object): Promise<SkillOrigin> {
    const asFound = await options.originOf?.(folder, scan);
    if (realFolder === folder || (asFound && asFound.kind !== 'local')) return asFound ?? local;
    return (await options.originOf?.(realFolder, scan)) ?? asFound ?? local;
  }

  /** Whether two skills of one name are one file, reached through a link. */
  async function sameFile(a: string, b: string): Promise<boolean> {
    return files.realPath !== undefined && (await files.realPath(a)) === (await files.realPath(b));
  }

  async function scan(): ReturnType<SkillSource['scan']> {
    const isFirst = !known;
    const earlier = known ?? (cache ? await loadListings(cache, cacheKey) : new Map<string, Listing>());
    const listings: Listings = new Map();
    const firstPaths = new Map<string, string>();
    const skills: SkillEntry[] = [];
    const diagnostics: Diagnostic[] = [];
    const samples = new Map<string, string>();
    const thisScan = {};
    let learned = false;

    async function onSkill(found: FoundSkill): Promise<void> {
      const { path } = found;
      let listing = earlier.get(path);
      if (!listing || !isCurrent(listing, found)) {
        listing = await readListing(files, found, limits);
        learned ||= listing.entry !== undefined;
      }
      listings.set(path, listing);

      let { entry } = listing;
      if (entry) {
        const namesake = firstPaths.get(entry.name);
        if (namesake === undefined) firstPaths.set(entry.name, path);
        else if (await sameFile(namesake, path)) return;

        const origin = options.originOf ? await originOf(found.folder, found.realFolder, thisScan) : local;
        if (entry.origin.kind !== origin.kind || entry.origin.label !== origin.label) entry = { ...entry, origin };
        listing.entry = entry;
        skills.push(entry);
      }
      for (const diagnostic of listing.diagnostics) diagnostics.push(diagnostic);
    }

    const discovery = {
      files,
      depth: recursive ? limits.discoveryDepth : 1,
      reportDepth: recursive,
      visited: new Set<string>(),
      nested,
      onSkill,
      onSample: ({ realFolder, path }: FoundSkill) => void samples.set(realFolder, path),
      report: (diagnostic: Diagnostic) => void diagnostics.push(diagnostic),
    };
    for (const { path, optional } of roots) {
      try {
        const info = await files.stat(path);
        if (info?.kind === 'folder') await discover(path, discovery);
        else if (!optional) throw rootNotFound(path, info !== undefined);
      } catch (error) {
        // A root that is wrong from the start is a mistake. One that goes later takes only its own skills along.
        if (isFirst && !optional) throw error;
        diagnostics.push(unreadable(path, error));
      }
    }

    for (const [realFolder, path] of samples) if (!discovery.visited.has(realFolder)) diagnostics.push(sample(path));

    known = listings;
    if (cache && learned) await saveListings(cache, cacheKey, listings);
    return { skills, diagnostics };
  }

  return {
    scan,
    async open(entry) {
      const content = await openSkill(entry);
      return { ...content, origin: await originOf(parentPath(entry.path), content.folder.path) };
    },
    async readBody({ path }) {
      const bytes = await files.read(path, { length: limits.skillFileBytes });
      return (await parseSkillLazily(bytes, { folder: 'skill', limits })).skill?.body ?? '';
    },
    watch(onChange) {
      // A scan looks at every skill, so thousands of them are polled less often.
      const timer = setInterval(onChange, pollSeconds * 1000 * Math.max(1, (known?.size ?? 0) / 1000));
      const stops = roots.map(({ path }) => {
        try {
          return files.watch?.(path, onChange);
        } catch {
          // The root is missing, or the system is out of watches. The timer covers both.
          return undefined;
        }
      });
      return () => {
        clearInterval(timer);
        for (const stop of stops) stop?.();
      };
    },
  };
}
