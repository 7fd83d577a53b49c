import { baseName, isInside } from '@skillhelm/core';
import { pathCache } from '../guard/cache.ts';
import { linkOf, realPathOf, stampOf, statOf, textOf } from '../guard/paths.ts';
import { isBeyondReach, listFolder, looksLikeGitFolder } from '../guard/scan.ts';
import { entriesOf } from '../tree.ts';
import { harmlessSetting, type ConfigReader } from './config.ts';
import { pointedTo } from './repositories.ts';
import type { ConfigEntry } from './run.ts';

export interface HazardReport {
  /** Files that could make Git run a program, each with the parts of it that could. */
  hazards: Map<string, string[]>;
  /** Folders that could not be searched. */
  unreadable: string[];
}

/** What `git init`, `clone`, `remote`, `branch`, `submodule` and `sparse-checkout` write. */
const structuralSetting = new RegExp(
  `^(${[
    String.raw`core\.(repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|symlinks|sparsecheckout\w*)`,
    String.raw`extensions\.(objectformat|refstorage|worktreeconfig|relativeworktrees)`,
    String.raw`remote\..+\.(fetch|push|tagopt|mirror|prune|promisor|partialclonefilter)`,
    String.raw`branch\..+\.(merge|rebase|description)`,
    String.raw`submodule\.(.+\.)?active`,
    String.raw`(commit|tag)\.gpgsign|gc\.auto|index\.sparse|color\.ui|lfs\.repositoryformatversion`,
  ].join('|')})$`,
);
const remoteSetting = /^(remote|submodule)\..+\.(push)?url$|^branch\..+\.(push)?remote$/;
const networkUrl = /^((https?|ssh|git):\/\/\w|(\w[\w.-]*@)?\w[\w.-]*:(?!:|\/\/))/;
const harmlessStep =
  /^\s*($|#|(p|pick|r|reword|e|edit|s|squash|f|fixup|b|break|d|drop|l|label|t|reset|m|merge|u|update-ref|revert|noop)(\s|$))/;
const builtInStrategy = /^(ort|recursive|resolve|octopus|ours|subtree)\s*$/;

export interface HazardSearch {
  /** The folders of repositories that a guest can write to. */
  folders: readonly string[];
  /** Those that it cannot write to, or only with their hooks and configuration read-only. */
  usersFolders: ReadonlySet<string>;
  /** What is mounted read-only. */
  readOnly: ReadonlySet<string>;
  inWorkspace(this: void, path: string): boolean;
}

export function hazardFinder(configs: ConfigReader): (search: HazardSearch) => Promise<HazardReport> {
  const listings = pathCache((folder, stats) => {
    const entries = listFolder(folder, stats);
    const paths = (kind: 'isDirectory' | 'isSymbolicLink'): string[] =>
      (entries ?? []).filter((entry) => entry[kind]()).map(({ name }) => `${folder}/${name}`);
    const folders = paths('isDirectory');

    return {
      folders,
      links: paths('isSymbolicLink'),
      isGitFolder: looksLikeGitFolder(entries ?? []),
      isReadable: entries !== undefined,
    };
  });

  return async ({ folders, usersFolders, readOnly, inWorkspace }) => {
    const { hazards, unreadable }: HazardReport = { hazards: new Map(), unreadable: [] };
    const gitFolders = new Set(folders);
    const note = (path: string, parts: string[]): void => {
      if (parts.length > 0 && !readOnly.has(path) && !hazards.has(path)) hazards.set(path, parts);
    };
    const whole = (path: string): string[] => [stampOf(statOf(path))];

    const contentsOf = (holder: string): string[] =>
      readOnly.has(holder) || !statOf(holder)?.isDirectory()
        ? []
        : entriesOf(holder).map(({ name }) => `${holder}/${name}`);

    const visited = new Set(folders);
    for (const folder of visited) {
      const listing = listings.get(folder);
      if (listing?.isGitFolder) gitFolders.add(folder);
      if (listing?.isReadable === false) unreadable.push(folder);
      // A submodule's folder that cannot be checked.
      const modules = isBeyondReach(folder) ? [...gitFolders].map((outer) => `${outer}/modules`) : [];
      for (const holder of modules) if (isInside(holder, folder)) note(holder, [folder]);
      // Git writes through a link at `COMMIT_EDITMSG` or a log, to any file of the user's.
      for (const link of listing?.links ?? []) note(link, [`link ${linkOf(link)}`]);
      for (const inner of listing?.folders ?? []) if (!readOnly.has(inner)) visited.add(inner);
    }
    listings.prune();

    const isChecked = (path: string | undefined): boolean =>
      path !== undefined && (gitFolders.has(path) || usersFolders.has(path));

    function isHarmless([key, value]: ConfigEntry, folder: string): boolean {
      const from = (base: string): string | undefined => realPathOf(value.startsWith('/') ? value : `${base}/${value}`);
      if (key === 'core.worktree') return inWorkspace(from(folder) ?? '');
      if (!remoteSetting.test(key)) return harmlessSetting.test(key) || structuralSetting.test(key);
      if (networkUrl.test(value) || (key.startsWith('branch.') && /^(\.|[\w-]+)$/.test(value))) return true;
      // A push to a folder runs that folder's hooks.
      const target = from(baseName(folder) === '.git' ? `${folder}/..` : folder);
      return isChecked(target) || isChecked(`${target}/.git`);
    }

    function checkLines(path: string, isSafe: (line: string) => boolean): void {
      if (!statOf(path)) return;
      note(
        path,
        textOf(path)
          ?.split('\n')
          .filter((line) => !isSafe(line)) ?? whole(path),
      );
    }

    for (const folder of gitFolders) {
      for (const path of [`${folder}/config`, `${folder}/config.worktree`]) {
        const config = readOnly.has(path) ? undefined : await configs.file(path);
        if (!config) continue;
        const unsafe = config.entries?.filter((entry) => !isHarmless(entry, folder));
        note(path, unsafe?.map((entry) => entry.join('=')) ?? whole(path));
      }
      for (const hook of contentsOf(`${folder}/hooks`)) {
        if (!/\.(sample|disabled(-\d+)?)$/.test(hook)) note(hook, whole(hook));
      }
      // An old way to define remotes, in which any name would do.
      for (const holder of [`${folder}/remotes`, `${folder}/branches`]) note(holder, contentsOf(holder).flatMap(whole));
      checkLines(`${folder}/commondir`, () => isChecked(pointedTo(`${folder}/commondir`)));
      checkLines(`${folder}/rebase-merge/git-rebase-todo`, (line) => harmlessStep.test(line));
      checkLines(`${folder}/rebase-merge/strategy`, (line) => line === '' || builtInStrategy.test(line));
      checkLines(`${folder}/sequencer/todo`, (line) => harmlessStep.test(line));
      checkLines(
        `${folder}/sequencer/opts`,
        (line) => !/strategy(?!-option)/i.test(line) || builtInStrategy.test(line.replace(/^\s*strategy = /, '')),
      );
      checkLines(`${folder}/rebase-apply/apply-opt`, (line) => !/--(directory|uns|build)/.test(line));
      // The next run would show a guest the folders that this names.
      checkLines(
        `${folder}/objects/info/alternates`,
        (line) => line === '' || (line.startsWith('/') && isChecked(realPathOf(`${line}/..`))),
      );
    }
    return { hazards, unreadable };
  };
}
