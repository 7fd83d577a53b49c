import { homedir } from 'node:os';
import { resolve, sep } from 'node:path';
import { SkillhelmError, type SkillSource } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { createCatalog, type CatalogOptions } from './catalog.ts';
import { folderSource, type FolderSourceOptions, type SkillRoot } from './folders/source.ts';
import type { Embedder } from './search/embedder.ts';
import { transformersEmbedder } from './search/transformers.ts';
import type { Catalog } from './types.ts';

export interface OpenCatalogOptions
  extends Omit<CatalogOptions, 'sources'>, Omit<FolderSourceOptions, 'files' | 'roots' | 'cache'> {
  /** In order of precedence. They replace the default roots. */
  roots?: readonly SkillRoot[];
  /** The project: where relative roots start and the default ones are. By default, the working folder. */
  cwd?: string;
  /** Further sources, below the roots in precedence. */
  sources?: readonly SkillSource[];
  /** Where to keep listings, the search index and vectors between processes. By default nothing is written. */
  cacheFolder?: string;
  /** An embedder by name, where `search` gives none: `local`, `local/MODEL` or `none`. */
  embedder?: string;
}

/** A shell expands `~`, but a configuration file or `--root=~/skills` leaves it as typed. */
function absolute(cwd: string, path: string): string {
  return resolve(
    cwd,
    path.replace(/^~(?=$|[/\\])/, () => homedir()),
  ).replaceAll(sep, '/');
}

function namedEmbedder(name = 'none'): Embedder | undefined {
  if (name === 'none') return undefined;
  const [found, model] = /^local(?:\/(.+))?$/.exec(name) ?? [];
  if (found) return transformersEmbedder({ model });
  throw new SkillhelmError('INVALID_OPTION', `There is no embedder ${JSON.stringify(name)}.`, {
    remedy: 'Use local, local/MODEL with a model of the Hugging Face hub, or none.',
  });
}

/** Where agents keep skills: the project's folders, then the user's. */
export function defaultRoots(cwd: string = process.cwd()): { path: string; optional: true }[] {
  const paths = ['.agents/skills', '.claude/skills', 'skills', '~/.agents/skills', '~/.claude/skills'];
  return paths.map((path) => ({ path: absolute(cwd, path), optional: true }));
}

/** A catalog of the skills on this machine. */
export async function openCatalog(options: OpenCatalogOptions = {}): Promise<Catalog> {
  const { cwd = process.cwd(), cacheFolder, sources = [] } = options;
  const files = nodeFiles();
  const roots = (options.roots ?? defaultRoots(cwd)).map((root) =>
    typeof root === 'string' ? absolute(cwd, root) : { ...root, path: absolute(cwd, root.path) },
  );
  const cache = cacheFolder === undefined ? undefined : { files, path: absolute(cwd, cacheFolder) };
  return createCatalog({
    ...options,
    sources: [folderSource({ ...options, files, roots, cache }), ...sources],
    search: { cache, ...options.search, embedder: options.search?.embedder ?? namedEmbedder(options.embedder) },
  });
}
