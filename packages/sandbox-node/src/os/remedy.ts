// The one step that makes the os tier start on this machine, or else the way to the container tier.
import { existsSync, readFileSync } from 'node:fs';
import { shellWord } from '@skillhelm/core';

export interface LinuxFacts {
  /** The real path of `bwrap`, if it is installed. */
  bwrap?: string;
  isRoot: boolean;
  /** A file's text, or nothing if it is missing. */
  read(path: string): string | undefined;
  exists(path: string): boolean;
}

export const containerRemedy = 'Use the container tier: with Docker or Podman installed, run: skillhelm image build';

const installers = {
  '/usr/bin/apt-get': 'apt-get install bubblewrap',
  '/usr/bin/dnf': 'dnf install bubblewrap',
  '/usr/bin/pacman': 'pacman -S bubblewrap',
  '/usr/bin/zypper': 'zypper install bubblewrap',
  '/sbin/apk': 'apk add bubblewrap',
};

/** Settings that turn user namespaces off at 0, and the value that turns them on. */
const switches = { 'kernel.unprivileged_userns_clone': 1, 'user.max_user_namespaces': 15_000 };

export function thisLinux(bwrap: string | undefined): LinuxFacts {
  function read(path: string): string | undefined {
    try {
      return readFileSync(path, 'utf8');
    } catch {
      return undefined;
    }
  }
  return { bwrap, isRoot: process.getuid?.() === 0, read, exists: existsSync };
}

/** Whoever starts the container gives these. They lift the masks on `/proc`, and filters that refuse namespaces and mounts. */
function containerFlags(facts: LinuxFacts): string {
  if (facts.exists('/var/run/secrets/kubernetes.io'))
    return 'Give its pod hostUsers: false, and its securityContext procMount: Unmasked, with seccompProfile and appArmorProfile of type Unconfined.';
  if (facts.exists('/run/.containerenv')) return "Start it with: --security-opt 'unmask=/proc/*'";
  return 'Start it with: --security-opt systempaths=unconfined --security-opt apparmor=unconfined --security-opt seccomp=unconfined';
}

export function bubblewrapRemedy(facts: LinuxFacts): string {
  const { bwrap, isRoot } = facts;
  // A container shows its host's settings, and can change none of them.
  if (['/.dockerenv', '/run/.containerenv', '/var/run/secrets/kubernetes.io'].some((path) => facts.exists(path))) {
    const need = bwrap ? '' : 'the package bubblewrap in its image, and ';
    return `This container needs ${need}permission to make user namespaces. ${containerFlags(facts)}`;
  }
  const sudo = isRoot ? '' : 'sudo ';
  const setting = (name: string): string | undefined => facts.read(`/proc/sys/${name.replace('.', '/')}`)?.trim();
  const save = (path: string, ...lines: string[]): string =>
    `printf '%s\\n' ${lines.map(shellWord).join(' ')} | ${sudo}tee ${path}`;
  const steps: string[] = [];

  if (bwrap === undefined) {
    const install = Object.entries(installers).find(([path]) => facts.exists(path))?.[1];
    if (install === undefined) return `Install the package bubblewrap. Or: ${containerRemedy}`;
    steps.push(sudo + install);
  }
  const off = Object.entries(switches).filter(([name]) => setting(name) === '0');
  if (off.length > 0) {
    const file = '/etc/sysctl.d/60-user-namespaces.conf';
    steps.push(save(file, ...off.map(([name, value]) => `${name}=${value}`)), `${sudo}sysctl -p ${file}`);
  }
  // Ubuntu 24.04 and later give user namespaces only to programs whose profile names them.
  if (!isRoot && setting('kernel.apparmor_restrict_unprivileged_userns') === '1') {
    const file = '/etc/apparmor.d/bwrap';
    const profile = `profile bwrap ${bwrap ?? '/usr/bin/bwrap'} flags=(unconfined) {`;
    steps.push(
      save(file, 'abi <abi/4.0>,', 'include <tunables/global>', profile, '  userns,', '}'),
      `${sudo}apparmor_parser -r ${file}`,
    );
  }
  return steps.length > 0 ? `Run: ${steps.join(' && ')}` : containerRemedy;
}
