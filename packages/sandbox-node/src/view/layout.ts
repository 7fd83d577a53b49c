import { existsSync, mkdirSync, readlinkSync, realpathSync, writeFileSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { isAbsolute, join } from 'node:path';
import type { PathRule } from '@skillhelm/core';
import type { SandboxSession } from '@skillhelm/sandbox-core';
import type { DiskFolder } from '@skillhelm/sandbox-core/engines';
import { toPosix, type ViewMount } from '../guest/view.ts';
import type { SessionPlace } from '../session/backend.ts';
import { relativeInside, walk } from '../workspace/tree.ts';

/** What a session without real mounts shows its guests, for the workspace as it is now. */
export interface Layout {
  /** The guest's folders, each with the host's behind it. */
  folders: (Required<ViewMount> & DiskFolder)[];
  /** Those, and the workspace's rules. */
  mounts: ViewMount[];
  /** Variables for every program. */
  env: Readonly<Record<string, string>>;
}

export function guestPaths({ workspace, root }: SessionPlace): SandboxSession['paths'] {
  const isNamed = !workspace.fresh && workspace.files.hostPath !== undefined;
  return { workspace: isNamed ? toPosix(root) : '/workspace', home: '/home/guest', temporary: '/tmp' };
}

/** A link that only ever descends stays inside its folder, wherever it is moved. */
export const canLeadOut = (target: string): boolean => isAbsolute(target) || target.split(/[/\\]/).includes('..');

export function holdsLinkOut({ root, home, temporary }: SessionPlace): boolean {
  let found = false;
  for (const folder of [root, home, temporary]) {
    walk(folder, (path, entry) => {
      found ||= entry.isSymbolicLink() && canLeadOut(readlinkSync(join(folder, path)));
      return !found;
    });
  }
  return found;
}

function mountFor({ kind, access, content }: PathRule, target: string, scratch: string): ViewMount {
  if (access === 'hidden' && kind === 'folder') {
    const source = join(scratch, 'empty');
    mkdirSync(source, { recursive: true });
    return { target, source, access: 'protected' };
  }
  if (content === undefined) return { target, access };
  const source = join(scratch, createHash('sha256').update(`${target}\0${content}`).digest('hex'));
  if (!existsSync(source)) writeFileSync(source, content);
  return { target, source, access };
}

/** Without `git`, Git's folder stays read-only. It is never shown where it lies outside the workspace. */
export async function layoutOf(
  place: SessionPlace,
  {
    paths = guestPaths(place),
    git = false,
  }: { paths?: SandboxSession['paths'] & { skills?: string }; git?: boolean } = {},
): Promise<Layout> {
  const folder = (source: string, target: string, access: ViewMount['access']): Layout['folders'][number] => ({
    source,
    target,
    path: target,
    access,
  });
  const shown = place.shown.filter(existsSync).flatMap((path) => [...new Set([realpathSync.native(path), path])]);
  const folders = [
    folder(place.temporary, paths.temporary, 'open'),
    folder(place.home, paths.home, 'open'),
    folder(place.skills, paths.skills ?? '/skills', 'protected'),
    ...shown.map((path) => folder(realpathSync.native(path), toPosix(path), 'protected')),
    { ...folder(place.root, paths.workspace, 'open'), shared: place.guard !== undefined },
  ];
  const rules = await place.guard?.rules({ git });
  const ruled = (rules?.paths ?? []).flatMap((rule) => {
    const inner = relativeInside(place.root, rule.path);
    return inner === undefined || inner === '.' ? [] : mountFor(rule, `${paths.workspace}/${inner}`, place.scratch);
  });
  return { folders, mounts: [...folders, ...ruled], env: rules?.env ?? {} };
}
