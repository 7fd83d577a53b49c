import { defaultLimits, digestSkillFolder, memoryFiles, type Folder, type Json } from '@skillhelm/core';
import { compareText, joinPath } from '@skillhelm/core/internal';
import { createBroker } from '../broker.ts';
import type { SkillFiles, Program, Sandbox, ScriptCall, ScriptLimits, ScriptOutcome } from '../port.ts';
import { languageOf } from '../scripts.ts';
import type { Workspace } from '../workspace.ts';

/** @stable */
export interface SandboxSubject {
  /** The suite does not close it, so that one sandbox can serve all cases. */
  sandbox: Sandbox;
  /** A new folder that holds these files, for a skill or a workspace. By default it is in memory. */
  folder?(files: Record<string, string>): Folder | Promise<Folder>;
  /** A variable in the host's own environment. Needed by the cases about the environment. */
  hostVariable?: { name: string; value: string };
  /** An HTTP server of the test's own on 127.0.0.1. Needed by the cases about the network. */
  server?: { port: number; connections(): number | Promise<number> };
}

export type CallOptions = Partial<Omit<ScriptCall, 'program' | 'limits'>> & { limits?: Partial<ScriptLimits> };

/** A skill and a workspace, and ways to run the one in the other. */
export interface Scene {
  skill: SkillFiles;
  workspace: Workspace;
  run(program: Program, options?: CallOptions): Promise<ScriptOutcome>;
  script(path: string, args?: string[], options?: CallOptions & { stdin?: string }): Promise<ScriptOutcome>;
  typed(path: string, input?: Json, options?: CallOptions): Promise<ScriptOutcome>;
}

export async function makeFolder(subject: SandboxSubject, files: Record<string, string>): Promise<Folder> {
  if (subject.folder) return subject.folder(files);
  const entries = Object.entries(files).map(([path, text]) => [`/folder/${path}`, text] as const);
  return { files: memoryFiles(Object.fromEntries(entries)), path: '/folder' };
}

/** A file's text, or `undefined` if there is none. */
export async function textAt({ files, path }: Folder, name: string): Promise<string | undefined> {
  const file = joinPath(path, name);
  return (await files.stat(file)) && new TextDecoder().decode(await files.read(file));
}

export async function setScene(
  subject: SandboxSubject,
  skillFiles: Record<string, string>,
  workspaceFiles: Record<string, string> = {},
  rules: Omit<Workspace, keyof Folder> = {},
): Promise<Scene> {
  const folder = await makeFolder(subject, { 'SKILL.md': 'Instructions.', ...skillFiles });
  const skill: SkillFiles = {
    name: 'probe',
    digest: await digestSkillFolder(folder),
    origin: { kind: 'local' },
    folder,
    files: Object.keys(skillFiles).sort(compareText),
  };
  const workspace = {
    ...(await makeFolder(subject, { 'notes.txt': 'three short words', ...workspaceFiles })),
    ...rules,
  };
  const refuse = (): never => {
    throw new Error('This case offers only the capabilities for files.');
  };
  const broker = createBroker({
    skill,
    workspace,
    artifactBytes: defaultLimits.artifactBytes,
    approve: refuse,
    confirm: refuse,
    saveArtifact: refuse,
    fetch: refuse,
  });

  const run: Scene['run'] = (program, options = {}) =>
    subject.sandbox.run({ program, workspace, broker, ...options, limits: { ...defaultLimits, ...options.limits } });
  return {
    skill,
    workspace,
    run,
    script: (path, args = [], { stdin, ...options } = {}) =>
      run({ kind: 'script', skill, path, language: languageOf(path) ?? 'shell', args, stdin }, options),
    typed: (path, input = {}, options) => run({ kind: 'typed', skill, path, input, operationId: 'op-1' }, options),
  };
}
