// Where the portable engine's pip gets packages: the registries and the cache that the package gateway uses.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { SkillhelmError } from '@skillhelm/core';
import type { WheelSource, WheelSources } from '@skillhelm/sandbox-core/engines';
import { parseFilename, pyodideSource } from '@skillhelm/sandbox-core/internal/wheels';
import { createFileCache, type RemoteFile } from '../packages/file-cache.ts';
import { jsonType, parsePage } from '../packages/registries/python-pages.ts';
import { openPythonRegistry } from '../packages/registries/python.ts';
import { registryFailed } from '../packages/upstream.ts';
import { sandboxCoreFolder } from './packages.ts';

export interface OpenWheelSources {
  sources: WheelSources;
  close(): Promise<void>;
}

function readLock(): Promise<string> {
  return readFile(createRequire(join(sandboxCoreFolder, 'package.json')).resolve('pyodide/pyodide-lock.json'), 'utf8');
}

export function openWheelSources(cacheFolder: string): OpenWheelSources {
  const { SKILLHELM_PYODIDE_URL: address } = process.env;
  if (address && !/^https?:$/.test(URL.parse(address)?.protocol ?? '')) {
    throw new SkillhelmError('INVALID_OPTION', 'SKILLHELM_PYODIDE_URL is not an HTTP address.', {
      remedy: "Set it to the folder of Pyodide's distribution, or unset it.",
    });
  }
  const index = openPythonRegistry();
  const cache = createFileCache(join(cacheFolder, 'packages', 'packages'));

  async function read(file: RemoteFile): Promise<Uint8Array> {
    const path = file.url.protocol === 'file:' ? file.url : await cache(file, index.upstream);
    if (!path) throw registryFailed(file.url, `has no ${file.url.pathname.split('/').at(-1)}`);
    return readFile(path);
  }

  const registry: WheelSource = async (name) => {
    const listing = await index.list(name, { accept: jsonType, userAgent: '', origin: '' });
    const all = listing ? parsePage(listing.page.body, new URL('http://gateway/')) : [];
    return all
      .filter(({ filename }) => filename.endsWith('.whl') && parseFilename(filename))
      .map(({ filename, hashes: { sha256 }, requiresPython, yanked }) => ({
        filename,
        sha256,
        requiresPython,
        yanked: yanked !== false,
        read: () => read(listing!.files.get(filename)!),
      }));
  };

  const pyodide = address
    ? pyodideSource(address, readLock, (url, hex = '') => read({ url, hash: { algorithm: 'sha256', hex } }))
    : undefined;
  return { sources: { pyodide, registry }, close: () => index.upstream.close() };
}
