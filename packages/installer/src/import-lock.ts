import { hasPluginFiles } from '@skillhelm/catalog';
import { isRecord, joinPath, parentPath, sha256, SkillhelmError, toBytes, type Diagnostic } from '@skillhelm/core';
import type { ContentFile } from './contents.ts';
import { parseVersioned, type Invalid } from './documents.ts';
import { refetch, type Wanted } from './refetch.ts';
import type { Selection } from './select.ts';
import type { Context } from './sources/context.ts';
import { pathSource } from './sources/locate.ts';
import { checkSource, parseSource } from './sources/parse.ts';
import { concatBytes } from './spool.ts';
import type { InstallSource } from './types.ts';

type Entry = Partial<Record<'source' | 'sourceType' | 'sourceUrl' | 'ref' | 'skillPath' | 'computedHash', string>>;

/** The hash of the `skills` command. It sorts by locale and has no separators, so it serves only for comparing. */
async function foreignHash(contents: readonly ContentFile[]): Promise<string> {
  const own = contents.filter(({ path }) => !hasPluginFiles([path]));
  const sorted = own.toSorted((a, b) => a.path.localeCompare(b.path));
  const parts = await Promise.all(sorted.map(async ({ path, content }) => [toBytes(path), await content.read()]));
  const digest = await sha256(concatBytes(parts.flat()));
  return digest.slice('sha256:'.length);
}

function sourceOf(entry: Entry, folder: string, dir: string, invalid: Invalid): InstallSource {
  const { source, sourceType, sourceUrl, ref } = entry;
  if (!source) throw invalid('has no "source"');
  switch (sourceType) {
    case 'local':
      return pathSource(source, folder, dir);
    case 'node_modules':
      return pathSource(joinPath('node_modules', source), folder, dir);
    case 'well-known':
    case 'download': {
      // For a site, that command records the address of one skill's file.
      const url = (sourceUrl ?? source).replace(/^(?!https?:)/, 'https://');
      return checkSource({ type: 'url', url: url.replace(/\/\.well-known\/.*/, '') });
    }
    case 'github':
    case 'gitlab':
    case 'git': {
      const parsed = parseSource(sourceUrl ? `git+${sourceUrl}` : source).source;
      return checkSource({ type: 'git', url: 'url' in parsed ? parsed.url : source, ref });
    }
    default:
      throw invalid(`has the unknown sourceType ${JSON.stringify(sourceType)}`);
  }
}

/** Stages what a `skills-lock.json` lists. It pins no commit, so a source that has moved on is only warned of. */
export async function fetchImported(path: string, context: Context): Promise<Selection> {
  const invalid: Invalid = (reason) =>
    new SkillhelmError('LOCK_INVALID', `${path} ${reason}.`, {
      remedy: "Give a project's skills-lock.json, as the skills command writes it.",
    });
  const { skills } = parseVersioned(await context.files.read(path), path, invalid);
  if (!isRecord(skills)) throw invalid('has no "skills" object');

  const wanted = Object.entries(skills).map(([name, value]): Wanted & { hash?: string } => {
    const fields = Object.entries(isRecord(value) ? value : {});
    const entry: Entry = Object.fromEntries(fields.filter(([, field]) => typeof field === 'string'));
    const source = sourceOf(entry, parentPath(path), context.dir, (reason) =>
      invalid(`lists ${name}, which ${reason}`),
    );
    return { name, source, path: entry.skillPath && parentPath(entry.skillPath), hash: entry.computedHash };
  });

  const fetched = await refetch(wanted, context);
  const diagnostics: Diagnostic[] = [];
  for (const { entry, staged } of fetched) {
    if (!entry.hash || entry.hash === (await foreignHash(staged.contents))) continue;
    const message = `${entry.name} no longer has the hash that ${path} gives; its present content is taken.`;
    diagnostics.push({ code: 'IMPORT_DRIFTED', severity: 'warning', message, remedy: 'Review it before use.' });
  }
  return { staged: fetched.map(({ staged }) => staged), diagnostics };
}
