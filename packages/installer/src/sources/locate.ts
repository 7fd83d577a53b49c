import { joinPath, limitExceeded } from '@skillhelm/core';
import { spoolChunks, type Content } from '../spool.ts';
import type { InstallSource, SourceInput } from '../types.ts';
import type { Context } from './context.ts';
import { addressKey } from './credentials.ts';
import { checkSource, describeSource, isAbsolutePath, parseSource, type ParsedSource } from './parse.ts';

export interface LocatedSource extends ParsedSource {
  /** For a source of type `bytes`. */
  content?: Content;
}

export const pathFrom = (folder: string, path: string): string =>
  isAbsolutePath(path) ? joinPath(path.replaceAll('\\', '/')) : joinPath(folder, path.replaceAll('\\', '/'));

function relativePath(from: string, to: string): string {
  const [source, target] = [from.split('/').filter(Boolean), to.split('/').filter(Boolean)];
  let shared = 0;
  while (shared < source.length && source[shared] === target[shared]) shared++;
  return joinPath(...source.slice(shared).map(() => '..'), ...target.slice(shared));
}

/** A relative path is recorded from the lock file's folder, so that it still holds in another clone. */
export function pathSource(path: string, base: string, dir: string): InstallSource {
  const absolute = pathFrom(base, path);
  return { type: 'path', path: isAbsolutePath(path) ? absolute : relativePath(dir, absolute) };
}

async function locateText(text: string, context: Context): Promise<ParsedSource> {
  const { files, cwd, dir } = context;
  const [local = '', fragment] = text.split(/(?=#)/, 2);
  const exists = async (path: string): Promise<boolean> =>
    path !== '' && !path.startsWith('-') && (await files.stat(pathFrom(cwd, path))) !== undefined;
  const asRepository = (): ParsedSource => {
    const url = encodeURI(pathFrom(cwd, local).replace(/^\/?/, '/')).replaceAll('?', '%3F');
    return parseSource(`git+file://${url}${fragment ?? ''}`);
  };

  if (await exists(text)) {
    const isBare = /\.git\/?$/.test(text) && (await exists(`${text}/HEAD`));
    return isBare ? asRepository() : { source: pathSource(text, cwd, dir) };
  }
  if (fragment && (await exists(local))) return asRepository();
  const [, path = '', skill] = /^(.+)@([^@:/\\]+)$/.exec(text) ?? [];
  if (await exists(path)) return { ...(await locateText(path, context)), skill };
  const parsed = parseSource(text);
  return parsed.source.type === 'path' ? { source: pathSource(parsed.source.path, cwd, dir) } : parsed;
}

/** Where a text can be read in several ways, the repository's refs decide. */
async function settleRef({ alternatives, ...usual }: ParsedSource, context: Context): Promise<ParsedSource> {
  if (!alternatives || usual.source.type !== 'git') return usual;
  const refs = await context.host.gitRefs?.(usual.source, context);
  return alternatives.find(({ source }) => source.type === 'git' && refs?.has(source.ref ?? '')) ?? usual;
}

/** Resolves a caller's input to a source. A path that exists wins over `owner/repo`. */
export async function locate(input: SourceInput, context: Context): Promise<LocatedSource> {
  if (typeof input === 'string' || input instanceof URL)
    return settleRef(await locateText(String(input), context), context);

  const { archiveBytes } = context.limits;
  const size = input instanceof Blob ? input.size : input.byteLength;
  if (size > archiveBytes) throw limitExceeded('archiveBytes', archiveBytes, 'The archive');
  const chunks = input instanceof Blob ? input.stream() : [ArrayBuffer.isView(input) ? input : new Uint8Array(input)];
  return {
    source: checkSource({ type: 'bytes', name: input instanceof File ? input.name : undefined }),
    content: await spoolChunks(context.spool(), chunks),
  };
}

/** A source's label for people. */
export const labelOf = (source: InstallSource, dir: string): string =>
  source.type === 'path' ? pathFrom(dir, source.path) : describeSource(source);

/** Whether two sources have the same publisher, whatever their refs or versions. Unnamed bytes match nothing. */
export function sameSource(a: InstallSource, b: InstallSource, dir: string): boolean {
  function identify(source: InstallSource): string | undefined {
    if (source.type === 'git') return addressKey(source.url);
    if (source.type === 'npm') return source.package;
    if (source.type === 'bytes') return source.name;
    return labelOf(source, dir).replace(/\/$/, '');
  }
  return a.type === b.type && identify(a) !== undefined && identify(a) === identify(b);
}
