import { compareText, defaultLimits, digestSkillFolder, joinPath, makeFolder, memoryFiles } from '@skillhelm/core';
import type { Folder, Json, Limits, Workspace } from '@skillhelm/core';
import type { Expect } from '@skillhelm/core/testing';
import { createBroker, createFetchBroker } from '../broker.ts';
import type { NetworkAccess, Program, SandboxSession, SkillFiles } from '../port.ts';
import { runProcess, type ProcessOutcome, type RunProcessOptions } from '../run-process.ts';
import { languageOf } from '../scripts.ts';
import { directFetch } from '../tools/network.ts';
import type { SandboxFeatures, SandboxSubject } from './subject.ts';

type Texts = Record<string, string>;

export interface SceneOptions {
  /** The files of the skill. */
  skill?: Texts;
  /** By default a fresh one that holds `notes.txt`. */
  workspace?: Workspace;
  limits?: Partial<Limits>;
  network?: NetworkAccess;
}

export type CallOptions = RunProcessOptions & Pick<Program, 'env'> & { stdin?: string };

/** A session, a skill, and ways to run the one in the other. */
export interface Scene {
  session: SandboxSession;
  skill: SkillFiles;
  workspace: Workspace;
  run(program: Program, options?: RunProcessOptions): Promise<ProcessOutcome>;
  shell(command: string, options?: CallOptions): Promise<ProcessOutcome>;
  script(path: string, args?: string[], options?: CallOptions): Promise<ProcessOutcome>;
  typed(path: string, input?: Json, options?: CallOptions): Promise<ProcessOutcome>;
  /** Closes the session as the tools do, after which the guard has done its part. */
  close(): Promise<void>;
}

/** What a case works with. The scenes that it opens are closed when it ends. */
export interface Fixture extends Omit<SandboxSubject, 'folder'> {
  features: SandboxFeatures;
  folder(this: void, files?: Texts): Promise<Folder>;
  skill(this: void, files: Texts): Promise<SkillFiles>;
  /** Someone's project, with `notes.txt` and these files. */
  project(this: void, files: Texts, paths?: { hide?: string[]; protect?: string[] }): Promise<Workspace>;
  open(this: void, options?: SceneOptions): Promise<Scene>;
}

export type Cases = Record<string, (fixture: Fixture, expect: Expect) => Promise<void>>;

export const notes = { 'notes.txt': 'three short words' };

/** A file's text, or `undefined` if there is none. */
export async function textAt({ files, path }: Folder, name: string): Promise<string | undefined> {
  const file = joinPath(path, name);
  return (await files.stat(file))?.kind === 'file' ? new TextDecoder().decode(await files.read(file)) : undefined;
}

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Waits for a file that a background process writes. */
export async function textOnceAt(folder: Folder, name: string): Promise<string> {
  for (let tries = 0; tries < 2000; tries++) {
    const text = await textAt(folder, name);
    if (text) return text;
    await pause(20);
  }
  throw new Error(`${name} was never written.`);
}

async function folderInMemory(files: Texts): Promise<Folder> {
  const entries = Object.entries(files).map(([path, text]) => [`/folder/${path}`, text] as const);
  const folder = { files: memoryFiles(Object.fromEntries(entries)), path: '/folder' };
  await makeFolder(folder);
  return folder;
}

function refuse(): never {
  throw new Error('The suite offers only the capabilities for files and the network.');
}

function sceneOf(session: SandboxSession, skill: SkillFiles, workspace: Workspace, options: SceneOptions): Scene {
  const fetching = {
    artifactBytes: defaultLimits.artifactBytes,
    fetch: directFetch(options.network ?? { authorize: async () => false }),
  };
  const run: Scene['run'] = (program, more) => {
    const broker =
      program.kind === 'typed'
        ? createBroker({ ...fetching, skill, workspace, approve: refuse, confirm: refuse, saveArtifact: refuse })
        : createFetchBroker(fetching);
    return runProcess(session, program, { broker, limits: options.limits, ...more });
  };
  return {
    session,
    skill,
    workspace,
    run,
    shell: (command, { env, stdin, ...more } = {}) => run({ kind: 'shell', command, env, stdin }, more),
    script: (path, args = [], { env, stdin, ...more } = {}) =>
      run({ kind: 'script', skill, path, language: languageOf(path) ?? 'shell', args, env, stdin }, more),
    typed: (path, input = {}, { env, ...more } = {}) =>
      run({ kind: 'typed', skill, path, input, operationId: 'op-1', env }, more),
    async close() {
      await session.close();
      await workspace.guard?.sweep();
      await workspace.guard?.release();
    },
  };
}

export async function withFixture(
  subject: SandboxSubject,
  features: SandboxFeatures,
  use: (fixture: Fixture) => Promise<void>,
): Promise<void> {
  const scenes: Scene[] = [];
  const folder: Fixture['folder'] = async (files = {}) => subject.folder?.(files) ?? folderInMemory(files);

  const skill: Fixture['skill'] = async (files) => {
    const made = await folder({ 'SKILL.md': 'Instructions.', ...files });
    const digest = await digestSkillFolder(made);
    return {
      name: 'probe',
      digest,
      origin: { kind: 'local' },
      folder: made,
      files: Object.keys(files).sort(compareText),
    };
  };

  const project: Fixture['project'] = async (files, { hide = [], protect = [] } = {}) => {
    const made = await folder({ ...notes, ...files });
    return subject.guarded?.(made, { hide, protect }) ?? made;
  };

  const open: Fixture['open'] = async (options = {}) => {
    const workspace = options.workspace ?? { ...(await folder(notes)), fresh: true };
    const probe = await skill(options.skill ?? {});
    const limits = { ...defaultLimits, ...options.limits };
    const session = await subject.sandbox.open({ workspace, limits, network: options.network });
    scenes.push(sceneOf(session, probe, workspace, options));
    return scenes.at(-1)!;
  };

  try {
    await use({ ...subject, features, folder, skill, project, open });
  } finally {
    for (const scene of scenes) await scene.close();
  }
}
