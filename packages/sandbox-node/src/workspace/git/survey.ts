import { posix } from 'node:path';
import { isInside } from '@skillhelm/core';
import { identityOf, isCovered, realPathOf, stampOf, statOf, textOf } from '../guard/paths.ts';

import { isBeyondReach } from '../guard/scan.ts';
import type { Baseline, Memory } from '../guard/state.ts';
import { configReader } from './config.ts';
import { userSettings, type UserSettings } from './guest-settings.ts';
import type { HazardReport } from './hazards.ts';
import { repositoryInspector } from './inspect.ts';
import { layoutPlanner, type Layout } from './layout.ts';
import { outerTree } from './outer-tree.ts';
import { enclosingRepository, mayBeShown, repositoryAt, type Repository } from './repositories.ts';
import type { Git } from './run.ts';
import { indexReader, trackingOf, type Tracking } from './tracking.ts';

/** Each takes several mounts. The shallowest come first. */
const mostWritable = 50;

export interface GitRequest {
  markers: readonly string[];
  memory: Memory;
  git: boolean;
  /** Given if a guest may have been at work since. */
  since?: Baseline;
  /** Nothing of this look is remembered. */
  tentative?: boolean;
}

export interface GitSurvey extends Layout {
  repositories: Repository[];
  /** The user's repositories that the grant opens, and the guest's own. */
  writable: Set<Repository>;
  settings: UserSettings;
  tracking: Tracking;
  /** For the next baseline. */
  keys: string[];
  tracked: Set<string>;
  /** What is hidden in the work tree around the workspace. */
  outer: string[];
  hazards(readOnly: ReadonlySet<string>): Promise<HazardReport>;
}

/** Object stores that a repository borrows from, as after `git clone --reference`. */
function alternatesOf({ common }: Repository): string[] {
  return (textOf(`${common}/objects/info/alternates`)?.split('\n') ?? [])
    .map((line) => realPathOf(line.startsWith('/') ? line : `${common}/objects/${line}`) ?? '')
    .filter((store) => store.endsWith('/objects') && store !== `${common}/objects` && statOf(`${store}/pack`));
}

export function gitSurveyor(root: string, git: Git): (request: GitRequest) => Promise<GitSurvey> {
  const configs = configReader(git);
  const readIndex = indexReader(git);
  const plan = layoutPlanner(root, configs);
  const inspect = repositoryInspector(root, configs);
  const hiddenAround = outerTree(root);
  /** What lies outside the workspace is settled before this run's first guest. */
  let start: { enclosing?: Repository; alternates: string[]; settings: UserSettings } | undefined;
  /** By identity, each with the stamp of its configuration: once the user changes that, the repository is theirs. */
  let madeByGuest = new Map<string, string>();

  return async ({ markers, memory, git: granted, since, tentative }) => {
    if (!start) {
      const found = enclosingRepository(root);
      const isPlanted =
        since !== undefined && found?.top === root && !since.known.has(`git ${identityAt(found.marker)}`);
      const enclosing = isPlanted ? enclosingRepository(root, posix.dirname(root)) : found;
      start = {
        enclosing,
        alternates: enclosing ? alternatesOf(enclosing) : [],
        settings: await userSettings(git, enclosing),
      };
    }
    const { enclosing, alternates, settings } = start;
    const keys: string[] = [];
    const stillGuests = new Map<string, string>();

    function isUsers(path: string): boolean {
      const key = `git ${identityAt(path)}`;
      const stamp = stampOf(statOf(`${path}/config`));
      const isGuests = since ? !since.known.has(key) : madeByGuest.get(key) === stamp;
      if (isGuests) stillGuests.set(key, stamp);
      else keys.push(key);
      return !isGuests;
    }

    const repositories: Repository[] = [];
    const writable = new Set<Repository>();
    const tracked = new Set<string>();
    const unreachable: [index: string, submodules: string[]][] = [];
    const strayMarkers: string[] = [];
    const usersMarkers: string[] = [];
    const around = enclosing?.top === undefined || enclosing.top === root ? undefined : enclosing;
    const queue = new Set([...(around ? [around.marker] : []), ...markers, ...memory.repositories.keys()]);
    for (const marker of queue) {
      const byGuest = marker !== around?.marker && !isUsers(marker);
      const repository = marker === around?.marker ? around : repositoryAt(marker, byGuest);
      if (!byGuest && isInside(root, marker)) {
        usersMarkers.push(marker);
        memory.repositories.set(marker, identityAt(marker));
      }
      if (byGuest && repository?.folder !== marker) strayMarkers.push(marker);
      const isEnclosing = repository?.folder === enclosing?.folder && repository?.common === enclosing?.common;
      if (!repository || !(byGuest || isEnclosing || mayBeShown(repository, root, enclosing))) continue;
      repositories.push(repository);
      if (!byGuest && !(granted && writable.size < mostWritable)) continue;
      writable.add(repository);
      const { credentials, submodules } = await readIndex(repository);
      for (const path of credentials.map((inner) => `${repository.top}/${inner}`)) {
        tracked.add(path);
        if (since && (byGuest || since.git) && !since.tracked.has(path)) memory.distrusted.add(path);
      }
      const beyond = submodules.filter((path) => isBeyondReach(`${repository.top}/${path}`));
      if (beyond.length > 0) unreachable.push([`${repository.folder}/index`, beyond]);
      // `git status` enters each submodule, also one in a folder that the scan leaves out.
      for (const inner of submodules.map((path) => `${repository.top}/${path}`)) {
        if (isInside(root, inner) && statOf(`${inner}/.git`) && realPathOf(inner) === inner) queue.add(`${inner}/.git`);
      }
    }

    let outer: string[] | undefined = [];
    if (around?.top !== undefined) {
      const index = await readIndex(around);
      outer = hiddenAround(around, index, memory.distrusted);
      const stillHidden = new Set(outer);
      const revealed = new Set(since?.git ? since.outer.filter((path) => !stillHidden.has(path)) : []);
      if (revealed.size > 0) {
        for (const path of index.ids.keys()) {
          if (isCovered(`${around.top}/${path}`, revealed)) memory.distrusted.add(`${around.top}/${path}`);
        }
        outer = hiddenAround(around, index, memory.distrusted);
      }
    }
    const tracking = trackingOf([...repositories], readIndex, memory.distrusted);
    if (around && !outer) writable.delete(repositories.shift() ?? around);

    const layout = await plan({ repositories, writable, settings: settings.entries, isUsers });
    if (!tentative) madeByGuest = stillGuests;
    for (const path of [...usersMarkers, ...alternates]) {
      if (!layout.rules.has(path)) layout.rules.set(path, { access: 'protected' });
    }
    if (around?.top !== undefined && outer) {
      layout.rules.set(around.top, { access: 'protected' }).set(root, { access: 'open' });
      for (const path of outer) layout.rules.set(path, { access: 'hidden' });
    }

    const hazards: GitSurvey['hazards'] = (readOnly) =>
      inspect({ repositories, writable, strayMarkers, unreachable, readOnly });

    return { ...layout, repositories, writable, settings, tracking, keys, tracked, outer: outer ?? [], hazards };
  };
}

function identityAt(path: string): string {
  const stats = statOf(path);
  return stats ? identityOf(path, stats) : '';
}
