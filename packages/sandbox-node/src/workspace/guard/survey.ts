import { posix } from 'node:path';
import { isInside, SkillhelmError, type RenamedPath } from '@skillhelm/core';
import type { Git } from '../git/run.ts';
import { gitSurveyor, type GitSurvey } from '../git/survey.ts';
import { credentialFinder, type CredentialSearch } from './credentials.ts';
import { toolCaches } from './installation.ts';
import { boundedRules, type Rules } from './mounts.ts';
import { guardedOddNames, respell } from './odd-names.ts';
import { folderAbove, identityOf, isCovered, statOf, trace } from './paths.ts';
import { followPins } from './pins.ts';
import { findProtected, placeKey } from './protected.ts';
import { scanner, type Scan } from './scan.ts';
import type { Baseline, GuardState } from './state.ts';

/** All paths are absolute. */
export interface GuardedFolder {
  root: string;
  hide: readonly string[];
  protect: readonly string[];
  belowSkillRoot: boolean;
  /** The `node_modules` that Skillhelm itself runs from. */
  installation?: string;
}

export interface SurveyRequest extends Pick<CredentialSearch, 'during' | 'tentative'> {
  git: boolean;
  /** Given if a guest may have been at work since. */
  since?: Baseline;
}

/** The folder at one moment. */
export interface Survey {
  rules: Rules;
  /** Paths that are named like credentials, and shown. */
  shown: Set<string>;
  /** What must not stay under its name, with the keys that would make it known. */
  planted: Map<string, string[]>;
  /** Those parts of repositories, planted or not, that could make Git run a program. */
  hazards: ReadonlyMap<string, unknown>;
  known: Set<string>;
  /** Names that were not UTF-8, and had to be changed before the folder could be surveyed. */
  respelled: RenamedPath[];
  /** Paths that are protected whether or not they exist. */
  targets: string[];
  /** Folders that could not be searched. */
  unreadable: string[];
  /** One of them that may hold what was hidden. No guest may start until it can be searched. */
  blocking?: string;
  git: GitSurvey;
  folders: number;
}

const oddNamesIn = ({ odd }: Scan): [folder: string, name: Buffer][] =>
  odd.flatMap((folder) => guardedOddNames(folder).map((name): [string, Buffer] => [folder, name]));

function oddName(folder: string, name: Buffer): SkillhelmError {
  const message = `${folder}/${name.toString()} cannot be guarded, since its name is not UTF-8.`;
  return new SkillhelmError('WORKSPACE_UNUSABLE', message, { remedy: 'Rename it.' });
}

export function cannotSearch(folder: string): SkillhelmError {
  const message = `${folder} cannot be searched, and a hidden file may have been moved into it.`;
  return new SkillhelmError('WORKSPACE_UNUSABLE', message, {
    remedy: 'Make it readable, and give it a short path in UTF-8.',
  });
}

export function surveyor(
  folder: GuardedFolder,
  state: GuardState,
  hostGit: Git,
): (request: SurveyRequest) => Promise<Survey> {
  const { root, hide, protect, belowSkillRoot, installation } = folder;
  const scanFolder = scanner({ root, belowSkillRoot, skip: new Set(hide) });
  const surveyGit = gitSurveyor(root, hostGit);
  const findCredentials = credentialFinder(root);

  return async ({ git: granted, since, during, tentative }) => {
    const memory = tentative ? structuredClone(state.memory()) : state.memory();
    let scan = scanFolder();
    const respelled: RenamedPath[] = [];
    for (let odd = oddNamesIn(scan); odd[0]; odd = oddNamesIn((scan = scanFolder()))) {
      if (!since || tentative) throw oddName(...odd[0]);
      for (const [holder, name] of odd)
        respelled.push({ from: `${holder}/${name.toString()}`, to: respell(holder, name) });
    }
    const [blocking] = [memory.hidden, memory.repositories].flatMap((pins) => followPins(root, pins) ?? []);
    if (blocking !== undefined && !since) throw cannotSearch(blocking);
    const git = await surveyGit({ markers: scan.repository, memory, git: granted, since, tentative });
    const specials = git.specials.filter((path) => isInside(root, path));
    const shown = await findCredentials({ scan, memory, tracking: git.tracking, specials, during, tentative });

    const opened = new Set([
      root,
      ...[...git.rules].flatMap(([path, { access }]) => (access === 'open' ? [path] : [])),
    ]);
    const found = findProtected({
      root,
      scan,
      watched: [...[...protect, ...hide].map((path) => ({ path, byUser: true })), ...git.watched],
      inReach: (path) => isCovered(path, opened) && !folderAbove(path, memory.hidden),
      known: since?.known,
    });
    const hidden = new Set([...memory.hidden.keys(), ...git.specials.filter((path) => !isInside(root, path))]);
    for (const path of hide) {
      const stats = trace(path, root).end === path ? statOf(path) : undefined;
      if (!stats || found.planted.has(path)) continue;
      hidden.add(path);
      if (path !== root) memory.hidden.set(path, identityOf(path, stats));
    }
    if (!tentative) state.saveMemory();

    const rules: Rules = new Map(git.rules);
    for (const [path, rule] of rules) {
      if (rule.access === 'open' && isCovered(path, found.paths)) rules.set(path, { access: 'protected' });
    }
    for (const path of found.paths.keys()) rules.set(path, { ...rules.get(path), access: 'protected' });
    if (installation !== undefined && !isCovered(installation, found.paths)) {
      // A mount cannot be renamed, so no other folder can take the place of one above it.
      for (let above = posix.dirname(installation); above !== root; above = posix.dirname(above))
        if (!rules.has(above)) rules.set(above, { access: 'open' });
      rules.set(installation, { access: 'protected' });
      for (const path of toolCaches(installation)) rules.set(path, { access: 'open' });
    }
    for (const path of hidden) rules.set(path, { access: 'hidden' });

    const readOnly = new Set([...rules].flatMap(([path, { access }]) => (access === 'open' ? [] : [path])));
    const known = new Set([...found.keys, ...git.keys]);
    const { hazards, unreadable } = await git.hazards(readOnly);
    // Until the grant, only the user could write in their repositories.
    const closed = new Set(
      since?.git ? [] : git.repositories.flatMap(({ common, byGuest }) => (byGuest ? [] : common)),
    );
    for (const [path, parts] of hazards) {
      const keys = parts.map((part) => `${placeKey(path)} ${part}`);
      if (since && !isCovered(path, closed) && !keys.every((key) => since.known.has(key)))
        found.planted.set(path, keys);
      else for (const key of keys) known.add(key);
    }
    return {
      rules: boundedRules(root, rules),
      shown,
      planted: found.planted,
      hazards,
      known,
      targets: found.targets,
      respelled,
      unreadable: [...scan.unreadable, ...unreadable],
      blocking,
      git,
      folders: scan.folders,
    };
  };
}
