import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { baseName, fileFailed, isInside } from '@skillhelm/core';
import { absolute, realPathOf, statOf, textOf } from '../guard/paths.ts';
import { configuredPath, harmlessSetting } from './config.ts';
import { identityVariables } from './identity.ts';
import type { Repository } from './repositories.ts';
import { configEntries, type ConfigEntry, type Git } from './run.ts';

/** Without the filter, a file kept in Git LFS would be committed whole. */
const alsoPassedOn = /^filter\.lfs\.|^core\.hookspath$/;

export interface UserSettings {
  /** From outside the repository, with the conditional includes that apply to it. */
  entries: ConfigEntry[];
  /** The text of the user's own list of files to ignore. */
  excludes: string;
}

export async function userSettings(git: Git, repository: Repository | undefined): Promise<UserSettings> {
  const place = repository ? [`--git-dir=${repository.folder}`] : [];
  const fields = ((await git([...place, 'config', '--list', '--show-scope', '-z'])) ?? '').split('\0');
  const entries: ConfigEntry[] = [];
  let excludes = absolute(process.env.XDG_CONFIG_HOME || `${homedir()}/.config`, 'git/ignore');
  for (let index = 0; index + 1 < fields.length; index += 2) {
    const isUsers = fields[index] === 'global' || fields[index] === 'system';
    for (const [key, value] of configEntries(fields[index + 1] ?? '')) {
      if (isUsers) entries.push([key, value]);
      // A downloaded repository could name any file of the user's here.
      if (key === 'core.excludesfile' && (isUsers || /ignore|exclude/i.test(baseName(value)))) {
        excludes = configuredPath(repository?.top ?? homedir(), value);
      }
    }
  }
  const real = realPathOf(excludes);
  // A guest can replace a file in the work tree with a link.
  const mayFollow = repository?.top === undefined || !isInside(repository.top, excludes) || real === excludes;
  return { entries, excludes: (real && mayFollow && textOf(real)) || '' };
}

const quoted = (text: string): string => `"${text.replaceAll(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;

function configText(entries: readonly ConfigEntry[]): string {
  return entries
    .map(([key, value]) => {
      const [section, ...rest] = key.split('.');
      const name = rest.pop();
      return `[${section}${rest.length > 0 ? ` ${quoted(rest.join('.'))}` : ''}]\n\t${name} = ${quoted(value)}\n`;
    })
    .join('');
}

/** A pattern that matches one relative path. */
const ignoreLine = (path: string): string => `/${path.replaceAll(/[\\*?[ ]/g, '\\$&').replaceAll(/[\r\n]/g, '?')}\n`;

/** Git's settings for a guest: two files in a temporary folder, which can change without a restart. */
export interface GuestSettings {
  folder: string;
  env: Record<string, string>;
  /** Makes Git ignore these paths in each of these work trees, so that it never reads or commits a stand-in. */
  write(paths: Iterable<string>, tops: readonly string[]): void;
}

export function guestSettings({ entries, excludes }: UserSettings): GuestSettings {
  const folder = `${realPathOf(tmpdir())}/skillhelm-git-${randomUUID()}`;
  const defaults: ConfigEntry[] = [
    ...entries.filter(([key]) => harmlessSetting.test(key) || alsoPassedOn.test(key)),
    // Files of another user belong to nobody in the guest's eyes.
    ['safe.directory', '*'],
  ];
  // These override the repository's own settings. A guest has no key to sign with, and should leave no process behind.
  const overrides = Object.entries({
    'core.excludesFile': `${folder}/ignore`,
    'core.fsmonitor': '',
    'commit.gpgSign': 'false',
    'tag.gpgSign': 'false',
    'gc.auto': '0',
    'maintenance.auto': 'false',
  });
  let written: string | undefined;

  return {
    folder,
    env: {
      ...identityVariables(new Map()),
      GIT_CONFIG_SYSTEM: `${folder}/config`,
      // Git's folder is a mount of its own.
      GIT_DISCOVERY_ACROSS_FILESYSTEM: '1',
      GIT_CONFIG_COUNT: String(overrides.length),
      ...Object.fromEntries(
        overrides.flatMap(([key, value], index) => [
          [`GIT_CONFIG_KEY_${index}`, key],
          [`GIT_CONFIG_VALUE_${index}`, value],
        ]),
      ),
    },
    write(paths, tops) {
      const lines = new Set<string>();
      for (const path of paths) {
        for (const top of tops)
          if (path !== top && isInside(top, path)) lines.add(ignoreLine(path.slice(top.length + 1)));
      }
      const text = `${excludes}\n${[...lines].join('')}`;
      if (text === written && statOf(`${folder}/ignore`)) return;
      try {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        writeFileSync(`${folder}/config`, configText(defaults));
        writeFileSync(`${folder}/ignore`, text);
      } catch (error) {
        throw fileFailed(folder, 'cannot be written', error);
      }
      written = text;
    },
  };
}
