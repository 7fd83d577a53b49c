import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { explainOutput } from '../src/requirements/explain.ts';
import { bubblewrapRemedy } from '../src/os/remedy.ts';

const ubuntu = { '/usr/bin/apt-get': '', '/proc/sys/kernel/apparmor_restrict_unprivileged_userns': '1\n' };
const remedyOn = (files: Record<string, string>, rest = {}) =>
  bubblewrapRemedy({ isRoot: false, read: (path) => files[path], exists: (path) => path in files, ...rest });
const installed = { bwrap: '/usr/bin/bwrap' };

test.runIf(process.platform !== 'win32')('on Ubuntu 24.04, one line writes and loads the AppArmor profile', () => {
  const line = remedyOn(ubuntu, installed).replace('Run: ', '');
  const showingSudo = 'sudo() { echo "# $*"; if [ "$1" = tee ]; then cat; fi; }';
  expect(execFileSync('sh', ['-c', `${showingSudo}; ${line}`], { encoding: 'utf8' })).toBe(`# tee /etc/apparmor.d/bwrap
abi <abi/4.0>,
include <tunables/global>
profile bwrap /usr/bin/bwrap flags=(unconfined) {
  userns,
}
# apparmor_parser -r /etc/apparmor.d/bwrap
`);
});

test.each([
  [
    'Ubuntu without bubblewrap',
    ubuntu,
    {},
    /^Run: sudo apt-get install bubblewrap && printf .* && sudo apparmor_parser/,
  ],
  ['Alpine, as root', { '/sbin/apk': '' }, { isRoot: true }, /^Run: apk add bubblewrap$/],
  [
    'user namespaces turned off',
    { '/proc/sys/user/max_user_namespaces': '0\n' },
    installed,
    /user\.max_user_namespaces=15000.*sysctl -p/,
  ],
  ['a container on Ubuntu', { ...ubuntu, '/.dockerenv': '' }, installed, /^This container .*systempaths=unconfined/],
  ['Podman, without bubblewrap', { '/run/.containerenv': '' }, {}, /bubblewrap in its image.*'unmask=\/proc\/\*'$/],
  ['Kubernetes', { '/var/run/secrets/kubernetes.io': '' }, installed, /procMount: Unmasked/],
  ['an unknown cause', {}, installed, /skillhelm image build$/],
])('the remedy for %s', (_name, files, rest, remedy) => expect(remedyOn(files, rest)).toMatch(remedy));

test.each([
  ['process', 'bash: soffice: command not found', /even if it is installed.*Run: this$/],
  ['process', 'The portable Python engine cannot start a subprocess. Run it in the os sandbox.', /Run: this$/],
  ['container', 'bash: soffice: command not found', /Ask the user to use an image that has it, with --image\.$/],
  ['remote', "No module named 'yaml'", /to the remote machine's image\.$/],
] as const)('under %s, the remedy for "%s" is one that works there', (tier, output, remedy) => {
  expect(explainOutput(output, { canInstall: tier === 'container', tier, upgrade: 'Run: this' })).toMatch(remedy);
});
