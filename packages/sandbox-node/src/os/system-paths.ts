// What a guest sees of a Linux system: its programs, and what they need in order to run.
import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { entriesOf, walk } from '../workspace/tree.ts';

// Not all of /usr: containers keep applications, with their secrets, in /usr/src and /usr/app.
const programFolders = ['bin', 'sbin', 'lib', 'lib32', 'lib64', 'libexec', 'share', 'include'];
const binFolders = ['/usr/bin', '/usr/local/bin'];
const commonSettings =
  /^(alternatives|ld\.so\.(cache|conf.*)|localtime|timezone|mime\.types|os-release|protocols|services|papersize|fonts|python3.*|java.*|ImageMagick.*|libreoffice|chromium.*|texmf|xml|sgml)$/;
const elsewhere =
  `/etc/ssl/certs /etc/ssl/cert.pem /etc/ssl/openssl.cnf /etc/pki/tls/certs /etc/pki/ca-trust /etc/ca-certificates
  /etc/crypto-policies /nix/store /var/cache/fontconfig /var/lib/libreoffice /var/spool/libreoffice /var/lib/texmf
  /var/lib/ghostscript /sys/devices/system/cpu`.split(/\s+/);

// These tell of the machine and its users, or point at the user's registries, whatever they hold.
const personal =
  /^(passwd|group|host|machine|ssh|ssl|sudo|pam|security|login|cron|systemd|init|environment|profile|bash|zsh|fish|apt|dpkg|dnf|yum|pip|npm|yarn|uv|conda|git|wget|curl|maven|docker|container|resolv|network|postgres|mysql|redis|nginx|apache|dbus|udev|mod|sysctl|kernel)/;
const secretLine = /^[^#;\n]*(passw(or)?d|secret|token|api[-_]?key|authorization|private key|:\/\/[^/\s]+@)/im;
const largestSettings = { files: 200, bytes: 1024 * 1024 };

/** Whether every user may read all of it, and none of it looks like a credential. */
function isHarmless(path: string): boolean {
  const paths = [path];
  walk(path, (inner) => paths.push(join(path, inner)) <= largestSettings.files);
  let bytes = 0;
  return (
    paths.length <= largestSettings.files &&
    paths.every((file) => {
      const stats = lstatSync(file);
      if (stats.isSymbolicLink()) return file !== path;
      if ((stats.mode & 0o004) === 0 || (bytes += stats.size) > largestSettings.bytes) return false;
      return stats.isDirectory() || (stats.isFile() && !secretLine.test(readFileSync(file, 'latin1')));
    })
  );
}

/** The entries of /etc that are named after something installed, as `chromium.d` and `matplotlibrc` are. */
function programSettings(): string[] {
  const isInstalled = (name: string): boolean =>
    [...binFolders, '/usr/share', '/usr/lib'].some((folder) => existsSync(join(folder, name)));
  return entriesOf('/etc')
    .map(({ name }) => name)
    .filter((name) => {
      if (commonSettings.test(name)) return true;
      const stem = name.replace(/(\.d|\.conf|\.cfg|rc)$/, '');
      return stem !== '' && !personal.test(name) && isInstalled(stem) && isHarmless(join('/etc', name));
    })
    .map((name) => join('/etc', name));
}

/** The folders of /opt that a command in a system folder leads into, with their settings. */
function optionalPrograms(): string[] {
  if (entriesOf('/opt').length === 0) return [];
  const links = binFolders.flatMap((folder) =>
    entriesOf(folder).flatMap((entry) => (entry.isSymbolicLink() ? join(folder, entry.name) : [])),
  );
  const targets = links
    .filter((link) => readlinkSync(link).includes('/') && existsSync(link))
    .map((link) => realpathSync.native(link));
  return [...new Set(targets.flatMap((target) => /^\/opt\/[^/]+/.exec(target)?.[0] ?? []))];
}

const isWorthAMount = (path: string): boolean =>
  existsSync(path) && (!statSync(path).isDirectory() || entriesOf(path).length > 0);

/** The system paths that a shell needs to start. */
export function programPaths(): string[] {
  return ['', '/usr', '/usr/local']
    .flatMap((prefix) => programFolders.map((name) => `${prefix}/${name}`))
    .filter(isWorthAMount);
}

export function systemPaths(): string[] {
  return [...programPaths(), ...[...programSettings(), ...elsewhere, ...optionalPrograms()].filter(isWorthAMount)];
}
