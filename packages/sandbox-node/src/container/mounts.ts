// A container's file system: the same paths and rules as under bubblewrap.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import type { PathRule } from '@skillhelm/core';
import { clearWayTo } from '../os/bubblewrap-mounts.ts';
import type { Layout } from '../os/layout.ts';
import type { Mount } from '../session/paths.ts';
import { relativeInside } from '../workspace/tree.ts';
import { codeFolder } from './code.ts';

export interface Bind {
  /** On the host. Absent for a hidden file, which is the engine's own `/dev/null`. */
  source?: string;
  target: string;
  isReadOnly: boolean;
  isFile?: boolean;
}

export interface MountSpec {
  layout: Layout;
  code: string;
  /** Folders of the host that the guest reads at the same paths. */
  readOnly: readonly string[];
  rules: readonly PathRule[];
  /** An empty folder, for stand-ins. */
  scratch: string;
  user: number;
  group: number;
}

/** Makes each mount's place where that lies in a folder of ours. The engine would make it as root, or not at all. */
function makeMountPoints(binds: readonly Bind[], ours: readonly Mount[]): void {
  for (const { target, isFile } of binds) {
    const outer = binds.findLast((other) => target.startsWith(`${other.target}/`));
    const own = ours.find(({ source }) => source === outer?.source);
    if (!own || !outer) continue;
    clearWayTo(target, [{ source: own.source, target: outer.target }]);
    const place = join(own.source, target.slice(outer.target.length));
    mkdirSync(isFile ? dirname(place) : place, { recursive: true });
    if (isFile && !existsSync(place)) writeFileSync(place, '', { flag: 'wx' });
  }
}

/** Plans a container's mounts, outer paths first. */
export function planMounts({ layout, code, readOnly, rules, scratch, user, group }: MountSpec): Bind[] {
  const { workspace, home, temporary, skills } = layout;
  const binds = new Map<string, Bind>();
  const ours = [home, temporary];
  const add = (bind: Bind): void => void binds.set(bind.target, bind);

  /** A path of Windows has a place in the guest only if it is in the workspace. */
  function targetOf(path: string): string | undefined {
    const inner = relativeInside(workspace.source, path);
    if (inner !== undefined) return posix.join(workspace.target, inner);
    return path.startsWith('/') ? path : undefined;
  }

  function addText(target: string, text: string): void {
    const source = join(scratch, `text-${binds.size}-${posix.basename(target)}`);
    writeFileSync(source, text);
    add({ source, target, isReadOnly: true, isFile: true });
  }

  const aliases = [
    { ...home, target: '/home/claude' },
    { ...temporary, target: '/var/tmp' },
  ];
  for (const mount of [...aliases, home, temporary, workspace]) add({ ...mount, isReadOnly: false });
  add({ ...skills, isReadOnly: true });
  add({ source: code, target: codeFolder, isReadOnly: true });
  addText('/etc/passwd', `root:x:0:0::/root:/bin/sh\nguest:x:${user}:${group}::${home.target}:/bin/bash\n`);
  addText('/etc/group', `root:x:0:\nguest:x:${group}:\n`);
  addText('/etc/hosts', '127.0.0.1 localhost sandbox\n::1 localhost\n');

  for (const [index, { path, kind, access, content }] of rules.entries()) {
    const [target, isFile] = [targetOf(path), kind === 'file'];
    if (target === undefined) continue;
    if (access === 'hidden' && isFile) add({ target, isReadOnly: true, isFile });
    else if (access === 'hidden') {
      const empty = { source: join(scratch, `empty-${index}`), target };
      mkdirSync(empty.source);
      ours.push(empty);
      add({ ...empty, isReadOnly: true });
    } else if (content === undefined) add({ source: path, target, isReadOnly: access !== 'open', isFile });
    else addText(target, content);
  }
  for (const source of readOnly) {
    const target = targetOf(source);
    // What is in the workspace is in sight already, unless a rule hides it.
    const isHidden = rules.some(
      ({ path, access }) => access === 'hidden' && relativeInside(path, source) !== undefined,
    );
    if (target && (isHidden || relativeInside(workspace.source, source) === undefined))
      add({ source, target, isReadOnly: true });
  }
  const sorted = [...binds.values()].sort((a, b) => a.target.length - b.target.length);
  makeMountPoints(sorted, ours);
  return sorted;
}
