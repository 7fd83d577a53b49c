// What a guest may read of macOS: its programs, and what they need in order to run.
import { namesIn } from '../interpreters.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

// sandbox-runtime allows a link by its own name, so the first three open nothing of /private.
const ofSystem = words(`/etc /var /tmp
  /bin /sbin /usr/bin /usr/sbin /usr/lib /usr/libexec /usr/share /System /dev
  /Library/Apple /Library/Developer /Library/Fonts /Library/Frameworks /Library/Java /Library/Perl /Library/Ruby /Library/TeX
  /Library/Preferences/com.apple.dt.Xcode.plist /usr/local/texlive
  /private/etc/ssl /private/etc/localtime /private/etc/hosts /private/etc/protocols /private/etc/services
  /private/var/db/timezone /private/var/db/dyld /private/var/db/xcode_select_link /private/var/select`);

// Homebrew on Apple silicon and on Intel, and MacPorts. Their `var` and the rest of `etc` hold servers' data and passwords.
const prefixes = ['/opt/homebrew', '/usr/local', '/opt/local'];
const ofPrefix = words(
  'bin sbin lib libexec include share opt Cellar Caskroom Frameworks Library/Frameworks var/cache/fontconfig',
);
const settings = /^(ca-certificates|fonts|gnutls|ImageMagick.*|papersize|paperspecs)$/;
// Homebrew's Node aborts if it cannot read openssl.cnf. Beside it is the folder for private keys.
const ofOpenSsl = ['openssl.cnf', 'cert.pem', 'certs'];
const applications = /^(Xcode.*|LibreOffice|Chromium|Google Chrome)\.app$/;

/** `list` gives the names in a folder. */
export function macSystemPaths(list: (folder: string) => string[] = namesIn): string[] {
  function settingsIn(etc: string): string[] {
    return list(etc).flatMap((name) => {
      if (name.startsWith('openssl')) return ofOpenSsl.map((file) => `${etc}/${name}/${file}`);
      return settings.test(name) ? `${etc}/${name}` : [];
    });
  }
  return [
    ...ofSystem,
    ...prefixes.flatMap((prefix) => [...ofPrefix.map((name) => `${prefix}/${name}`), ...settingsIn(`${prefix}/etc`)]),
    ...list('/Applications').flatMap((name) => (applications.test(name) ? `/Applications/${name}` : [])),
  ];
}
