import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { namesIn } from '../../interpreters.ts';
import type { RemoteFile } from '../file-cache.ts';
import { normalizePythonName } from '../routes.ts';
import { below } from '../settings/connection.ts';
import { readPythonSettings } from '../settings/python.ts';
import { createUpstream, registryFailed } from '../upstream.ts';
import { htmlPage, jsonPage, jsonType, parsePage, type Distribution } from './python-pages.ts';
import type { Registry } from './registry.ts';

function belongsTo(name: string, { filename }: Distribution): boolean {
  if (!/^[\w.+!-]+\.(whl|zip|tgz|tar(\.\w+)?)$/.test(filename)) return false;
  const normalized = normalizePythonName(filename);
  return normalized.startsWith(`${name}-`) && /^v?\d/.test(normalized.slice(name.length + 1));
}

async function readFolder(url: URL): Promise<Distribution[]> {
  const folder = fileURLToPath(url);
  const page = folder.endsWith('.html') ? folder : join(folder, 'index.html');
  const text = await readFile(page, 'utf8').catch(() => undefined);
  if (text !== undefined) return parsePage(text, pathToFileURL(page));
  return namesIn(folder).map((filename) => ({
    filename,
    url: pathToFileURL(join(folder, filename)),
    hashes: {},
    yanked: false,
  }));
}

function remoteFiles({ filename, url, hashes, metadata }: Distribution): [string, RemoteFile][] {
  const hashOf = ({ sha256 }: Record<string, string>): RemoteFile['hash'] =>
    sha256 ? { algorithm: 'sha256', hex: sha256 } : undefined;
  const file: [string, RemoteFile] = [filename, { url, hash: hashOf(hashes) }];
  if (!metadata) return [file];
  const beside = Object.assign(new URL(url), { pathname: `${url.pathname}.metadata` });
  return [file, [`${filename}.metadata`, { url: beside, hash: hashOf(metadata) }]];
}

/** All of the user's indexes, as one. */
export function openPythonRegistry(): Registry {
  const settings = readPythonSettings();
  const upstream = createUpstream(settings);

  async function readPage(url: URL): Promise<Distribution[]> {
    if (url.protocol === 'file:') return readFolder(url);
    const page = await upstream.page(url, `${jsonType}, text/html;q=0.1`);
    try {
      return page ? parsePage(page.text, page.url) : [];
    } catch {
      throw registryFailed(url, 'answered with something other than a package');
    }
  }

  async function fromIndexes(name: string): Promise<Distribution[]> {
    const pages = settings.indexes.map((index) => below(index, `${name}/`));
    if (settings.firstIndexOnly) {
      for (const page of pages) {
        const found = await readPage(page);
        if (found.length > 0) return found;
      }
      return [];
    }
    // As in pip, one index may fail if another has the package. Some answer 403 for what they lack.
    const answers = await Promise.allSettled(pages.map(readPage));
    const found = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
    const failure = answers.find((answer) => answer.status === 'rejected');
    if (failure && found.length === 0) throw failure.reason;
    return found;
  }

  return {
    upstream,
    async list(name, { accept }) {
      const linked = (await Promise.all(settings.findLinks.map((url) => readPage(url).catch(() => []))))
        .flat()
        .filter((file) => belongsTo(name, file));
      const indexed = await fromIndexes(name).catch((error: unknown) => {
        if (linked.length === 0) throw error;
        return [];
      });
      const all = [...linked, ...indexed.filter((file) => belongsTo(name, file))];
      const distributions = [...Map.groupBy(all, ({ filename }) => filename).values()].flatMap(
        ([first]) => first ?? [],
      );
      if (distributions.length === 0) return undefined;
      const page = accept.includes(jsonType)
        ? { type: jsonType, body: jsonPage(name, distributions) }
        : { type: 'text/html; charset=utf-8', body: htmlPage(distributions) };
      return { page, files: new Map(distributions.flatMap(remoteFiles)) };
    },
  };
}
