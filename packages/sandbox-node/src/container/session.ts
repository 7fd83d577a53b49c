import { mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SkillhelmError, type GuestRules } from '@skillhelm/core';
import type { AgentSettings } from '../guest/agent/messages.ts';
import { createTunnel, type Tunnel } from '../guest/tunnel.ts';
import { proxyVariables } from '../network/egress.ts';
import { createRelay, proxyPort } from '../network/relay-socket.ts';
import { agentFiles } from '../os/agent-files.ts';
import type { Launch } from '../os/boundary.ts';
import { startGuest, type Guest } from '../os/guest.ts';
import { layoutOf, type RunningGuest } from '../os/layout.ts';
import { openAgentSession, type LaunchOptions } from '../os/session.ts';
import type { BackendSession, SessionPlace } from '../session/backend.ts';
import { gitIdentity } from '../workspace/git/identity.ts';
import type { ContainerMachine } from './backend.ts';
import { containerFiles } from './code.ts';
import { copyFolders, type CopiedFolders } from './copied-folders.ts';
import { guestUser } from './image.ts';
import { planMounts, type Bind } from './mounts.ts';
import { bindFlag, containerLaunch, limitFlags } from './run.ts';

const ownFolder = '/run/skillhelm/agent';
const proxyUrl = `http://127.0.0.1:${proxyPort}`;
// The shell stays as the first process, which reaps orphans. The exit keeps it from replacing itself with Node.
const startAgent = 'ulimit -c 0; node "$@"; exit $?';

const finite = (value: number): number | undefined => (Number.isFinite(value) ? value : undefined);

function noPython(): SkillhelmError {
  return new SkillhelmError('NEEDS_MISSING', "The container's image has no Python.", {
    remedy: 'The user can name one that has with --image, or build the default one: skillhelm image build',
  });
}

/** An engine in a virtual machine may have a folder of its own at the same path. */
async function seesWorkspace(guest: Guest, { source, target }: { source: string; target: string }): Promise<boolean> {
  const same = (path: string): string => path;
  const seen = await agentFiles(async () => guest, { in: same, out: same })
    .list(target)
    .catch(() => undefined);
  const names = new Set(readdirSync(source));
  return seen !== undefined && seen.every(({ name }) => names.has(name)) && (seen.length > 0 || names.size === 0);
}

/** The guest works in the host's folders where the engine can mount them, and otherwise in copies. */
export function openContainerSession(machine: ContainerMachine, place: SessionPlace): BackendSession {
  const { engine, image } = machine;
  const { limits } = place;
  const layout = layoutOf(place, true);
  if (process.platform === 'win32') layout.workspace.target = '/workspace';
  let isShared = image.canShare;
  let copied: CopiedFolders | undefined;
  let latest: Guest | undefined;

  function start(binds: readonly Bind[], { egress, exceed }: LaunchOptions): Promise<Guest> {
    const relay = egress && createRelay(egress);
    const settings: AgentSettings = {
      folder: ownFolder,
      temporary: layout.temporary.target,
      filesModule: containerFiles.filesModule,
      ownsNamespace: true,
      relay: relay && { ports: relay.ports },
      container: {
        home: layout.home.target,
        workspace: layout.workspace.target,
        tools: `${ownFolder}/tools`,
        gatewayUrl: relay && proxyUrl,
        memoryBytes: finite(limits.scriptMemoryBytes),
        processes: finite(limits.scriptProcesses),
      },
    };
    const inMemory = [ownFolder, '/mnt'].filter((path) => !binds.some(({ target }) => target === path));
    const launch = containerLaunch(engine, [
      ...guestUser(engine, isShared).flags,
      ...limitFlags(engine, limits, machine.cpus),
      '--hostname=sandbox',
      `--env=HOME=${layout.home.target}`,
      ...inMemory.map((path) => `--tmpfs=${path}:rw,exec,nosuid,nodev,mode=1777`),
      ...binds.map(({ source = '/dev/null', target, isReadOnly }) => bindFlag(source, target, isReadOnly)),
      image.id,
      '-c',
      startAgent,
      'sandbox',
      containerFiles.agent,
      JSON.stringify(settings),
    ]);
    let tunnel: Tunnel | undefined;
    const onNotice: Launch['onNotice'] = (message, reply) => {
      if (message.type === 'exceeded')
        exceed(message.limit === 'scriptProcesses' ? message.limit : 'scriptMemoryBytes');
      if (message.type !== 'tunnel' || !relay) return;
      tunnel ??= createTunnel((frame) => reply({ type: 'tunnel', ...frame }), relay.serve);
      tunnel.receive(message);
    };
    function release(exitCode?: number | null): void {
      tunnel?.close();
      launch.release(exitCode);
    }
    return startGuest({ ...launch, onNotice, release }, machine.scratch);
  }

  async function startWithFolders(rules: GuestRules['paths'], options: LaunchOptions): Promise<Guest> {
    function plan(): Bind[] {
      const scratch = mkdtempSync(join(place.scratch, 'guest-'));
      return planMounts({
        layout,
        code: machine.code(),
        readOnly: place.shown,
        rules,
        scratch,
        ...guestUser(engine, isShared),
      });
    }
    // A mount needs its folder now, though packages may come only later.
    for (const folder of place.shown) mkdirSync(folder, { recursive: true });
    if (isShared) {
      // Docker Desktop shares some folders and not others. Once a guest has worked in place, so do all later ones.
      const guest = await start(plan(), options).catch((error: Error) => (latest ? Promise.reject(error) : undefined));
      if (guest && (latest || (await seesWorkspace(guest, layout.workspace)))) return guest;
      await guest?.stop();
      isShared = false;
    }
    if (!copied?.isAlive()) {
      const events = { onFullDisk: () => options.exceed('diskBytes'), onEnd: () => void latest?.stop() };
      copied = await copyFolders(machine, place, layout, events);
    }
    return start(await copied.prepare(plan(), rules), options);
  }

  async function launch(options: LaunchOptions): Promise<RunningGuest> {
    const { paths = [], env = await gitIdentity() } = (await options.rules()) ?? {};
    const guest = (latest = await startWithFolders(paths, options));
    return {
      ...guest,
      env: {
        ...guest.env,
        HOME: layout.home.target,
        TMPDIR: layout.temporary.target,
        USER: 'guest',
        ...(options.egress && proxyVariables(proxyUrl, { ownLoopback: true })),
        ...env,
      },
      own: { node: () => ['node'], main: containerFiles.main, runtime: containerFiles.runtime },
      engine(language) {
        if (language === 'python' && !image.hasPython) throw noPython();
        return undefined;
      },
    };
  }

  return openAgentSession(place, {
    tier: 'container',
    layout,
    mounts: true,
    ownLoopback: true,
    gateway: machine.gateway,
    launch,
    sync: () => copied,
  });
}
