import { join } from 'node:path';
import { cleanRelativePath } from '@skillhelm/core/internal';
import type { ScriptCall } from '@skillhelm/sandbox-core';
import type { Job } from '@skillhelm/sandbox-core/internal';
import type { Mount } from '../skill-folders.ts';
import { compiledSources } from '../typescript.ts';

/** Replaces each folder's `from` path by its `to` path, wherever it stands as a whole path or the start of one. */
export function movePaths(text: string, folders: readonly Mount[], from: keyof Mount, to: keyof Mount): string {
  if (folders.every(({ source, target }) => source === target)) return text;
  // The longest comes first, so that a skill inside the workspace is not taken for a part of it.
  const paths = folders.map((folder) => folder[from]).sort((a, b) => b.length - a.length);
  const choices = paths.map((path) => path.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  const pattern = new RegExp(`(?<![\\w.-])(?:${choices})(?![\\w.-])`, 'g');
  return text.replaceAll(pattern, (path) => folders.find((folder) => folder[from] === path)?.[to] ?? path);
}

/** `side` says at which of its two paths the guest sees a folder. Callers always speak of the `target`. */
export async function jobFor(call: ScriptCall, workspace: Mount, skills: Mount[], side: keyof Mount): Promise<Job> {
  const { program } = call;
  const common = { workspace: workspace[side], skillFolders: skills.map((skill) => skill[side]), env: { ...call.env } };
  const move = (text: string): string =>
    side === 'target' ? text : movePaths(text, [workspace, ...skills], 'target', 'source');
  if (program.kind === 'shell')
    return { ...common, kind: 'shell', command: move(program.command), stdin: program.stdin };

  const folder = skills[0] as Mount;
  const path = join(folder[side], cleanRelativePath(program.path));
  if (program.kind === 'script') {
    const { language, args, stdin } = program;
    return { ...common, kind: 'script', path, language, args: args.map(move), stdin };
  }
  const compiled = await compiledSources(program.skill, folder.source, folder[side]);
  return { ...common, kind: 'typed', path, input: program.input, operationId: program.operationId, compiled };
}
