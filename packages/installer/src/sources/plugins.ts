import {
  baseName,
  cleanRelativePath,
  isRecord,
  joinPath,
  resolveInside,
  SkillhelmError,
  type Folder,
} from '@skillhelm/core';
import { parseObject, readIfThere } from '../documents.ts';
import type { InstallSource } from '../types.ts';
import { checkSource, parseSource, sourceInvalid } from './parse.ts';

export interface Plugin {
  name: string;
  /** Folders within the source that are skills, or hold them. */
  folders: string[];
  /** Where the plugin is, for one that a marketplace only points to. */
  remote?: Record<string, unknown>;
  /** The folders that the marketplace lists for such a plugin, within it. */
  listed?: string[];
}

const agentPluginSchema = 'https://agent-plugins.org/schemas/';

const pathsIn = (value: unknown): string[] => [value].flat().filter((path) => typeof path === 'string');

async function readManifest(root: Folder, path: string): Promise<Record<string, unknown> | undefined> {
  if (!(await root.files.stat(joinPath(root.path, path)))) return undefined;
  const bytes = await readIfThere(root.files, await resolveInside(root, path));
  const invalid = (reason: string): SkillhelmError =>
    new SkillhelmError('PLUGIN_INVALID', `${path} ${reason}.`, {
      remedy: "Fix it, or give the skills' own folder as the source.",
    });
  return bytes && parseObject(bytes, invalid);
}

/** A marketplace's list of skills is the whole list; a plugin's own list adds to its `skills` folder. */
async function claudeFolders(root: Folder, base: string, listed: string[]): Promise<string[]> {
  const own = pathsIn((await readManifest(root, joinPath(base, '.claude-plugin/plugin.json')))?.skills);
  const folders = listed.length > 0 ? listed : ['skills', ...own];
  if (listed.length === 0 && (await root.files.stat(joinPath(root.path, base, 'SKILL.md')))) folders.push('.');
  return folders.map((folder) => cleanRelativePath(joinPath(base, folder.replace(/(^|\/)SKILL\.md$/, ''))));
}

async function marketplacePlugins(root: Folder, marketplace: Record<string, unknown>): Promise<Plugin[]> {
  const [pluginRoot = '.'] = pathsIn(isRecord(marketplace.metadata) && marketplace.metadata.pluginRoot);
  const plugins: Plugin[] = [];
  for (const { name, source, skills } of [marketplace.plugins].flat().filter(isRecord)) {
    if (typeof name !== 'string') continue;
    if (isRecord(source)) {
      plugins.push({ name, folders: [], remote: source, listed: pathsIn(skills) });
      continue;
    }
    const [path = '.'] = pathsIn(source);
    // Marketplaces differ on whether a source that starts with ./ lies below pluginRoot.
    const below = cleanRelativePath(joinPath(pluginRoot, path));
    const base = (await root.files.stat(joinPath(root.path, below))) ? below : cleanRelativePath(path);
    plugins.push({ name, folders: await claudeFolders(root, base, pathsIn(skills)) });
  }
  return plugins;
}

async function agentPluginFolders({ files, path }: Folder): Promise<string[]> {
  if ((await files.stat(joinPath(path, 'skills')))?.kind !== 'folder') return [];
  const folders: string[] = [];
  for (const { name } of await files.list(joinPath(path, 'skills'))) {
    if (await files.stat(joinPath(path, 'skills', name, 'SKILL.md'))) folders.push(`skills/${name}`);
  }
  return folders;
}

/** The plugins that a source declares: as a Claude marketplace, a Claude plugin or an Agent Plugin. */
export async function readPlugins(root: Folder): Promise<Plugin[]> {
  const nameIn = (manifest: Record<string, unknown>): string => pathsIn(manifest.name)[0] ?? baseName(root.path);

  const marketplace = await readManifest(root, '.claude-plugin/marketplace.json');
  if (marketplace) return marketplacePlugins(root, marketplace);

  const claude = await readManifest(root, '.claude-plugin/plugin.json');
  if (claude) return [{ name: nameIn(claude), folders: await claudeFolders(root, '.', []) }];

  // Many other programs have a plugin.json, so one that cannot be read is not taken for ours.
  const agent = await readManifest(root, 'plugin.json').catch(() => undefined);
  if (!agent || !pathsIn(agent.$schema)[0]?.startsWith(agentPluginSchema)) return [];
  return [{ name: nameIn(agent), folders: await agentPluginFolders(root) }];
}

/** Reads a fetched plugin that a marketplace points to. A marketplace in the plugin's own repository is ignored. */
export async function fetchedPlugin(root: Folder, { name, listed = [] }: Plugin): Promise<Plugin> {
  return { name, folders: await claudeFolders(root, '.', listed) };
}

const isLocal = (source: InstallSource): boolean =>
  source.type === 'path' || (source.type === 'git' && source.url.startsWith('file:'));

/** The source of a plugin that `marketplace` points to. One from the network may not point into this machine. */
export function remotePluginSource(remote: Record<string, unknown>, marketplace: InstallSource): InstallSource {
  const { source: kind, repo, url, path, sha, ref, version } = remote;
  if (kind === 'npm') return checkSource({ type: 'npm', package: remote.package, range: version });

  const [address = ''] = pathsIn(kind === 'github' ? repo : url);
  if (kind !== 'github' && kind !== 'url' && kind !== 'git-subdir') {
    throw sourceInvalid(JSON.stringify(remote), 'is a kind of plugin that is not known');
  }
  const { source: parsed } = parseSource(address);
  const source = checkSource({
    type: 'git',
    url: 'url' in parsed ? parsed.url : address,
    ref: sha ?? ref,
    folder: path,
  });
  if (isLocal(source) && !isLocal(marketplace)) throw sourceInvalid(address, 'is local, and its marketplace is not');
  return source;
}
