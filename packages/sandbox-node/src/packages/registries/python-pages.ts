// The two forms of a project's page in Python's simple repository API: HTML (PEP 503) and JSON (PEP 691).
import { unescape } from 'node:querystring';
import { isRecord } from '@skillhelm/core';
import { parse, type DefaultTreeAdapterTypes as Html } from 'parse5';

export const jsonType = 'application/vnd.pypi.simple.v1+json';

/** A wheel or a source archive. */
export interface Distribution {
  filename: string;
  url: URL;
  hashes: Record<string, string>;
  requiresPython?: string;
  yanked: boolean | string;
  /** The hashes of `FILE.metadata`, if the index has that file (PEP 658). */
  metadata?: Record<string, string>;
  size?: number;
  uploadTime?: string;
}

const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined);

/** From `{sha256: HEX}` or `sha256=HEX`. */
function readHashes(value: unknown): Record<string, string> {
  const entries = isRecord(value) ? Object.entries(value) : [String(value).split('=')];
  const valid = entries.filter(([name, hex]) =>
    /^(md5|sha(1|224|256|384|512))=[\da-f]+$/i.test(`${name}=${String(hex)}`),
  );
  return Object.fromEntries(valid.map(([name, hex]) => [name, String(hex).toLowerCase()]));
}

function toDistribution(entry: Record<string, unknown>, base: URL): Distribution[] {
  const url = URL.parse(String(entry.url), base.href);
  // A page on the network must not name a file of this machine.
  if (!url || (url.protocol === 'file:' && base.protocol !== 'file:')) return [];
  const metadata = entry['core-metadata'] ?? entry['dist-info-metadata'];
  return [
    {
      filename: textOf(entry.filename) ?? unescape(url.pathname.split('/').at(-1) ?? ''),
      url,
      hashes: readHashes(entry.hashes ?? url.hash.slice(1)),
      requiresPython: textOf(entry['requires-python']),
      yanked: textOf(entry.yanked) ?? (entry.yanked === true || entry.yanked === ''),
      metadata: metadata && metadata !== 'false' ? readHashes(metadata) : undefined,
      size: typeof entry.size === 'number' ? entry.size : undefined,
      uploadTime: textOf(entry['upload-time']),
    },
  ];
}

function* elements(node: Html.ParentNode): Iterable<Html.Element> {
  for (const child of node.childNodes.filter((other) => 'tagName' in other)) {
    yield child;
    yield* elements(child);
  }
}

export function parsePage(text: string, url: URL): Distribution[] {
  if (text.trimStart().startsWith('{')) {
    const { files } = JSON.parse(text) as { files: unknown[] };
    return files.filter(isRecord).flatMap((entry) => toDistribution(entry, url));
  }
  let base = url;
  return [...elements(parse(text))].flatMap(({ tagName, attrs }) => {
    const { href, ...data } = Object.fromEntries(attrs.map(({ name, value }) => [name.replace(/^data-/, ''), value]));
    if (tagName === 'base' && href?.startsWith('http')) base = new URL(href);
    return tagName === 'a' && href ? toDistribution({ ...data, url: href }, base) : [];
  });
}

/** Where PyPI has the file. The guest's uv puts that into a lock file, in place of the gateway's address. */
function publicUrl(name: string, { url, filename }: Distribution): string {
  // Most mirrors keep PyPI's folders. PyPI redirects the older form, by Python version and name, to them.
  const folders = /\/([\da-f]{2}\/[\da-f]{2}\/[\da-f]{60})\/[^/]+$/.exec(url.pathname)?.[1];
  const pythonTag = filename.endsWith('.whl') ? filename.split('-').at(-3) : 'source';
  return `https://files.pythonhosted.org/packages/${folders ?? `${pythonTag}/${name[0]}/${name}`}/${filename}`;
}

/** A package's JSON index page. Each URL is relative, and so leads back to the gateway. */
export function jsonPage(name: string, distributions: Distribution[]): string {
  const files = distributions.map((file) => ({
    filename: file.filename,
    url: encodeURIComponent(file.filename),
    hashes: file.hashes,
    'requires-python': file.requiresPython,
    yanked: file.yanked,
    'core-metadata': file.metadata && (Object.keys(file.metadata).length === 0 || file.metadata),
    size: file.size,
    'upload-time': file.uploadTime,
    '_public-url': publicUrl(name, file),
  }));
  return JSON.stringify({ meta: { 'api-version': '1.0' }, name, files });
}

const escapeHtml = (text: string): string => text.replaceAll(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function htmlPage(distributions: Distribution[]): string {
  const links = distributions.map(({ filename, hashes, requiresPython, yanked }) => {
    const hash = hashes.sha256 ? `#sha256=${hashes.sha256}` : '';
    const python = requiresPython ? ` data-requires-python="${escapeHtml(requiresPython)}"` : '';
    const withdrawn = yanked ? ` data-yanked="${yanked === true ? '' : escapeHtml(yanked)}"` : '';
    return `<a href="${encodeURIComponent(filename)}${hash}"${python}${withdrawn}>${escapeHtml(filename)}</a><br>\n`;
  });
  return `<!DOCTYPE html>\n<html><body>\n${links.join('')}</body></html>\n`;
}
