import { isInside } from '@skillhelm/core';
import { pathCache } from '../guard/cache.ts';
import type { Rules } from '../guard/mounts.ts';
import { realPathOf, statOf, trace } from '../guard/paths.ts';
import type { Placeholder } from '../guard/placeholders.ts';
import type { Watched } from '../guard/protected.ts';
import { looksLikeGitFolder } from '../guard/scan.ts';
import { entriesOf } from '../tree.ts';
import { configuredPath, type ConfigReader } from './config.ts';
import type { Repository } from './repositories.ts';
import type { ConfigEntry } from './run.ts';

/** Settings whose value is a command, which may name a script in the work tree. */
const commandSetting =
  /^(alias|pager)\.|\.(fsmonitor|editor|pager|askpass|sshcommand|gitproxy|external|command|cmd|textconv|driver|clean|smudge|process|program|helper|difffilter|uploadpack|receivepack)$/;

/** How a guest sees the user's repositories. */
export interface Layout {
  rules: Rules;
  /** Hooks, included files and scripts that the configuration names. */
  watched: Watched[];
  placeholders: Placeholder[];
  /** Sockets and pipes, such as that of Git's file system monitor. */
  specials: string[];
}

export interface LayoutRequest {
  repositories: readonly Repository[];
  writable: ReadonlySet<Repository>;
  /** The user's own configuration. */
  settings: readonly ConfigEntry[];
  /** Whether a worktree's or a submodule's folder inside Git's is the user's, and not a guest's. */
  isUsers(this: void, folder: string): boolean;
}

export function layoutPlanner(root: string, configs: ConfigReader): (request: LayoutRequest) => Promise<Layout> {
  const listings = pathCache((folder, stats) => (stats.isDirectory() ? entriesOf(folder) : []));
  const foldersIn = (folder: string): string[] =>
    (listings.get(folder) ?? []).filter((entry) => entry.isDirectory()).map(({ name }) => `${folder}/${name}`);

  /** The folders of a repository's linked worktrees and submodules, at any depth. */
  function innerGitFolders(folder: string): string[] {
    const below = (holder: string): string[] =>
      foldersIn(holder).flatMap((inner) =>
        looksLikeGitFolder(listings.get(inner) ?? []) ? [inner, ...innerGitFolders(inner)] : below(inner),
      );
    return foldersIn(folder)
      .filter((holder) => /\/(worktrees|modules)$/.test(holder))
      .flatMap(below);
  }

  return async ({ repositories, writable, settings, isUsers }) => {
    const layout: Layout = { rules: new Map(), watched: [], placeholders: [], specials: [] };
    const { rules, watched, placeholders } = layout;
    const users = repositories.filter(({ byGuest }) => !byGuest);
    const opened = new Set([...writable].flatMap(({ folder, common, byGuest }) => (byGuest ? [] : [common, folder])));
    const shown = new Set(users.flatMap(({ common, folder }) => [common, folder]));
    const inReach = (path: string): boolean =>
      isInside(root, path) || [...opened].some((folder) => isInside(folder, path));

    /** What Git would read at once must exist, to be made read-only. */
    function reserve(path: string, text: string | undefined, byUser = true): void {
      watched.push({ path, byUser });
      const end = statOf(path)?.isSymbolicLink() === false ? undefined : trace(path).end;
      if (byUser && end !== undefined && inReach(end)) placeholders.push({ path: end, text });
    }

    for (const folder of new Set([...shown].flatMap((outer) => [outer, ...innerGitFolders(outer).filter(isUsers)]))) {
      rules.set(folder, { access: opened.has(folder) ? 'open' : 'protected' });
      const entries = listings.get(folder) ?? [];
      for (const entry of entries)
        if (entry.isSocket() || entry.isFIFO()) layout.specials.push(`${folder}/${entry.name}`);
      // Where `credential.helper store --file` is often pointed.
      for (const { name } of entries)
        if (name.endsWith('credentials')) rules.set(`${folder}/${name}`, { access: 'hidden' });
      const own = entries.filter(({ name }) => name === 'config' || name === 'config.worktree');
      for (const [path, config] of await configs.withIncludes(own.map(({ name }) => `${folder}/${name}`))) {
        const real = config?.redacted === undefined ? undefined : realPathOf(path);
        if (real && [root, ...shown].some((place) => isInside(place, real))) {
          rules.set(real, { access: 'protected', content: config?.redacted });
        }
      }
    }

    // A mount cannot be renamed, so no other folder can take the place of one that holds the user's.
    for (const path of Array.from(rules.keys())) {
      const outer = [...opened].find(
        (folder) => /^\/(worktrees|modules)\//.test(path.slice(folder.length)) && isInside(folder, path),
      );
      for (let end = path.lastIndexOf('/'); outer && end > outer.length; end = path.lastIndexOf('/', end - 1)) {
        const holder = path.slice(0, end);
        if (![...rules].some(([above, { access }]) => access !== 'open' && isInside(above, holder)))
          rules.set(holder, { access: 'open' });
      }
    }

    for (const { marker, folder, common, top, byGuest } of repositories) {
      if (!shown.has(common)) continue;
      const own = [`${common}/config`, `${folder}/config.worktree`];
      const files = await configs.withIncludes(own);
      const entries = [...settings, ...[...files.values()].flatMap((config) => config?.entries ?? [])];
      const has = (name: string): boolean => entries.some(([key]) => key === name);

      for (const path of files.keys()) if (!own.includes(path)) reserve(path, '');
      for (const [key, value] of entries) {
        if (key === 'core.hookspath' && value) reserve(configuredPath(top ?? folder, value), undefined, !byGuest);
        if (top === undefined || !commandSetting.test(key)) continue;
        for (const word of value.split(/[\s!"';&|()]+/)) {
          const script = word.includes('/') || /\.(sh|py|[cm]?js|rb|pl)$/.test(word) ? configuredPath(top, word) : '';
          if (isInside(root, script) && !statOf(script)?.isDirectory())
            watched.push({ path: script, byUser: !byGuest });
        }
      }
      if (byGuest) continue;

      if (marker !== folder && isInside(root, marker)) watched.push({ path: marker, byUser: true });
      // Hooks and configuration are often links into the work tree.
      for (const holder of [common, `${common}/hooks`]) {
        for (const entry of listings.get(holder) ?? []) {
          const matters = holder !== common || entry.name === 'hooks' || entry.name === 'config';
          if (matters && entry.isSymbolicLink()) watched.push({ path: `${holder}/${entry.name}`, byUser: true });
        }
      }
      if (!opened.has(folder)) continue;
      reserve(`${common}/config`, '');
      reserve(`${common}/hooks`, undefined);
      if (folder !== common) watched.push({ path: `${folder}/gitdir`, byUser: true });
      for (const opening of new Set([folder, common])) {
        if (has('extensions.worktreeconfig')) reserve(`${opening}/config.worktree`, '');
        // `commondir` says where the configuration is. Reftable would lock itself out with one that names its own folder.
        if (opening !== common || !has('extensions.refstorage')) reserve(`${opening}/commondir`, './\n');
      }
    }
    listings.prune();
    return layout;
  };
}
