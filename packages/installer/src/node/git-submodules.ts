import { joinPath } from '@skillhelm/core';
import { checkSource, isAbsolutePath, sourceInvalid } from '../sources/parse.ts';
import type { GitSource } from '../types.ts';
import type { Repository } from './git-repository.ts';

export interface SubmoduleSettings {
  url?: string;
  update?: string;
}

/** What a commit's `.gitmodules` says, by each submodule's path. */
export async function readGitmodules(repository: Repository, commit: string): Promise<Map<string, SubmoduleSettings>> {
  const { stdout } = await repository.git('config', '--blob', `${commit}:.gitmodules`, '--no-includes', '-z', '--list');
  const byName = new Map<string, Record<string, string>>();
  for (const setting of stdout.split('\0')) {
    const [, name, key = '', value = ''] = /^submodule\.(.*)\.(path|url|update)\n([^]*)$/.exec(setting) ?? [];
    if (name !== undefined) byName.set(name, { ...byName.get(name), [key]: value });
  }
  return new Map(Array.from(byName.values(), (settings) => [joinPath(settings.path ?? ''), settings]));
}

/** A relative address starts at the parent's and stays on its host. One from the network may not point into this machine. */
export function submoduleSource(address: string, parent: GitSource): GitSource {
  const [, host = '', path = ''] = /^(\w+:\/\/[^/]*|[^:]*:)([^?]*)/.exec(parent.url) ?? [];
  let url = address;
  if (/^\.\.?\//.test(address)) url = host + joinPath(path, address);
  else if (isAbsolutePath(address)) url = `file://${encodeURI(address.replaceAll('\\', '/').replace(/^\/?/, '/'))}`;
  if (url.startsWith('file:') && !parent.url.startsWith('file:')) {
    throw sourceInvalid(address, 'is local, and the repository that names it is not');
  }
  return checkSource({ type: 'git', url }) as GitSource;
}
