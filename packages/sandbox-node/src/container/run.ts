// One container, from the command that starts it to its removal.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import type { SessionLimits } from '@skillhelm/sandbox-core';
import { nodeProgram } from '../node-program.ts';
import type { Launch } from '../os/boundary.ts';
import type { Engine } from './engine.ts';

const MiB = 1024 * 1024;
// Docker's client adds these from the user's settings, with their passwords.
const proxyNames = ['HTTP', 'HTTPS', 'FTP', 'ALL', 'NO'].flatMap((kind) => [
  `${kind}_PROXY`,
  `${kind.toLowerCase()}_proxy`,
]);

/** The flags for every container of ours. It pulls nothing, and logs nothing, since its output may hold secrets. */
export function confinement(engine: Engine): string[] {
  return [
    ['--rm', '--pull=never', '--log-driver=none', '--stop-timeout=0', '--no-healthcheck', ...engine.startFlags],
    ['--network=none', '--cap-drop=ALL', '--read-only', '--security-opt=no-new-privileges'],
    // SELinux would otherwise have the user's folder relabelled.
    ['--security-opt=label=disable', '--workdir=/', '--entrypoint=/bin/sh'],
    proxyNames.map((name) => `--env=${name}=`),
    engine.isPodman ? ['--read-only-tmpfs=false', '--http-proxy=false'] : [],
  ].flat();
}

/** The flags for the kernel's limits. They are a little above the session's, so that the agent can name the one that was exceeded. */
export function limitFlags({ controllers, processors }: Engine, limits: SessionLimits, cpus?: number): string[] {
  const memory = Math.ceil(limits.scriptMemoryBytes) + 128 * MiB;
  // The kernel counts threads.
  const threads = Math.ceil(limits.scriptProcesses) * 4 + 256;
  return [
    controllers.includes('memory') && memory < 2 ** 50 ? [`--memory=${memory}`, `--memory-swap=${memory}`] : [],
    controllers.includes('pids') ? [`--pids-limit=${threads < 2 ** 22 ? threads : -1}`] : [],
    controllers.includes('cpu') ? [`--cpus=${Math.min(cpus ?? processors * 0.75, processors)}`] : [],
    `--shm-size=${Math.min(memory, 2048 * MiB)}`,
  ].flat();
}

/** The flag for a bind mount, which the engine reads as a line of CSV. */
export function bindFlag(source: string, target: string, isReadOnly: boolean): string {
  const fields = [`source=${source}`, `target=${target}`].map((field) => `"${field.replaceAll('"', '""')}"`);
  return `--mount=type=bind,${fields.join(',')}${isReadOnly ? ',readonly' : ''}`;
}

const onWindows = `let said; process.stdin.on('data', () => (said = true)).on('close', () => {
  if (!said) require('node:child_process').spawnSync(process.argv[1], process.argv.slice(2), { windowsHide: true });
});`;

/** Runs the command when this process ends, even by SIGKILL. The returned function calls that off, or runs it now. */
function afterHost(command: string[]): (isNeeded: boolean) => void {
  const [program = '', ...args] =
    process.platform === 'win32'
      ? [nodeProgram().path, '-e', onWindows]
      : ['/bin/sh', '-c', 'read -r line || exec "$@"', 'skillhelm-container'];
  const watchdog = spawn(program, [...args, ...command], {
    stdio: ['pipe', 'ignore', 'ignore'],
    cwd: '/',
    detached: true,
    windowsHide: true,
  });
  watchdog.on('error', () => {}).unref();
  const input = watchdog.stdin as Socket | undefined;
  input?.on('error', () => {}).unref?.();
  return (isNeeded) => void input?.end(isNeeded ? '' : '\n');
}

/**
 * A container ends with its input, and so with the host. A guest could stop the process that reads it, so a watchdog
 * removes it too. `args` end with the image and the arguments of its shell.
 */
export function containerLaunch(engine: Engine, args: string[]): Launch & { name: string } {
  const name = `skillhelm-${randomUUID()}`;
  const remove = ['rm', '--force', '--volumes', name];
  const dismiss = afterHost([engine.program, ...remove]);
  const own = [`--name=${name}`, `--label=skillhelm.host=${process.pid}`, '--interactive'];
  return {
    name,
    command: [engine.program, 'run', ...own, ...confinement(engine), ...args],
    env: process.env as Record<string, string>,
    ownProcesses: 0,
    kill: () => engine.run(...remove).catch(() => {}),
    release: (exitCode) => dismiss(exitCode !== 0),
  };
}
