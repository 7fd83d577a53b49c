// The guest's file system, as bubblewrap's arguments.
import { lstatSync, readlinkSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isInside, type PathRule } from '@skillhelm/core';
import { relativeInside } from '../workspace/tree.ts';
import type { Mount } from '../session/paths.ts';
import type { GuestSpec } from './boundary.ts';

export function showSystemPath(path: string): string[] {
  const keepsLink = /^\/(usr\/)?(local\/)?\w+$/.test(path) && lstatSync(path).isSymbolicLink();
  return keepsLink ? ['--symlink', readlinkSync(path), path] : ['--ro-bind-try', path, path];
}

/** Stand-ins for the files of /etc that programs expect, but that tell of the machine and its users. */
function standIns({ scratch }: GuestSpec, hostname: string): string[] {
  const [user, group] = [process.getuid?.(), process.getgid?.()];
  const files = {
    passwd: `guest:x:${user}:${group}::/home/guest:/bin/bash\n`,
    group: `guest:x:${group}:\n`,
    hosts: `127.0.0.1 localhost ${hostname}\n::1 localhost\n`,
  };
  return Object.entries(files).flatMap(([name, text]) => {
    writeFileSync(join(scratch, name), text);
    return ['--ro-bind', join(scratch, name), `/etc/${name}`];
  });
}

/** Where other hosts keep skills and files, which published skills name in their commands. */
function otherHostsPaths({ workspace, readOnly, rules }: GuestSpec): string[] {
  const links = [
    ...['public', 'examples', 'user'].map((name) => ['/skills', `/mnt/skills/${name}`]),
    ...['user-data/uploads', 'user-data/outputs', 'data'].map((name) => [workspace.target, `/mnt/${name}`]),
    ['/home/guest', '/home/claude'],
    ['/tmp', '/var/tmp'],
  ];
  const taken = [workspace.target, ...readOnly.map(({ target }) => target), ...rules.map(({ path }) => path)];
  const isFree = ([, link = '']: string[]): boolean =>
    !taken.some((path) => isInside(link, path) || isInside(path, link));
  return links.filter(isFree).flatMap((link) => ['--symlink', ...link]);
}

function applyRule({ path, kind, access, content }: PathRule, index: number, { scratch }: GuestSpec): string[] {
  if (access === 'hidden') return kind === 'folder' ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path];
  if (content === undefined) return [access === 'open' ? '--bind' : '--ro-bind', path, path];
  const standIn = join(scratch, `content-${index}`);
  writeFileSync(standIn, content);
  return ['--ro-bind', standIn, path];
}

/** Clears the path to a mount point. Bubblewrap makes the folders on it, and an earlier guest may have left a link there. */
export function clearWayTo(target: string, writable: readonly Mount[]): void {
  for (const { source, target: top } of writable) {
    let path = source;
    for (const name of relativeInside(top, target)?.split('/') ?? []) {
      path = join(path, name);
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (stats?.isSymbolicLink()) renameSync(path, `${path}.${Date.now()}`);
      if (!stats?.isDirectory()) break;
    }
  }
}

export function showFolders(spec: GuestSpec, system: readonly string[], hostname: string): string[] {
  const { workspace, writable, rules } = spec;
  const readOnly = spec.readOnly.filter(
    ({ source, target }) => source !== target || !system.some((at) => isInside(at, target)),
  );
  for (const target of [workspace, ...readOnly].map((mount) => mount.target)) clearWayTo(target, writable);
  for (const { path } of rules) if (!isInside(workspace.target, path)) clearWayTo(path, writable);

  // What is in the workspace is in sight already, unless a rule hides it.
  const [inside, outside] = [true, false].map((wanted) =>
    readOnly.filter(({ target }) => isInside(workspace.target, target) === wanted),
  ) as [Mount[], Mount[]];
  const hidden = rules.filter(({ access, kind }) => access === 'hidden' && kind === 'folder').map(({ path }) => path);
  const uncovered = inside.filter(
    ({ source, target }) => source !== target || hidden.some((path) => isInside(path, target)),
  );
  const bind =
    (flag: string) =>
    ({ source, target }: Mount) => ({ target, args: [flag, source, target] });
  const mounts = [...writable.map(bind('--bind')), ...outside.map(bind('--ro-bind-try')), bind('--bind')(workspace)];
  return [
    system.flatMap(showSystemPath),
    standIns(spec, hostname),
    otherHostsPaths(spec),
    // Outer paths come first, so that none covers another.
    mounts.sort((a, b) => a.target.length - b.target.length).flatMap(({ args }) => args),
    rules.flatMap((rule, index) => applyRule(rule, index, spec)),
    uncovered.map(bind('--ro-bind-try')).flatMap(({ args }) => args),
    hidden.flatMap((path) => ['--remount-ro', path]),
  ].flat();
}
