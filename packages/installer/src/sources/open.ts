import { isInside, isSkillhelmError, limitExceeded, resolveInside, SkillhelmError, type Folder } from '@skillhelm/core';
import { formatOf, unpack } from '../archives/unpack.ts';
import { digestMismatch } from '../contents.ts';
import { artifactExtension } from '../names.ts';
import { spoolFile, type Content } from '../spool.ts';
import type { InstallSource } from '../types.ts';
import type { Checkout, Context, OpenedSource, SkippedSubmodule } from './context.ts';
import { storedSource } from './credentials.ts';
import { folderOffers, pluginNamed, type SourceFolder } from './discover.ts';
import { download, type Download } from './download.ts';
import { withSkippedSubmodules } from './git-gaps.ts';
import { labelOf, pathFrom } from './locate.ts';
import { checkSource } from './parse.ts';
import { fetchedPlugin, readPlugins, remotePluginSource, type Plugin } from './plugins.ts';
import { findIndex, looksLikeJson, siteOffers } from './site.ts';

export interface SourceRequest {
  source: InstallSource;
  content?: Content;
  /** An earlier `resolved`, to fetch exactly that again. */
  pinned?: string;
  plugin?: string;
  /** The entry of a marketplace that points to this source. */
  entry?: Plugin;
  digest?: string;
}

/** Either a folder or a site's index. */
interface Fetched extends Partial<Checkout> {
  source: InstallSource;
  index?: Download;
  isArtifact?: boolean;
}

function sourceNotFound(message: string, remedy: string): SkillhelmError {
  return new SkillhelmError('SOURCE_NOT_FOUND', message, { remedy });
}

async function openArtifact(content: Content, request: SourceRequest, context: Context): Promise<Fetched> {
  const { source, digest } = request;
  const label = labelOf(source, context.dir).replace(/\?.*/, '');
  const actual = digest === undefined ? undefined : content.digest;
  if (actual !== digest?.toLowerCase().replace(/^(sha256:)?/, 'sha256:')) {
    throw digestMismatch(`${label} has the digest ${actual}, not ${digest}.`, 'Check both with its publisher.');
  }
  return { source, isArtifact: true, folder: await unpack(content, label, context) };
}

async function openPath(path: string, request: SourceRequest, context: Context): Promise<Fetched> {
  const { files, limits, spool } = context;
  const info = await files.stat(path);
  if (!info) throw sourceNotFound(`${path} does not exist.`, 'Check the path. A repository is written owner/repo.');
  if (info.kind === 'folder') return { source: request.source, folder: { files, path } };
  if (info.size > limits.archiveBytes) throw limitExceeded('archiveBytes', limits.archiveBytes, path);
  return openArtifact(await spoolFile(spool, files, path, info.size), request, context);
}

async function openUrl(url: string, request: SourceRequest, context: Context): Promise<Fetched> {
  const { source } = request;
  const { pathname } = new URL(url);
  const isFile = artifactExtension.test(pathname) || pathname.endsWith('.json');
  const index = isFile ? undefined : await findIndex(url, context);
  // The index was found without the query, so no token in that is needed.
  if (index) return { source: { type: 'url', url: url.replace(/\?.*/s, '') }, index };

  let failure: unknown;
  try {
    const found = await download(url, context);
    if ((await looksLikeJson(found.content)) && !artifactExtension.test(pathname)) return { source, index: found };
    if (isFile || (await formatOf(found.content))) return await openArtifact(found.content, request, context);
  } catch (error) {
    if (isFile || !isSkillhelmError(error, 'DOWNLOAD_FAILED')) throw error;
    failure = error;
  }

  // A repository on a server of one's own has an address like any page's.
  try {
    if (context.host.git) return await fetchSource({ source: checkSource({ type: 'git', url }) }, context);
  } catch (error) {
    if (!isSkillhelmError(error) || !/^(GIT_FAILED|SOURCE_)/.test(error.code)) throw error;
  }
  throw (
    failure ??
    sourceNotFound(
      `${labelOf(source, context.dir)} is not an archive or a SKILL.md, and has no .well-known/agent-skills/index.json.`,
      'Give the address of one of those. For a private git repository, write git+ before it.',
    )
  );
}

async function fetchSource(request: SourceRequest, context: Context): Promise<Fetched> {
  const { source, content, pinned } = request;
  const { host, dir } = context;
  context.progress({ stage: 'fetch', subject: labelOf(source, dir), done: 0 });
  if (source.type === 'path') return openPath(pathFrom(dir, source.path), request, context);
  if (source.type === 'url') return openUrl(source.url, request, context);
  if (source.type === 'git' && host.git) return { source, ...(await host.git(source, context, pinned)) };
  if (source.type === 'npm' && host.npm) return { source, ...(await host.npm(source, context, pinned)) };
  if (content) return openArtifact(content, request, context);
  if (source.type === 'bytes') {
    throw sourceNotFound(`${labelOf(source, dir)} came from memory, and cannot be fetched again.`, 'Add it again.');
  }
  throw new SkillhelmError(
    'SOURCE_UNSUPPORTED',
    `${labelOf(source, dir)} is a ${source.type} source, which needs Node.`,
    {
      remedy: 'Use createNodeInstaller, or install from a pack or a site.',
    },
  );
}

async function subfolderOf(
  { files, path: top }: Folder,
  source: InstallSource,
  skipped: readonly SkippedSubmodule[],
  context: Context,
): Promise<SourceFolder> {
  if (source.type !== 'git' || !source.folder) return { files, path: top, top };
  const path = await resolveInside({ files, path: top }, source.folder);
  if ((await files.stat(path))?.kind === 'folder') return { files, path, top };
  const label = labelOf(source, context.dir);
  const submodule = skipped.find((one) => isInside(one.path, path));
  if (!submodule) throw sourceNotFound(`${label} has no folder ${source.folder}.`, 'Check the ref and the folder.');
  throw sourceNotFound(
    `${label} keeps ${source.folder} in a submodule that is left out. ${submodule.reason}`,
    'Add the submodule by its own address.',
  );
}

async function pluginsIn(root: Folder, { entry }: SourceRequest): Promise<Plugin[]> {
  return entry ? [await fetchedPlugin(root, entry)] : readPlugins(root);
}

/** Fetches a source, and keeps it readable while `use` runs. */
export async function withSource<Result>(
  request: SourceRequest,
  context: Context,
  use: (opened: OpenedSource) => Promise<Result>,
): Promise<Result> {
  const { source, resolved, folder, index, isArtifact, skipped = [], close } = await fetchSource(request, context);
  try {
    if (request.digest !== undefined && !isArtifact) {
      throw new SkillhelmError('INVALID_OPTION', 'A digest can be checked only for an archive or a single file.', {
        remedy: 'Leave it out. To pin a repository, name a commit.',
      });
    }
    const root = folder && (await subfolderOf(folder, source, skipped, context));
    const plugins = root ? await pluginsIn(root, request) : [];
    const plugin = request.plugin === undefined ? undefined : pluginNamed(plugins, request.plugin);
    if (plugin?.remote) {
      return await withSource({ source: remotePluginSource(plugin.remote, source), entry: plugin }, context, use);
    }

    const chosen = plugin !== undefined || Boolean(request.entry?.listed?.length);
    const scope = { plugins: plugin ? [plugin] : plugins, chosen };
    const offers = root
      ? withSkippedSubmodules(await folderOffers(root, scope, context), skipped, { root: root.path, top: root.top })
      : await siteOffers(index!, context);
    return await use({ ...offers, source: storedSource(source), resolved });
  } finally {
    await close?.();
  }
}
