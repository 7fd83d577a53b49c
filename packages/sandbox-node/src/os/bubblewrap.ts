import { execFile } from 'node:child_process';
import { hostname, release } from 'node:os';
import { promisify } from 'node:util';
import type { SessionLimits } from '@skillhelm/sandbox-core';
import { findPrograms, realPath } from '../interpreters.ts';
import { listenForRelay, proxyPort } from '../network/relay-socket.ts';
import { proxyVariables } from '../network/egress.ts';
import { unavailable, type Boundary } from './boundary.ts';
import { showFolders, showSystemPath } from './bubblewrap-mounts.ts';
import { bubblewrapRemedy, thisLinux } from './remedy.ts';
import { programPaths, systemPaths } from './system-paths.ts';

const run = promisify(execFile);
const agentFolder = '/run/skillhelm/agent';
const relaySocket = '/run/skillhelm/relay.sock';

/** Backstops, well above the limits that the host samples, against growth between two samples. */
function kernelLimits({ scriptMemoryBytes, scriptProcesses }: SessionLimits): string {
  const lines = ['ulimit -c 0'];
  if (Number.isFinite(scriptMemoryBytes)) lines.push(`ulimit -d ${Math.ceil(scriptMemoryBytes / 512) + 2 ** 21}`);
  // Older kernels count all of the user's threads against this limit, those outside the namespace too.
  const [major = 0, minor = 0] = release()
    .split('.')
    .map((part) => Number.parseInt(part));
  const countsPerNamespace = major > 5 || (major === 5 && minor >= 14);
  const threads = Math.ceil(scriptProcesses) * 4 + 256;
  if (countsPerNamespace && Number.isFinite(threads)) lines.push(`ulimit -u ${threads} || ulimit -p ${threads}`);
  return `{ ${lines.join('; ')}; } 2>/dev/null; exec "$@"`;
}

/** Starts a real guest once, and throws `SANDBOX_UNAVAILABLE` with the cause if that fails. */
export async function bubblewrap(setsHostname = true): Promise<Boundary> {
  const [bwrap] = findPrograms('bwrap');
  if (bwrap === undefined) {
    throw unavailable('bubblewrap is not installed.', bubblewrapRemedy(thisLinux(undefined)));
  }
  const help = await run(bwrap, ['--help']).then(
    ({ stdout }) => stdout,
    () => '',
  );
  const base = [
    ['--unshare-all', '--unshare-user', '--die-with-parent', '--cap-drop', 'ALL'],
    help.includes('--disable-userns') ? ['--disable-userns'] : [],
    setsHostname ? ['--hostname', 'sandbox'] : [],
    ['--proc', '/proc', '--dev', '/dev'],
  ].flat();
  try {
    await run(bwrap, [...base, ...programPaths().flatMap(showSystemPath), '/bin/sh', '-c', ':'], { env: {} });
  } catch (error) {
    const { stderr, message } = error as { stderr?: string; message: string };
    // A container's usual filter of system calls forbids this alone.
    if (setsHostname && stderr?.includes('set hostname')) return bubblewrap(false);
    throw unavailable(
      stderr?.trim().split('\n')[0] || (message.split(' --')[0] ?? message),
      bubblewrapRemedy(thisLinux(realPath(bwrap))),
    );
  }
  let system: string[] | undefined;

  return {
    mounts: true,
    ownLoopback: true,
    launch(spec) {
      const { egress, limits } = spec;
      const sized = help.includes('--size') && Number.isFinite(limits.scriptMemoryBytes);
      const inMemory = (path: string): string[] => [
        ...(sized ? ['--size', String(Math.ceil(limits.scriptMemoryBytes) || 1)] : []),
        '--tmpfs',
        path,
      ];
      const folders = showFolders(spec, (system ??= systemPaths()), setsHostname ? 'sandbox' : hostname());
      const link = egress && listenForRelay(egress, spec.scratch);
      const relay = link && { socket: relaySocket, ports: link.ports };
      const agent = spec.command({ folder: agentFolder, ownsNamespace: true, relay });
      const url = `http://127.0.0.1:${proxyPort}`;
      return {
        command: [bwrap, '--args', '3', '/bin/sh', '-c', kernelLimits(limits), 'sandbox', ...agent],
        arguments: [
          [...base, '--info-fd', '4'],
          folders,
          [...inMemory('/dev/shm'), ...inMemory(agentFolder)],
          link ? ['--ro-bind', link.socket, relaySocket] : [],
          ['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', '/'],
        ].flat(),
        env: {},
        ownProcesses: 3,
        network: link && (() => ({ env: proxyVariables(url, { ownLoopback: true }), gatewayUrl: url })),
        release: () => link?.close(),
      };
    },
  };
}
