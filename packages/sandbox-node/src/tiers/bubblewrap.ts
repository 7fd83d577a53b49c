import { execFile } from 'node:child_process';
import { existsSync, lstatSync, readlinkSync, writeFileSync } from 'node:fs';
import { release } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SkillhelmError } from '@skillhelm/core';
import { isInside } from '@skillhelm/core/internal';
import type { ScriptLimits } from '@skillhelm/sandbox-core';
import { findPrograms } from '../interpreters.ts';
import { linkProxy } from '../network/namespace.ts';
import type { Scratch } from '../processes/scratch.ts';
import { overlayStage, overlayView } from '../workspace/overlay.ts';
import type { WorkspaceView } from '../workspace/stage.ts';
import { entriesOf } from '../workspace/tree.ts';
import type { Boundary, GuestSpec } from './boundary.ts';

const run = promisify(execFile);

// Not all of /usr: containers keep applications, with their secrets, in /usr/src and /usr/app.
const programFolders = ['bin', 'sbin', 'lib', 'lib32', 'lib64', 'libexec', 'share'];
const settings =
  /^(alternatives|ld\.so\.cache|localtime|mime\.types|fonts|python3.*|java.*|ImageMagick.*|libreoffice)$/;
const certificates = [
  'ssl/certs',
  'ssl/cert.pem',
  'ssl/openssl.cnf',
  'pki/tls/certs',
  'pki/ca-trust',
  'ca-certificates',
];

export function systemPaths(): string[] {
  const programs = ['', '/usr', '/usr/local'].flatMap((prefix) => programFolders.map((name) => `${prefix}/${name}`));
  const names = entriesOf('/etc').map(({ name }) => name);
  const configuration = [...names.filter((name) => settings.test(name)), ...certificates].map((name) => `/etc/${name}`);
  const isWorthAMount = (path: string): boolean =>
    existsSync(path) && (!lstatSync(path).isDirectory() || entriesOf(path).length > 0);
  return [...programs, '/nix/store', ...configuration].filter(isWorthAMount);
}

function showSystemPath(path: string): string[] {
  const keepsLink = !path.startsWith('/etc/') && lstatSync(path).isSymbolicLink();
  return keepsLink ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path];
}

/** Stand-ins for the files of /etc that programs expect, but that tell of the machine and its users. */
function standIns(folder: string): string[] {
  const [user, group] = [process.getuid?.(), process.getgid?.()];
  const files = { passwd: `guest:x:${user}:${group}::/tmp:/bin/sh\n`, hosts: '127.0.0.1 localhost sandbox\n' };
  return Object.entries(files).flatMap(([name, text]) => {
    writeFileSync(join(folder, name), text);
    return ['--ro-bind', join(folder, name), `/etc/${name}`];
  });
}

function showWorkspace({ source, target, overlay }: WorkspaceView): string[] {
  if (!overlay) return ['--bind', source, target];
  return ['--overlay-src', source, '--overlay', overlay.upper, overlay.work, target];
}

/** Outer paths come first, so that a skill inside the workspace, or a workspace inside a skill, stays in sight. */
function showFolders({ workspace, readOnly }: GuestSpec, system: string[]): string[] {
  const inWorkspace = (path: string): string => join(workspace.target, path);
  const needed = readOnly.filter(
    ({ source, target }) => source !== target || !system.some((at) => isInside(at, target)),
  );
  const mounts = [
    { at: workspace.target, args: showWorkspace(workspace) },
    ...workspace.readOnly.map(inWorkspace).map((at) => ({ at, args: ['--ro-bind', at, at] })),
    ...needed.map(({ source, target }) => ({ at: target, args: ['--ro-bind', source, target] })),
  ];
  // A skill that is shown from a copy has lost its hidden files already.
  const copies = needed.filter(({ source, target }) => source !== target && isInside(workspace.target, target));
  const masks = workspace.masked.flatMap(({ path, isFolder }) => {
    const at = inWorkspace(path);
    if (copies.some(({ target }) => isInside(target, at))) return [];
    return isFolder ? ['--tmpfs', at, '--remount-ro', at] : ['--ro-bind', '/dev/null', at];
  });
  return [...mounts.sort((a, b) => a.at.length - b.at.length).flatMap(({ args }) => args), ...masks];
}

/**
 * The namespace's first process. It waits for the script, and its exit ends whatever the script left running.
 * Its limits are backstops, well above those that the host samples, against growth between two samples.
 */
function initScript({ scriptMemoryBytes, scriptProcesses }: ScriptLimits): string {
  const lines = ['ulimit -c 0'];
  if (Number.isFinite(scriptMemoryBytes)) lines.push(`ulimit -d ${Math.ceil(scriptMemoryBytes / 512) + 2 ** 21}`);
  // Older kernels count all of the user's threads against this limit, those outside the namespace too.
  const [major = 0, minor = 0] = release()
    .split('.')
    .map((part) => Number.parseInt(part));
  const countsPerNamespace = major > 5 || (major === 5 && minor >= 14);
  const threads = Math.ceil(scriptProcesses) * 4 + 256;
  if (countsPerNamespace && Number.isFinite(threads)) lines.push(`ulimit -u ${threads} || ulimit -p ${threads}`);
  return `{ ${lines.join('; ')}; } 2>/dev/null; "$@"; exit $?`;
}

function unavailable(reason: string, remedy: string): SkillhelmError {
  return new SkillhelmError('SANDBOX_UNAVAILABLE', `The os sandbox cannot start: ${reason}`, { remedy });
}

/** Starts a real guest once, and throws `SANDBOX_UNAVAILABLE` with the cause if that fails. */
export async function bubblewrap(scratch: Scratch): Promise<Boundary> {
  const [program] = findPrograms('bwrap');
  if (program === undefined) {
    throw unavailable('bubblewrap is not installed.', 'Install the package bubblewrap, or use --sandbox process.');
  }
  const bwrap = program;
  const help = await run(bwrap, ['--help']).then(
    ({ stdout }) => stdout,
    () => '',
  );
  const system = systemPaths();
  const base = [
    ['--unshare-all', '--unshare-user', '--die-with-parent', '--as-pid-1', '--cap-drop', 'ALL'],
    help.includes('--disable-userns') ? ['--disable-userns'] : [],
    ['--hostname', 'sandbox', '--proc', '/proc', '--dev', '/dev'],
    system.flatMap(showSystemPath),
    standIns(scratch.folder()),
  ].flat();

  try {
    await run(bwrap, [...base, '/bin/sh', '-c', ':'], { env: {} });
  } catch (error) {
    const { stderr, message } = error as { stderr?: string; message: string };
    throw unavailable(
      stderr?.trim().split('\n')[0] || (message.split(' --')[0] ?? message),
      'Allow unprivileged user namespaces (see docs/security.md), or use --sandbox process.',
    );
  }

  async function findMissing(view: WorkspaceView, paths: string[]): Promise<string[]> {
    const script = 'for path do [ -e "$path" ] || [ -L "$path" ] || printf "%s\\0" "$path"; done';
    const command = [...base, ...showWorkspace(view), '--chdir', view.target, '/bin/sh', '-c', script, 'sh', ...paths];
    return (await run(bwrap, command, { env: {} })).stdout.split('\0').filter(Boolean);
  }

  // Whether an overlay mounts depends on the kernel and on both file systems, so it is tried for each workspace.
  const takesOverlay = new Map<string, boolean>();

  return {
    isolation: { tier: 'os', files: 'enforced', network: 'enforced' },
    native: true,
    mounts: true,
    async overlay(workspace, root, folder) {
      if (!help.includes('--overlay')) return undefined;
      if (!takesOverlay.has(root)) {
        const mounted = findMissing(overlayView(root, folder()), []);
        takesOverlay.set(root, await mounted.then(Boolean, () => false));
      }
      return takesOverlay.get(root) ? overlayStage(workspace, root, folder(), findMissing) : undefined;
    },
    launch(spec) {
      const { scriptMemoryBytes } = spec.limits;
      const sized = help.includes('--size') && Number.isFinite(scriptMemoryBytes);
      const size = sized ? ['--size', String(Math.ceil(scriptMemoryBytes) || 1)] : [];
      const link = spec.network && linkProxy(spec.network, scratch.folder());
      const init = [link?.start ?? [], initScript(spec.limits)].flat().join('; ');
      const command = [
        [bwrap, ...base, '--info-fd', '5'],
        [...size, '--tmpfs', '/tmp', ...size, '--tmpfs', '/dev/shm'],
        showFolders(spec, system),
        link?.mounts ?? [],
        ['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', spec.workspace.target],
        ['/bin/sh', '-c', init, 'sandbox', ...spec.command],
      ].flat();
      // Variables go by the environment, since any user of the machine can read a command line.
      const env = { HOME: '/tmp', TMPDIR: '/tmp', USER: 'guest', ...spec.env, ...link?.env };
      return { command, env, cwd: '/', reportsInit: true, ownProcesses: link ? 3 : 2, release: link?.close };
    },
  };
}
