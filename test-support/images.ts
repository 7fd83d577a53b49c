// Small container images, made of this machine's own programs, so that tests need no registry.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { available } from './programs.ts';

export const hasPodman = (): boolean =>
  available(process.platform === 'linux' && spawnSync('podman', ['info']).status === 0, 'Podman and BusyBox');

const busybox = `
mkdir -p bin tmp; cp "$(command -v busybox)" bin
for library in $(ldd bin/busybox 2>/dev/null | grep -o '/[^ ]*'); do cp --parents -L "$library" .; done
for name in $(bin/busybox --list); do [ -e "bin/$name" ] || ln -s busybox "bin/$name"; done`;

const interpreters = `
mkdir -p usr/bin usr/local/bin usr/local/lib/node_modules
python=$(readlink -f /usr/bin/python3)
cp "$python" /usr/bin/curl /usr/bin/nohup /usr/bin/printenv usr/bin; cp /bin/bash bin; cp "$NODE" usr/local/bin/node
ln -s "\${python##*/}" usr/bin/python3; ln -s /bin/env usr/bin/env
tar -c --exclude=test --exclude='config-*' "/usr/lib/\${python##*/}" 2>/dev/null | tar -x
for library in $(ldd usr/bin/python3.* usr/bin/curl bin/bash "$NODE" usr/lib/python3*/lib-dynload/*.so | grep -o '/[^ ]* (' | sort -u | tr -d '('); do
  cp --parents -L "$library" .
done
cp -r "$(dirname "$(readlink -f "$(command -v npm)")")/.." usr/local/lib/node_modules/npm
ln -s ../lib/node_modules/npm/bin/npm-cli.js usr/local/bin/npm`;

/** Podman keeps it for the next time. */
function image(name: string, script: string): string {
  const tag = `localhost/skillhelm-test-${name}:${createHash('sha256').update(script).digest('hex').slice(0, 12)}`;
  const make = `set -e; podman image exists ${tag} && exit
root=$(mktemp -d); trap 'rm -rf "$root"' EXIT; cd "$root"; ${script}
chmod -R a+rX .; tar -c . | podman import --quiet --change 'ENV PATH=/usr/local/bin:/usr/bin:/bin' --change 'ENV OF_IMAGE=kept' - ${tag}`;
  // Two test files that made it at once would each replace the other's.
  execFileSync('flock', [import.meta.filename, 'bash', '-c', make], {
    env: { ...process.env, NODE: process.execPath },
  });
  return tag;
}

/** A shell, and neither Node nor Bash. */
export const busyboxImage = (): string => image('busybox', busybox);

/** Also Bash, Node, npm, Python and curl. */
export const smallImage = (): string => image('small', busybox + interpreters);

/**
 * Root's guests always work in copies. So where the tests run as root, this process becomes a plain user for good, and
 * reaches Podman through a service of its own, as a Mac reaches its virtual machine. Gives whether it is one now.
 */
export async function becomePlainUser(): Promise<boolean> {
  if (process.getuid?.() !== 0) return true;
  const user = 54_321;
  const canRead = spawnSync('test', ['-r', import.meta.filename], { uid: user, gid: user }).status === 0;
  if (!canRead) return false;
  const home = mkdtempSync('/tmp/skillhelm-user-');
  chownSync(home, user, user);
  const socket = `${home}/podman.sock`;
  writeFileSync(`${home}/containers.conf`, '[containers]\ndefault_ulimits = ["nofile=4096:4096", "nproc=4096:4096"]\n');
  // It ends with its input, and so with this process.
  const serve = `podman system service --time=0 unix://${socket} & read -r line; kill $!; rm -rf ${home}`;
  const env = { ...process.env, CONTAINERS_CONF: `${home}/containers.conf` };
  spawn('/bin/sh', ['-c', serve], { env, stdio: ['pipe', 'ignore', 'ignore'], detached: true });
  while (!existsSync(socket)) await pause(20);
  chownSync(socket, user, user);
  Object.assign(process.env, {
    HOME: home,
    TMPDIR: home,
    CONTAINER_HOST: `unix://${socket}`,
    DOCKER_HOST: `unix://${socket}`,
  });
  for (const name of Object.keys(process.env)) if (name.startsWith('XDG_')) delete process.env[name];
  process.setgroups?.([]);
  process.setgid?.(user);
  process.setuid?.(user);
  return true;
}
