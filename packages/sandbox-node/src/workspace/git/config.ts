import { homedir } from 'node:os';
import { posix } from 'node:path';
import { pathCache } from '../guard/cache.ts';
import { absolute, readSmallFile, realPathOf, statOf } from '../guard/paths.ts';
import { configEntries, type ConfigEntry, type Git } from './run.ts';

export interface ConfigFile {
  /** `undefined` if Git cannot read it. */
  entries?: ConfigEntry[];
  /** The text without its secrets, if it has any. */
  redacted?: string;
}

/** Settings that run nothing and tell no secret. */
export const harmlessSetting = new RegExp(
  `^(${[
    String.raw`(user|author|committer)\.(name|email)`,
    String.raw`core\.(autocrlf|eol|safecrlf|whitespace|quotepath|abbrev|commentchar|longpaths|precomposeunicode)`,
    String.raw`init\.defaultbranch`,
    String.raw`pull\.(rebase|ff)`,
    String.raw`push\.(default|autosetupremote|followtags)`,
    String.raw`fetch\.prune`,
    String.raw`merge\.(ff|conflictstyle)`,
    String.raw`rebase\.(autosquash|autostash|updaterefs)`,
    String.raw`diff\.(algorithm|renames)`,
    String.raw`(advice|i18n|rerere)\.\w+`,
  ].join('|')})$`,
);

const secretLine =
  /^([ \t#;]*(?:\[.*\])?[ \t]*)(extraheader|helper|cookie\w*|[\w-]*(?:token|pass|password|passphrase|secret|api-?key))[ \t]*=(?:.*\\\r?\n)*.*/gim;

function withoutSecrets(text: string): string {
  return text
    .replaceAll(secretLine, '$1')
    .replaceAll(/(\b(?:https?|ftps?):\/\/)[^\s/"]*@/gi, '$1')
    .replaceAll(/(\w:\/\/[^\s/:@"]*):[^\s/"]*@/g, '$1@')
    .replaceAll(/([?&][\w-]*token=)[^\s&"]+/gi, '$1');
}

/** A path as Git's configuration spells it. */
export function configuredPath(base: string, value: string): string {
  return value.startsWith('~/') ? absolute(homedir(), value.slice(2)) : absolute(base, value);
}

export interface ConfigReader {
  /** One file, which may be a link. `undefined` if there is none. */
  file(path: string): Promise<ConfigFile | undefined>;
  /** These files and all that they may include, whether or not they exist. */
  withIncludes(paths: readonly string[]): Promise<Map<string, ConfigFile | undefined>>;
}

export function configReader(git: Git): ConfigReader {
  const files = pathCache(async (path): Promise<ConfigFile> => {
    const text = readSmallFile(path)?.toString();
    if (text === undefined) return {};
    const listing = await git(['config', '--file', '-', '--no-includes', '--list', '-z'], text);
    const redacted = withoutSecrets(text);
    return {
      entries: listing === undefined ? undefined : configEntries(listing),
      redacted: redacted === text ? undefined : redacted,
    };
  });
  const file: ConfigReader['file'] = async (path) =>
    files.get(statOf(path)?.isSymbolicLink() ? (realPathOf(path) ?? path) : path);

  return {
    file,
    async withIncludes(paths) {
      const found = new Map<string, ConfigFile | undefined>(paths.map((path) => [path, undefined]));
      for (const path of found.keys()) {
        const config = await file(path);
        found.set(path, config);
        for (const [key, value] of config?.entries ?? []) {
          const included = /^include(if\..*)?\.path$/s.test(key) && configuredPath(posix.dirname(path), value);
          if (included && !found.has(included) && found.size < 100) found.set(included, undefined);
        }
      }
      return found;
    },
  };
}
