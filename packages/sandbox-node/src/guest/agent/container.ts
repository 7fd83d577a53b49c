// What the host does for an `os` guest, and cannot do for a container: it sees neither the image nor the processes.
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findToolchain } from '../../packages/toolchain.ts';
import { watchUsage } from '../../processes/usage.ts';
import type { ContainerSettings, FromAgent } from './messages.ts';

// The shell that reaps orphans, and the agent.
const ownProcesses = 2;
const setByEngine = /^(HOSTNAME|container|TERM|PWD|OLDPWD|SHLVL|_|\w+_proxy)$/i;

/** Where other hosts keep skills and files, which published skills name in their commands. */
function linkOtherHostsPaths({ home, workspace }: ContainerSettings): void {
  const links = [
    ...['.claude', '.agents', '.codex'].map((host) => ['/skills', join(home, host, 'skills')]),
    ...['public', 'examples', 'user'].map((name) => ['/skills', `/mnt/skills/${name}`]),
    ...['user-data/uploads', 'user-data/outputs', 'data'].map((name) => [workspace, `/mnt/${name}`]),
  ];
  for (const [target = '', link = ''] of links) {
    if (link.startsWith(`${workspace}/`)) continue;
    try {
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(target, link);
    } catch {
      // It is there already, or a mount has taken its place.
    }
  }
}

/** Sets up the image's interpreters and package managers. Gives the programs' variables, the image's own among them. */
export async function setUpContainer(settings: ContainerSettings): Promise<Record<string, string>> {
  const { home, workspace, tools, gatewayUrl } = settings;
  const ofImage = Object.entries(process.env).filter(([name]) => !setByEngine.test(name));
  linkOtherHostsPaths(settings);
  mkdirSync(tools);
  const env = (await findToolchain()).setUp({
    home: { source: home, target: home },
    tools: { source: tools, target: tools },
    workspace,
    gatewayUrl,
  });
  for (const name of ['PATH', 'NODE_PATH']) {
    env[name] = [...new Set(`${env[name]}:${process.env[name] ?? ''}`.split(':'))].filter(Boolean).join(':');
  }
  return { ...(Object.fromEntries(ofImage) as Record<string, string>), ...env };
}

function outOfMemoryKills(): number {
  const file = ['/sys/fs/cgroup/memory.events', '/sys/fs/cgroup/memory/memory.oom_control'].find(existsSync);
  return Number(file && /^oom_kill (\d+)/m.exec(readFileSync(file, 'utf8'))?.[1]) || 0;
}

/** Names the limit that the session is over. The kernel's own, a little higher, hold whatever becomes of the agent. */
export function watchLimits(
  { memoryBytes, processes }: ContainerSettings,
  send: (message: FromAgent) => void,
): (message: FromAgent) => void {
  watchUsage(1, (usage) => {
    if (usage.processes - ownProcesses > (processes ?? Infinity))
      send({ type: 'exceeded', id: -1, limit: 'scriptProcesses' });
    if (usage.memoryBytes > (memoryBytes ?? Infinity)) send({ type: 'exceeded', id: -1, limit: 'scriptMemoryBytes' });
  });
  return (message) => {
    const wasKilled = message.type === 'exit' && message.exitCode !== 0 && outOfMemoryKills() > 0;
    send(wasKilled ? { type: 'exceeded', id: -1, limit: 'scriptMemoryBytes' } : message);
  };
}
