// What all tiers on Node share: a session's folders, its skills, and the sweep after each program.
import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SkillhelmError, type Folder, type PathRule, type RenamedPath, type WorkspaceGuard } from '@skillhelm/core';
import {
  skillPath,
  type ProcessExit,
  type Sandbox,
  type SandboxProcess,
  type SandboxSession,
  type SessionOptions,
  type SkillFiles,
} from '@skillhelm/sandbox-core';
import { inspect } from '../typescript.ts';
import { namedWorkspace } from '../workspace/folders.ts';
import { relativeInside, removeTree } from '../workspace/tree.ts';
import type { Backend, SandboxServices, SessionPlace } from './backend.ts';
import { createMirror } from './mirror.ts';
import { skillCopies, type PlaceSkill } from './skills.ts';

const onDisk = (folder: Folder | undefined): string | undefined => folder?.files.hostPath?.(folder.path);

function makeFolder(...parts: string[]): string {
  mkdirSync(join(...parts), { recursive: true, mode: 0o700 });
  return realpathSync.native(join(...parts));
}

const locateIn = ({ skillsFolder = '/skills' }: Backend, skill: SkillFiles): string =>
  `${skillsFolder}/${basename(skillPath(skill))}`;

function sandboxClosed(): SkillhelmError {
  return new SkillhelmError('SANDBOX_CLOSED', 'The sandbox was closed.', { remedy: 'Open another.' });
}

/** Where the sandbox's own folders lie in the workspace, a guest that wrote them would reach into other runs. */
function guardingOurFolders(
  guard: WorkspaceGuard,
  root: string,
  { scratch, cacheFolder }: SandboxServices,
): WorkspaceGuard {
  const ours = [
    [scratch.root(), 'hidden'],
    [cacheFolder, 'protected'],
  ] as const;
  const rules = ours
    .filter(([path]) => relativeInside(root, path) !== undefined)
    .map(([path, access]): PathRule => {
      const real = makeFolder(path);
      return { path: real, access, kind: 'folder', identity: String(statSync(real).ino) };
    });
  if (rules.length === 0) return guard;
  return {
    ...guard,
    access: async (path) =>
      rules.find((rule) => relativeInside(rule.path, join(root, path)) !== undefined)?.access ?? guard.access(path),
    async rules(options) {
      const { paths, env } = await guard.rules(options);
      const isHidden = (path: string): boolean =>
        paths.some((rule) => rule.access === 'hidden' && relativeInside(rule.path, path) !== undefined);
      return { env, paths: [...paths, ...rules.filter(({ path }) => !isHidden(path))] };
    },
  };
}

function placeFor(options: SessionOptions, services: SandboxServices): SessionPlace & { own: string } {
  const { workspace } = options;
  const given = onDisk(workspace);
  if (given !== undefined && !existsSync(given)) {
    throw new SkillhelmError('WORKSPACE_UNUSABLE', `The workspace ${given} does not exist.`, { remedy: 'Create it.' });
  }
  if (workspace.privateFolder && onDisk(workspace.privateFolder) === undefined) {
    throw new SkillhelmError('WORKSPACE_UNUSABLE', "The workspace's privateFolder is not on a disk.", {
      remedy: 'Give one of nodeFiles(), or none.',
    });
  }
  const own = services.scratch.folder();
  const root = given === undefined ? makeFolder(own, 'workspace') : realpathSync.native(given);
  const lasting = onDisk(workspace.privateFolder) ?? own;
  const guard = workspace.fresh ? undefined : (given && workspace.guard) || namedWorkspace(root).guard;
  return {
    ...options,
    own,
    shown: [...services.readOnly, ...(options.readOnly ?? []).flatMap((folder) => onDisk(folder) ?? [])],
    root,
    home: makeFolder(lasting, 'home'),
    temporary: makeFolder(lasting, 'tmp'),
    skills: makeFolder(own, 'skills'),
    scratch: makeFolder(own, 'scratch'),
    guard: guard && guardingOurFolders(guard, root, services),
  };
}

async function openSession(backend: Backend, place: SessionPlace, placeSkill: PlaceSkill): Promise<SandboxSession> {
  const { workspace, guard } = place;
  const mirror = onDisk(workspace) === undefined ? createMirror(workspace, place.root, guard) : undefined;
  const session = await backend.open(place);
  const mounted = new Map<string, { digest: string; done: Promise<void> }>();
  const running = new Set<SandboxProcess>();
  let hasBackground = false;
  let isClosed = false;

  const spawn: SandboxSession['spawn'] = (program, options) => {
    let started: SandboxProcess | undefined;
    let isKilled = false;
    async function run(): Promise<ProcessExit> {
      if (isClosed) throw sandboxClosed();
      const renamed: RenamedPath[] = guard && hasBackground ? await guard.sweep() : [];
      await mirror?.pull();
      if (isKilled) return { exitCode: null };
      started = session.spawn(program, options);
      const exit = await started.exit;
      hasBackground = exit.background === true;
      if (guard) renamed.push(...(await guard.sweep()));
      await mirror?.push();
      if (isClosed && exit.exitCode === null) throw sandboxClosed();
      return renamed.length > 0 ? { ...exit, renamed } : exit;
    }
    const process: SandboxProcess = {
      exit: run().finally(() => running.delete(process)),
      kill() {
        isKilled = true;
        started?.kill();
      },
    };
    running.add(process);
    return process;
  };

  return {
    get enforced() {
      return session.enforced;
    },
    paths: session.paths,
    files: mirror ? mirror.over(session.files, session.paths.workspace) : session.files,
    spawn,
    async mount(skill) {
      const path = locateIn(backend, skill);
      const earlier = mounted.get(path);
      if (earlier?.digest !== skill.digest) {
        const done = Promise.allSettled([earlier?.done]).then(() =>
          placeSkill(skill, join(place.skills, basename(path))),
        );
        done.catch(() => mounted.delete(path));
        mounted.set(path, { digest: skill.digest, done });
      }
      await mounted.get(path)?.done;
      return path;
    },
    async close() {
      isClosed = true;
      const exits = Array.from(running, (process) => (process.kill(), process.exit));
      await session.close();
      await Promise.allSettled([...exits, ...Array.from(mounted.values(), ({ done }) => done)]);
      if (hasBackground) await guard?.sweep();
      await guard?.release();
    },
  };
}

export function nodeSandbox(backend: Backend, services: SandboxServices): Sandbox {
  const { placeSkill, clearCache } = skillCopies(services.scratch);
  const sessions = new Set<Promise<SandboxSession>>();
  let isClosed = false;

  return {
    isolation: backend.isolation,
    runs: backend.runs,
    describe: backend.describe,
    imageId: backend.imageId,
    locate: (skill) => locateIn(backend, skill),
    inspect,
    clearCache,
    async open(options) {
      if (isClosed) throw sandboxClosed();
      const place = placeFor(options, services);
      let closing: Promise<void> | undefined;
      function forget(): void {
        sessions.delete(opening);
        removeTree(place.own);
      }
      const opening = openSession(backend, place, placeSkill).then((session) => {
        const close = session.close.bind(session);
        return Object.assign(session, { close: () => (closing ??= close().finally(forget)) });
      });
      sessions.add(opening);
      opening.catch(forget);
      return opening;
    },
    async close() {
      isClosed = true;
      await Promise.allSettled(Array.from(sessions, async (session) => (await session).close()));
      await backend.close?.();
      await services.scratch.close();
    },
  };
}
