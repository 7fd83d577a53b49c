import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SkillhelmError } from '@skillhelm/core';
import type { ScriptCall } from '@skillhelm/sandbox-core';
import { skillsOf } from '@skillhelm/sandbox-core/internal';
import type { Scratch } from '../processes/scratch.ts';
import { hostFolderOf } from '../skill-folders.ts';
import { copyStage, directStage, memoryStage, type Stage } from '../workspace/stage.ts';
import { relativeInside, snapshot } from '../workspace/tree.ts';
import type { Boundary } from './boundary.ts';

interface Staging {
  boundary: Boundary;
  scratch: Scratch;
  cacheFolder: string;
}

/** The workspace's real path, if it is on a disk. */
export function workspaceRoot({ workspace }: ScriptCall): string | undefined {
  const path = workspace.files.hostPath?.(workspace.path);
  if (path === undefined || existsSync(path)) return path && realpathSync.native(path);
  throw new SkillhelmError('WORKSPACE_UNUSABLE', `The workspace ${path} does not exist.`, { remedy: 'Create it.' });
}

/** Also for a folder that is yet to be made. */
function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(realPathOf(dirname(path)), basename(path));
}

/** How the guest gets its workspace: the folder itself, an overlay or a copy. `folder` gives an empty one for the call. */
export async function stageFor(
  call: ScriptCall,
  root: string | undefined,
  folder: () => string,
  { boundary, scratch, cacheFolder }: Staging,
): Promise<Stage> {
  if (root === undefined) return memoryStage(call.workspace, folder());
  if (call.workspace.fresh) {
    const before = snapshot(root);
    if (boundary.mounts || ![...before.values()].includes('link')) return directStage(root, before);
  }
  const inside = (path: string | undefined): string[] => [path && relativeInside(root, path)].flatMap((at) => at ?? []);
  // A script that could write Python's snapshot would run in every later one.
  const unchangeable = [...skillsOf(call.program).map(hostFolderOf), realPathOf(cacheFolder)];
  const workspace = {
    ...call.workspace,
    hide: [...(call.workspace.hide ?? []), ...inside(scratch.root())],
    protect: [...(call.workspace.protect ?? []), ...unchangeable.flatMap(inside)],
  };
  return (await boundary.overlay?.(workspace, root, folder)) ?? copyStage(workspace, root, folder());
}
