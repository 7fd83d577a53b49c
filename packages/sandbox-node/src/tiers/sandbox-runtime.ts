// The os tier where there is no bubblewrap of our own making: macOS, by way of Anthropic's sandbox-runtime.
import { execFile } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { FilesystemConfig, SandboxManager } from '@anthropic-ai/sandbox-runtime';
import { defaultLimits, isSkillhelmError, SkillhelmError, toErrorInfo } from '@skillhelm/core';
import { importPeer, shellWord } from '@skillhelm/core/internal';
import { hostNode } from '../interpreters.ts';
import { proxyVariables } from '../network/namespace.ts';
import { startSharedProxy, type SharedProxy } from '../network/shared-proxy.ts';
import type { Launch } from '../processes/guest-process.ts';
import type { Scratch } from '../processes/scratch.ts';
import { removeTree } from '../workspace/tree.ts';
import type { Boundary, GuestSpec } from './boundary.ts';
import { systemPaths } from './bubblewrap.ts';

const peer = '@anthropic-ai/sandbox-runtime';

const macSystemPaths = `/bin /sbin /usr /System /dev /Library/Apple /Library/Developer /Library/Frameworks
  /Applications/Xcode.app /opt/homebrew/bin /opt/homebrew/lib /opt/homebrew/opt /opt/homebrew/Cellar /opt/homebrew/share
  /private/etc/ssl /private/etc/localtime /private/var/db/timezone /private/var/db/dyld /private/var/select`.split(
  /\s+/,
);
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

function unavailable(reason: string, remedy: string): SkillhelmError {
  return new SkillhelmError('SANDBOX_UNAVAILABLE', `The os sandbox cannot start: ${reason}`, { remedy });
}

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

async function leaveEngine(): Promise<void> {
  if (--users > 0) return;
  const stop = async ({ manager, proxy }: Engine): Promise<void> => manager.reset().finally(() => proxy.close());
  stopped = engine?.then(stop, () => {}) ?? stopped;
  engine = undefined;
  await stopped;
}

function fileRules({ workspace, readOnly }: GuestSpec, temporary: string, system: string[]): FilesystemConfig {
  const literally = (paths: string[]): { path: string; literal: true }[] =>
    paths.map((path) => ({ path, literal: true }));
  const shown = readOnly.map(({ source }) => source);
  return {
    denyRead: ['/'],
    allowRead: literally([...system, ...shown, workspace.source, temporary]),
    allowWrite: literally([workspace.source, temporary]),
    denyWrite: literally([...sharedFolders.filter(existsSync), ...shown]),
  };
}

/**
 * Runs inside the boundary. It gives the guest our variables in place of sandbox-runtime's, which lack the call's
 * password, send private addresses past the proxy, and name a temporary folder that all guests share.
 */
function innerCommand({ command, network }: GuestSpec): string {
  const proxied = Object.entries(proxyVariables('http://call:$SKILLHELM_PASSWORD@$proxy'));
  return [
    'proxy=127.0.0.1:${HTTP_PROXY##*:}',
    'for name in $(compgen -e); do [[ " $SKILLHELM_KEEP " == *" $name "* ]] || export -n "$name"; done',
    'export TMPDIR=$HOME',
    ...(network ? proxied.map(([name, value]) => `export ${name}="${value}"`) : []),
    `exec ${command.map(shellWord).join(' ')}`,
  ].join('\n');
}

/** Starts a real guest once, and throws `SANDBOX_UNAVAILABLE` with the cause if that fails. */
export async function sandboxRuntime(scratch: Scratch): Promise<Boundary> {
  if (process.platform === 'win32') {
    // There sandbox-runtime fixes what may be read once for the process, and each call of ours has other folders.
    throw unavailable('it does not run on Windows.', 'Use WSL 2 with bubblewrap, or --sandbox process.');
  }
  users++;
  try {
    const boundary = boundaryOver(await (engine ??= startEngine()), scratch);
    await tryOnce(boundary, scratch.folder());
    return boundary;
  } catch (error) {
    await leaveEngine();
    const reason = (error as { stderr?: string }).stderr?.trim() || toErrorInfo(error).message;
    const remedy = isSkillhelmError(error) ? error.remedy : 'On Linux it needs bubblewrap, socat and ripgrep.';
    throw unavailable(reason.split('\n')[0] ?? reason, remedy);
  }
}

async function tryOnce(boundary: Boundary, folder: string): Promise<void> {
  const node = hostNode();
  const launch = await boundary.launch({
    command: [node.executable, '-e', ''],
    env: { PATH: '/usr/bin:/bin' },
    workspace: { source: folder, target: folder, readOnly: [], masked: [] },
    readOnly: node.paths.map((path) => ({ source: path, target: path })),
    limits: defaultLimits,
  });
  const [program = '', ...args] = launch.command;
  try {
    await promisify(execFile)(program, args, { env: launch.env, cwd: launch.cwd });
  } finally {
    await launch.release?.();
  }
}

function boundaryOver({ manager, proxy }: Engine, scratch: Scratch): Boundary {
  const isLinux = process.platform === 'linux';
  // On Linux its helper that filters system calls, and its socket to our proxy, are needed inside the boundary.
  const helpers = join(dirname(realpathSync(createRequire(import.meta.url).resolve(peer))), '../vendor');
  const system = isLinux ? [...systemPaths(), helpers, manager.getLinuxHttpSocketPath() ?? []].flat() : macSystemPaths;
  return {
    isolation: { tier: 'os', files: 'enforced', network: 'enforced' },
    native: true,
    mounts: false,
    async launch(spec): Promise<Launch> {
      const temporary = scratch.folder();
      const filesystem = fileRules(spec, temporary, system);
      const { argv } = await manager.wrapWithSandboxArgv(innerCommand(spec), '/bin/bash', { filesystem });
      const pass = spec.network && proxy.admit(spec.network);
      const env = { ...spec.env, HOME: temporary };
      return {
        command: argv,
        env: { ...env, SKILLHELM_KEEP: Object.keys(env).join(' '), SKILLHELM_PASSWORD: pass?.password ?? '' },
        cwd: spec.workspace.source,
        ownProcesses: isLinux ? 7 : 0,
        release() {
          pass?.close();
          manager.cleanupAfterCommand();
          removeTree(temporary);
        },
      };
    },
    close: leaveEngine,
  };
}
