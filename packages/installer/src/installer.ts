import { joinPath, resolveLimits, SkillhelmError, type Diagnostic, type Folder } from '@skillhelm/core';
import { runChecks } from './checks.ts';
import { fetchImported } from './import-lock.ts';
import { assertDistinctSkills, folderNameFor } from './names.ts';
import { resolvePolicy } from './packs/signatures.ts';
import { fetchLatest, fetchLocked } from './refetch.ts';
import { missingDependencies, select, type Selection } from './select.ts';
import type { Context, Host } from './sources/context.ts';
import { locate, pathFrom } from './sources/locate.ts';
import { withSource } from './sources/open.ts';
import { memorySpool } from './spool.ts';
import type { Staged } from './stage.ts';
import { pickLocked, readLock } from './store/lock-file.ts';
import { outdatedModules } from './store/node-modules.ts';
import { planInstall, planRemoval, skillFolders } from './store/plan.ts';
import { commit, recover } from './store/transaction.ts';
import { verifyFolder } from './store/verify.ts';
import { wasInterrupted } from './store/work-area.ts';
import type {
  ChangeOptions,
  Installer,
  InstallerOptions,
  InstallResult,
  LockedSkill,
  RefetchOptions,
} from './types.ts';

let lastTurn: Promise<unknown> = Promise.resolve();

/** Web Locks reach every tab and worker, and end with their holder. Without them, this program's calls take turns. */
const portableHost: Host = {
  exclusive(dir, work, signal) {
    const locks = (globalThis.navigator as Navigator | undefined)?.locks;
    if (locks) return locks.request(`skillhelm-installer:${dir}`, { signal }, work);
    const turn = lastTurn.then(work);
    lastTurn = turn.catch(() => {});
    return turn;
  },
};

/** An installer on any `Files`. It takes archives, addresses and folders of those files; git and npm need `/node`. */
export function createInstaller(options: InstallerOptions): Installer {
  return assembleInstaller(options, portableHost);
}

function cannotUpdate({ name }: LockedSkill): Diagnostic {
  const message = `${name} came from memory, so it has no source to update from.`;
  return { code: 'SOURCE_NOT_FOUND', severity: 'warning', message, remedy: 'Add its new version.' };
}

/** Tells whether a skill loads in the folder, which is scanned at the first question. */
function presenceIn(dir: Folder): (name: string) => Promise<boolean> {
  let present: Promise<Map<string, unknown>> | undefined;
  return async (name) => (await (present ??= skillFolders(dir))).has(name);
}

export function assembleInstaller(options: InstallerOptions, host: Host): Installer {
  const { files, cwd = '/', checks = [], onProgress: progress = () => {} } = options;
  const { exchange, hasExecuteBits } = host;
  const dir = { files, path: pathFrom(cwd, options.dir ?? '.agents/skills'), exchange, hasExecuteBits };
  const limits = resolveLimits(options.limits);
  const policy = resolvePolicy(options.signatures);
  const folderOf = (name: string): string => joinPath(dir.path, folderNameFor(name));
  // Made while completing an interrupted change, and reported with the next result.
  const recoveredBackups: string[] = [];

  function exclusively<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const recovered = async (): Promise<Result> => {
      recoveredBackups.push(...(await recover(dir)));
      return work();
    };
    return host.exclusive(dir.path, recovered, signal);
  }

  /** Starts an operation. A lock file that cannot be used stops it before anything is fetched. */
  async function begin({ signal, sources }: RefetchOptions = {}): Promise<{
    context: Context;
    lock: Map<string, LockedSkill>;
  }> {
    const lock = await ((await wasInterrupted(dir)) ? exclusively(() => readLock(dir), signal) : readLock(dir));
    const spool = host.spool?.() ?? memorySpool;
    const context = {
      files,
      dir: dir.path,
      cwd,
      limits,
      host,
      spool,
      sources,
      progress,
      signal,
      fetch: options.fetch ?? fetch,
    };
    return { context, lock };
  }

  async function checkAll(staged: readonly Staged[], signal?: AbortSignal): Promise<Staged[]> {
    const checked: Staged[] = [];
    for (const { skill, contents } of staged) {
      signal?.throwIfAborted();
      checked.push({ contents, skill: await runChecks(skill, checks, policy) });
      progress({ stage: 'check', subject: skill.name, done: checked.length, total: staged.length });
    }
    return checked;
  }

  /** Another command may have removed a skill, or locked a newer version, while this one was fetching. */
  async function stillLocked(staged: readonly Staged[], mode: 'update' | 'restore'): Promise<Staged[]> {
    const lock = await readLock(dir);
    return staged.filter(({ skill }) => {
      const locked = lock.get(folderNameFor(skill.name));
      return mode === 'update' ? locked !== undefined : locked?.digest === skill.digest;
    });
  }

  /** Checks, asks, then writes. The folder is held only for the last, so that a person's pause keeps nobody waiting. */
  async function install(
    { staged, diagnostics: ofSource }: Selection,
    { overwrite, confirm, signal }: ChangeOptions,
    mode: 'add' | 'update' | 'restore' = 'add',
  ): Promise<InstallResult> {
    assertDistinctSkills(staged.map(({ skill }) => skill.name));
    const checked = await checkAll(staged, signal);
    const skills = checked.map(({ skill }) => skill);
    const manifests = skills.map(({ locked }) => locked);
    const diagnostics = [...ofSource, ...(await outdatedModules(dir, manifests))];
    const found = [...diagnostics, ...skills.flatMap((skill) => skill.diagnostics)];
    if (skills.length === 0) return { installed: [], diagnostics: found, backups: recoveredBackups.splice(0) };
    if (confirm && !(await confirm(skills, diagnostics))) {
      throw new SkillhelmError('INSTALL_CANCELLED', 'The install was cancelled.', { remedy: 'Nothing was changed.' });
    }

    return exclusively(async () => {
      const wanted = mode === 'add' ? checked : await stillLocked(checked, mode);
      const { steps, lock, installed } = await planInstall(dir, wanted, { overwrite, followsLock: mode !== 'add' });
      signal?.throwIfAborted();
      let done = 0;
      const onStaged = (subject: string): void =>
        progress({ stage: 'write', subject, done: ++done, total: steps.length });
      const backups = await commit(dir, { steps, lock: mode === 'restore' ? undefined : lock }, onStaged);
      return { installed, diagnostics: found, backups: [...recoveredBackups.splice(0), ...backups] };
    }, signal);
  }

  /** Adds the skills that needed no work to a result. */
  function withUnchanged(result: InstallResult, all: readonly LockedSkill[]): InstallResult {
    const done = new Map(result.installed.map((skill) => [skill.name, skill]));
    const installed = all.map(
      ({ name, digest }) => done.get(name) ?? { name, digest, path: folderOf(name), status: 'unchanged' as const },
    );
    return { ...result, installed };
  }

  return {
    dir: dir.path,

    async add(input, addOptions = {}) {
      const { context } = await begin(addOptions);
      const { skill, ...located } = await locate(input, context);
      const { plugin, digest, skills = [] } = addOptions;
      const isPresent = presenceIn(dir);
      const selection = await withSource({ ...located, plugin, digest }, context, (from) =>
        select(from, { ...addOptions, skills: skill ? [skill, ...skills] : skills, isPresent }, context),
      );
      return install(selection, addOptions);
    },

    async update(names, changeOptions = {}) {
      const { context, lock } = await begin(changeOptions);
      const all = pickLocked(lock, names);
      const { fixed = [], updatable = [] } = Object.groupBy(all, ({ source }) =>
        source.type === 'bytes' ? 'fixed' : 'updatable',
      );
      const latest = await fetchLatest(updatable, policy.trustedKeys, context);
      // With nothing new at the source, the lock file stays as it is and local edits are in nobody's way.
      const staged: Staged[] = [];
      for (const one of latest) {
        const { name, digest, executables } = one.skill.locked;
        const previous = lock.get(folderNameFor(name));
        const isNew = previous?.digest !== digest || String(previous.executables) !== String(executables);
        if (isNew || !(await files.stat(folderOf(name)))) staged.push(one);
      }
      const diagnostics = [...fixed.map(cannotUpdate), ...(await missingDependencies(staged, presenceIn(dir)))];
      return withUnchanged(await install({ staged, diagnostics }, changeOptions, 'update'), all);
    },

    async restore(changeOptions = {}) {
      const { context, lock } = await begin(changeOptions);
      const broken = new Set((await verifyFolder(dir, [], exclusively)).problems.map(({ skill }) => skill));
      const all = pickLocked(lock);
      const staged = await fetchLocked(
        all.filter(({ name }) => broken.has(name)),
        context,
      );
      return withUnchanged(await install({ staged, diagnostics: [] }, changeOptions, 'restore'), all);
    },

    async importLock(path, changeOptions = {}) {
      const { context } = await begin(changeOptions);
      return install(await fetchImported(pathFrom(cwd, path), context), changeOptions);
    },

    async remove(names, { force } = {}) {
      if (names.length === 0) return { removed: [], backups: [] };
      // Refuses a wrong name before the folder is made for a claim.
      pickLocked((await begin()).lock, names);
      return exclusively(async () => {
        const lock = await readLock(dir);
        const skills = pickLocked(lock, names);
        const backups = await commit(dir, await planRemoval(dir, lock, skills, force));
        const removed = skills.map(({ name }) => ({ name, path: folderOf(name) }));
        return { removed, backups: [...recoveredBackups.splice(0), ...backups] };
      });
    },

    verify: (names) => verifyFolder(dir, names, exclusively),
    list: async () => pickLocked((await begin()).lock),
  };
}
