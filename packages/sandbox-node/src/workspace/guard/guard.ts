import { rmSync } from 'node:fs';
import {
  isInside,
  type GuestRules,
  type PathAccess,
  type PathRule,
  type RenamedPath,
  type WorkspaceGuard,
} from '@skillhelm/core';
import { guestSettings, type GuestSettings } from '../git/guest-settings.ts';
import { tipsOf } from '../git/history.ts';
import { hostGit } from '../git/run.ts';
import { entriesOf } from '../tree.ts';
import { accessFrom } from './access.ts';
import { toolCaches } from './installation.ts';
import { toPathRules } from './mounts.ts';
import { trace } from './paths.ts';
import { createPlaceholder, missingPlaceholders, removePlaceholders, type Placeholder } from './placeholders.ts';
import { keysOf } from './protected.ts';
import { readOnlyUnder } from './read-only.ts';
import { guardState, type Baseline, type Session } from './state.ts';
import { cannotSearch, surveyor, type GuardedFolder, type Survey, type SurveyRequest } from './survey.ts';
import { sweepFolder, watchedByHosts } from './sweep.ts';
import { cleanUpAfterCrash } from './watchdog.ts';

/** From the first `rules` until `release`. */
interface OpenSession extends Session {
  settings: GuestSettings;
  /** An empty folder gets no placeholders: `git clone URL .` and project generators want it empty. */
  reserved: Placeholder[];
  dismissWatchdog?(): void;
}

/** A listing asks about every file, so in a folder with more folders than this, `access` reuses a recent survey. */
const fewFolders = 200;
const reuseMs = 500;
const mostMountSets = 8;

/** `deadId` names a session whose process is known to have ended. */
export function createGuard(folder: GuardedFolder, stateFolder: string | undefined, deadId?: string): WorkspaceGuard {
  const { root } = folder;
  const git = hostGit(root);
  const state = guardState(root, stateFolder, deadId);
  const surveyFolder = surveyor(folder, state, git);
  const tips: Baseline['tips'] = {};
  let session: OpenSession | undefined;
  /** A command is running: `rules` was called, and `sweep` not yet. */
  let working = false;
  /** `sweep` was called between commands, so background processes are at work. */
  let background = false;
  let hasRecovered = false;
  let unreported: RenamedPath[] = [];
  /** Since `takeOutOfReach` was last called: each guest's mounts, and the placeholders that came or went. */
  let mounts: (readonly PathRule[])[] = [];
  let ownPaths = new Set<string>();
  let recent: ((path: string) => PathAccess) | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  function look(request: SurveyRequest): Promise<Survey> {
    recent = undefined;
    return surveyFolder(request);
  }

  /** Who made what is new is for the next `sweep` or `rules` to settle. */
  const glance = (since?: Baseline): Promise<Survey> => look({ git: since?.git ?? false, since, tentative: true });

  function save(): void {
    state.saveSession(
      session && { baseline: session.baseline, placeholders: session.placeholders, temporary: session.temporary },
    );
  }

  /** Does what the sessions of dead processes left undone. */
  async function recover(): Promise<void> {
    if (hasRecovered) return;
    for (const dead of state.otherSessions()) {
      const { baseline, endedBy } = dead;
      if (endedBy === undefined) continue;
      if (baseline) {
        const survey = surveyor(folder, state, git);
        const again = (): Promise<Survey> => survey({ git: baseline.git, since: baseline });
        unreported.push(...(await sweepFolder({ root, git, baseline, look: again, until: endedBy })));
      }
      clear(dead);
      dead.forget();
    }
    hasRecovered = true;
  }

  const sharedPlaceholders = (): Placeholder[] =>
    state.otherSessions().flatMap(({ endedBy, placeholders }) => (endedBy === undefined ? placeholders : []));

  function clear({ placeholders, temporary }: Session): void {
    // Removing one would take it out from under another run's mount. That run removes it.
    const inUse = new Set(sharedPlaceholders().map(({ path }) => path));
    removePlaceholders(placeholders.filter(({ path }) => !inUse.has(path)));
    for (const { path } of placeholders) ownPaths.add(path);
    rmSync(temporary, { recursive: true, force: true });
  }

  async function sweepSince(baseline: Baseline, during: SurveyRequest['during']): Promise<void> {
    const again = (): Promise<Survey> => look({ git: baseline.git, since: baseline, during });
    unreported.push(...(await sweepFolder({ root, git, baseline, look: again })));
  }

  function open({ git: { settings: user } }: Survey): OpenSession {
    const settings = guestSettings(user);
    const wanted = [...watchedByHosts.map((name) => `${root}/${name}`), ...toolCaches(folder.installation)];
    const reserved = entriesOf(root).length === 0 ? [] : wanted.map((path) => ({ path }));
    const { sessionId } = state;
    const dismissWatchdog =
      stateFolder === undefined ? undefined : cleanUpAfterCrash({ folder, stateFolder, sessionId });
    return { settings, reserved, dismissWatchdog, temporary: settings.folder, placeholders: sharedPlaceholders() };
  }

  /** They are recorded first, so that a crash leaves none unknown. */
  function addPlaceholders(current: OpenSession, survey: Survey): Placeholder[] {
    const missing = missingPlaceholders([...current.reserved, ...survey.git.placeholders]);
    const isNew = ({ path }: Placeholder): boolean => !current.placeholders.some((other) => other.path === path);
    if (missing.length === 0) return [];
    current.placeholders.push(...missing.filter(isNew));
    save();
    for (const { path } of missing) ownPaths.add(path);
    return missing.filter(createPlaceholder);
  }

  async function rules({ git: granted, enforced }: { git: boolean; enforced?: boolean }): Promise<GuestRules> {
    await recover();
    const previous = session?.baseline;
    // What a background process plants after the last sweep must not enter the next baseline.
    const since = background ? previous : undefined;
    const request = { git: granted, since, during: since && ('background' as const) };
    let survey = await look(request);
    if (since && survey.planted.size > 0) {
      await sweepSince(since, 'background');
      survey = await look(request);
    }
    if (survey.blocking !== undefined) throw cannotSearch(survey.blocking);
    const current = (session ??= open(survey));
    if (previous?.git !== granted) current.placeholders.push(...sharedPlaceholders());
    const added = addPlaceholders(current, survey);
    if (added.length > 0) {
      for (const key of added.flatMap(({ path }) => keysOf(path))) since?.known.add(key);
      survey = await look(request);
    }

    const { repositories, writable, tracked, outer } = survey.git;
    for (const repository of writable)
      if (!repository.byGuest) tips[repository.common] ??= await tipsOf(git, repository);
    current.baseline = { git: granted, known: survey.known, tracked, outer, tips };
    save();
    working = true;

    const standIns = [...survey.rules].flatMap(([path, { access }]) => (access === 'hidden' ? [path] : []));
    const unused = current.placeholders.flatMap(({ path }) => (entriesOf(path).length === 0 ? [path] : []));
    current.settings.write([...standIns, ...unused], [root, ...repositories.flatMap(({ top }) => top ?? [])]);
    const paths = toPathRules(new Map(survey.rules).set(current.settings.folder, { access: 'protected' }));
    // Without checkpoints nobody takes these. One empty set proves nothing, and takes no room.
    mounts = enforced && mounts.length < mostMountSets ? [...mounts, paths] : [[]];
    return { paths, env: current.settings.env };
  }

  return {
    access: async (path) =>
      recent?.(path) ??
      inTurn(async () => {
        if (recent) return recent(path);
        await recover();
        const survey = await glance();
        const access = (recent = accessFrom(folder, survey));
        const expire = (): void => {
          if (recent === access) recent = undefined;
        };
        if (survey.folders > fewFolders) setTimeout(expire, reuseMs).unref();
        else process.nextTick(expire);
        return access(path);
      }),

    hasRepository: () =>
      inTurn(async () => {
        await recover();
        return (await glance()).git.repositories.some(({ byGuest }) => !byGuest);
      }),

    repositoryOutside: () =>
      inTurn(async () => {
        await recover();
        return (await glance()).git.repositories.find(({ common }) => !isInside(root, common))?.common;
      }),

    takeOutOfReach(options) {
      const [isReadOnly, own] = [readOnlyUnder(mounts), ownPaths];
      [mounts, ownPaths] = [options.background ? mounts.slice(-1) : [], new Set()];
      return (path) => own.has(`${root}/${path}`) || isReadOnly(`${root}/${path}`);
    },

    rules: (options) => inTurn(() => rules(options)),

    sweep: () =>
      inTurn(async () => {
        await recover();
        if (session?.baseline) {
          background = !working;
          await sweepSince(session.baseline, working ? 'command' : 'background');
          working = false;
        }
        const renamed = unreported;
        unreported = [];
        return renamed;
      }),

    accept: (path) =>
      inTurn(async () => {
        // The host wrote it, which no mount prevents.
        mounts = [[]];
        const baseline = session?.baseline;
        if (!baseline) return;
        const { end } = trace(`${root}/${path}`);
        for (const [planted, keys] of (await glance(baseline)).planted) {
          if (isInside(planted, end)) for (const key of keys) baseline.known.add(key);
        }
        save();
      }),

    release: () =>
      inTurn(async () => {
        await recover();
        if (session) clear(session);
        session?.dismissWatchdog?.();
        session = undefined;
        working = background = false;
        recent = undefined;
        save();
      }),
  };
}
