import { isRecord, isSkillhelmError, sha256, SkillhelmError } from '@skillhelm/core';
import { readBody } from '../broker.ts';
import { normalizeName, parseFilename } from './platform.ts';
import type { WheelSource } from './source.ts';

/** Downloads a file, and must refuse one that does not have this hash. */
export type Download = (url: URL, sha256?: string) => Promise<Uint8Array>;

const largestFile = 256 * 2 ** 20;
const longestMilliseconds = 600_000;

/** An address may hold a token, so a message names only the host. */
function failed(url: URL, reason: string, cause?: unknown): SkillhelmError {
  return new SkillhelmError('REGISTRY_FAILED', `The package registry ${url.host} ${reason}.`, {
    remedy: "The user can check its address. For a page, it must allow CORS, and the app's connect-src must allow it.",
    cause,
  });
}

async function get(url: URL, accept = '*/*'): Promise<{ url: string; bytes: Uint8Array } | undefined> {
  if (!/^https?:$/.test(url.protocol)) throw failed(url, 'named an address that is not HTTP');
  try {
    const response = await fetch(url, { headers: { accept }, signal: AbortSignal.timeout(longestMilliseconds) });
    if (response.status === 404) return undefined;
    if (!response.ok) throw failed(url, `answered with status ${response.status}`);
    return { url: response.url, bytes: await readBody(response, largestFile) };
  } catch (cause) {
    if (!isSkillhelmError(cause)) throw failed(url, 'could not be read', cause);
    throw cause.code === 'REGISTRY_FAILED' ? cause : failed(url, 'sent a file of over 256 MiB');
  }
}

export const fetchChecked: Download = async (url, hash) => {
  const file = url.pathname.split('/').at(-1);
  const { bytes } = (await get(url)) ?? {};
  if (!bytes) throw failed(url, `has no ${file}`);
  if (hash && (await sha256(bytes)) !== `sha256:${hash}`) throw failed(url, `sent a ${file} that fails its hash`);
  return bytes;
};

const below = (folder: string | URL, name: string): URL => new URL(name, String(folder).replace(/\/?$/, '/'));
const entities: Record<string, string> = { amp: '&', apos: "'", gt: '>', lt: '<', quot: '"' };

/** A page of PEP 503 in the form of PEP 691. A Worker has no HTML parser, and these pages are only lists of links. */
function linksOf(html: string): Record<string, unknown>[] {
  const decode = (text: string): string =>
    text.replaceAll(/&(?:#(\d{1,5}|x[\da-f]{1,4})|(\w+));/gi, (all, code?: string, name?: string) =>
      code ? String.fromCharCode(Number(`0${code}`)) : (entities[name!] ?? all),
    );
  return Array.from(html.matchAll(/<a\s((?:"[^"]*"|'[^']*'|[^"'>])*)>/gi), ([, text = '']) => {
    const found = text.matchAll(/(?:data-)?([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g);
    const link = Object.fromEntries(Array.from(found, ([, name, ...value]) => [name!, decode(value.join(''))]));
    const [, file = '', hash] = /([^/?#]*)(?:\?[^#]*)?(?:#sha256=(\w+)|#.*)?$/.exec(link.href ?? '') ?? [];
    const filename = file.replaceAll(/%2[1b]/gi, decodeURIComponent);
    return { ...link, filename, url: link.href, hashes: { sha256: hash }, yanked: 'yanked' in link };
  });
}

function filesOf(text: string, url: URL): Record<string, unknown>[] {
  if (!text.trimStart().startsWith('{')) return linksOf(text);
  try {
    return (JSON.parse(text) as { files: unknown[] }).files.filter(isRecord);
  } catch (cause) {
    throw failed(url, 'answered with something other than a package', cause);
  }
}

const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined);

/** A registry with Python's simple repository API. */
export function indexSource(index: string | URL, download: Download): WheelSource {
  return async (name) => {
    const url = below(index, `${name}/`);
    const page = await get(url, 'application/vnd.pypi.simple.v1+json, text/html;q=0.1');
    return (page ? filesOf(new TextDecoder().decode(page.bytes), url) : []).flatMap((file) => {
      const filename = String(file.filename);
      if (!filename.endsWith('.whl') || parseFilename(filename)?.name !== name) return [];
      const hash = isRecord(file.hashes) ? textOf(file.hashes.sha256)?.toLowerCase() : undefined;
      const read = (): Promise<Uint8Array> => download(new URL(String(file.url), page!.url), hash);
      return { filename, sha256: hash, requiresPython: textOf(file['requires-python']), yanked: !!file.yanked, read };
    });
  };
}

interface Lock {
  packages: Record<string, { file_name: string; sha256: string; depends: string[] }>;
}

/** Pyodide's own builds. The lock file is that of the installed `pyodide` package, so the address need not be trusted. */
export function pyodideSource(folder: string | URL, readLock: () => Promise<string>, download: Download): WheelSource {
  return async (name) => {
    const { packages } = JSON.parse(await readLock()) as Lock;
    if (!Object.hasOwn(packages, name)) return [];
    const { file_name: filename, sha256: hash, depends } = packages[name]!;
    const read = (): Promise<Uint8Array> => download(below(folder, filename), hash);
    return parseFilename(filename) ? [{ filename, sha256: hash, depends: depends.map(normalizeName), read }] : [];
  };
}
