// The os tier where there is no bubblewrap of our own making: macOS, by way of Anthropic's sandbox-runtime.
import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { FilesystemConfig, SandboxManager } from '@anthropic-ai/sandbox-runtime';
import { importPeer, isSkillhelmError, shellWord, toErrorInfo, type PathAccess } from '@skillhelm/core';
import { gatewayHost, proxyVariables } from '../network/egress.ts';
import { startSharedProxy, type SharedProxy } from '../network/shared-proxy.ts';
import type { Scratch } from '../processes/scratch.ts';
import { unavailable, type Boundary, type GuestSpec } from './boundary.ts';
import { macSystemPaths } from './mac-paths.ts';
import { containerRemedy } from './remedy.ts';
import { systemPaths } from './system-paths.ts';

// An optional dependency, since a package cannot be asked for on one system only.
const peer = '@anthropic-ai/sandbox-runtime';

// sandbox-runtime opens these to every guest, which would let one leave files for another.
const sharedFolders = ['/tmp/claude', '/private/tmp/claude'];

interface Engine {
  manager: typeof SandboxManager;
  proxy: SharedProxy;
}

// sandbox-runtime holds one configuration for the whole process, so all our sandboxes share it and its proxy.
let engine: Promise<Engine> | undefined;
let stopped = Promise.resolve();
let users = 0;

async function startEngine(): Promise<Engine> {
  await stopped;
  const { SandboxManager: manager } = await importPeer(peer, 'It', () => import('@anthropic-ai/sandbox-runtime'));
  const proxy = await startSharedProxy();
  try {
    await manager.initialize({
      // With both ports given it starts no proxy of its own, and leaves every decision to ours.
      network: { allowedDomains: [], deniedDomains: [], httpProxyPort: proxy.port, socksProxyPort: proxy.port },
      filesystem: { denyRead: ['/'], allowWrite: [], denyWrite: [] },
    });
    return { manager, proxy };
  } catch (error) {
    proxy.close();
    throw error;
  }
}

async function releaseEngine(): Promise<void> {
  if (--users > 0) return;
  const stop = async ({ manager, proxy }: Engine): Promise<void> => manager.reset().finally(() => proxy.close());
  stopped = engine?.then(stop, () => {}) ?? stopped;
  engine = undefined;
  await stopped;
}

const literally = (paths: string[]): { path: string; literal: true }[] =>
  paths.map((path) => ({ path, literal: true }));

function fileRules(
  { workspace, writable, readOnly, rules }: GuestSpec,
  agentFolder: string,
  system: string[],
): FilesystemConfig {
  // It cannot show other text in a file's place, so such a file is hidden.
  const ruled = (access: PathAccess): string[] =>
    rules.filter((rule) => (rule.content === undefined ? rule.access : 'hidden') === access).map(({ path }) => path);
  const open = [agentFolder, ...[workspace, ...writable].map(({ source }) => source), ...ruled('open')];
  // A denial covers all below it, also what a later rule opens. What is outside the open folders needs none.
  const denied = ruled('protected').filter((path) => !open.some((inner) => inner.startsWith(`${path}/`)));
  return {
    denyRead: ['/', ...literally(ruled('hidden'))],
    allowRead: literally([...system, ...readOnly.map(({ source }) => source), ...open, ...ruled('protected')]),
    allowWrite: literally(open),
    denyWrite: literally([...sharedFolders.filter(existsSync), ...denied, ...ruled('hidden')]),
  };
}

/** Starts a real guest once, and throws `SANDBOX_UNAVAILABLE` with the cause if that fails. */
export async function sandboxRuntime(scratch: Scratch): Promise<Boundary> {
  if (process.platform === 'win32') {
    // There sandbox-runtime fixes what may be read once for the process, and each session of ours has other folders.
    throw unavailable('it does not run on Windows.', containerRemedy);
  }
  users++;
  try {
    const started = await (engine ??= startEngine());
    const system = visibleSystem(started);
    await tryOnce(started, system);
    const unguard = bridgeProcesses(started).map((pid) => scratch.guard(pid));
    const close = (): Promise<void> => (unguard.forEach((release) => release()), releaseEngine());
    return { ...boundaryOver(started, system), close };
  } catch (error) {
    await releaseEngine();
    const reason = (error as { stderr?: string }).stderr?.trim() || toErrorInfo(error).message;
    const otherwise = process.platform === 'linux' ? 'Install bubblewrap, socat and ripgrep.' : containerRemedy;
    const remedy = isSkillhelmError(error) ? error.remedy : otherwise;
    throw unavailable(reason.split('\n')[0] ?? reason, remedy);
  }
}

function visibleSystem({ manager }: Engine): string[] {
  if (process.platform !== 'linux') return macSystemPaths();
  // Its helper that filters system calls, and its socket to our proxy, are needed inside the boundary.
  const helpers = join(dirname(realpathSync(createRequire(import.meta.url).resolve(peer))), '../vendor');
  return [...systemPaths(), '/etc/hosts', helpers, manager.getLinuxHttpSocketPath() ?? []].flat();
}

/** On Linux it starts socat beside the host, does not say as which process, and leaves it if the host is killed. */
function bridgeProcesses({ manager }: Engine): number[] {
  const socket = manager.getLinuxHttpSocketPath();
  if (socket === undefined) return [];
  const { stdout } = spawnSync('pgrep', ['-P', String(process.pid), '-f', socket], { encoding: 'utf8' });
  return stdout?.split('\n').filter(Boolean).map(Number) ?? [];
}

async function tryOnce({ manager }: Engine, system: string[]): Promise<void> {
  const filesystem = { denyRead: ['/'], allowRead: literally(system), allowWrite: [], denyWrite: [] };
  const [program = '', ...args] = (await manager.wrapWithSandboxArgv(':', '/bin/bash', { filesystem })).argv;
  await promisify(execFile)(program, args, { env: { PATH: '/usr/bin:/bin' }, cwd: '/' }).finally(() =>
    manager.cleanupAfterCommand(),
  );
}

function boundaryOver({ manager, proxy }: Engine, system: string[]): Boundary {
  const isLinux = process.platform === 'linux';
  return {
    mounts: false,
    // On macOS a guest shares the machine's, so it may not listen there.
    ownLoopback: isLinux,
    async launch(spec) {
      const folder = join(spec.scratch, 'agent');
      mkdirSync(folder);
      const agent = `exec ${spec.command({ folder, ownsNamespace: false }).map(shellWord).join(' ')}`;
      const { argv } = await manager.wrapWithSandboxArgv(agent, '/bin/bash', {
        filesystem: fileRules(spec, folder, system),
      });
      const pass = spec.egress && proxy.admit(spec.egress);
      // There is no relay for the host's ports here, so they are reached through the proxy.
      const ownLoopback = isLinux && spec.egress?.hostPorts().length === 0;
      return {
        command: argv,
        env: {},
        ownProcesses: isLinux ? 8 : 1,
        // Its own variables lack the session's password, and send private addresses past the proxy.
        network:
          pass &&
          ((found = '') => ({
            env: proxyVariables(`http://session:${pass.password}@127.0.0.1:${URL.parse(found)?.port}`, { ownLoopback }),
            gatewayUrl: `http://${gatewayHost}`,
          })),
        release() {
          pass?.close();
          manager.cleanupAfterCommand();
        },
      };
    },
  };
}
