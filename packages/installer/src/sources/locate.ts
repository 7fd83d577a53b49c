import { joinPath, limitExceeded, toBytes } from '@skillhelm/core/internal';
import type { InstallSource, SourceInput } from '../types.ts';
import type { Context } from './context.ts';
import {
  checkSource,
  describeSource,
  isAbsolutePath,
  parseSource,
  withoutSecrets,
  type ParsedSource,
} from './parse.ts';

export interface LocatedSource extends ParsedSource {
  /** For a source of type `bytes`. */
  bytes?: Uint8Array;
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

async function locateText(text: string, { files, cwd, dir }: Context): Promise<ParsedSource> {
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
  const parsed = parseSource(text);
  return parsed.source.type === 'path' ? { source: pathSource(parsed.source.path, cwd, dir) } : parsed;
}

/** What a caller's input stands for. A path that exists wins over `owner/repo`. */
export async function locate(input: SourceInput, context: Context): Promise<LocatedSource> {
  if (typeof input === 'string' || input instanceof URL) return locateText(String(input), context);

  const { archiveBytes } = context.limits;
  const size = input instanceof Blob ? input.size : input.byteLength;
  if (size > archiveBytes) throw limitExceeded('archiveBytes', archiveBytes, 'The archive');
  const content = input instanceof Blob ? await input.arrayBuffer() : input;
  return {
    source: checkSource({ type: 'bytes', name: input instanceof File ? input.name : undefined }),
    bytes: ArrayBuffer.isView(content) ? toBytes(content) : new Uint8Array(content),
  };
}

/** As the lock file keeps it: without a token that was part of the address. */
export const storedSource = (source: InstallSource): InstallSource =>
  source.type === 'git' ? { ...source, url: withoutSecrets(source.url) } : source;

/** As a person would recognise it. */
export const labelOf = (source: InstallSource, dir: string): string =>
  source.type === 'path' ? pathFrom(dir, source.path) : describeSource(source);

/** Whether two sources are one publisher's, whatever their refs or versions. Unnamed bytes are nobody's. */
export function sameSource(a: InstallSource, b: InstallSource, dir: string): boolean {
  function identify(source: InstallSource): string | undefined {
    if (source.type === 'git') return withoutSecrets(source.url).replace(/\/?(\.git)?\/?$/, '');
    if (source.type === 'npm') return source.package;
    if (source.type === 'bytes') return source.name;
    return labelOf(source, dir).replace(/\/$/, '');
  }
  return a.type === b.type && identify(a) !== undefined && identify(a) === identify(b);
}
