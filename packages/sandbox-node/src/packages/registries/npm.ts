import { isRecord } from '@skillhelm/core';
import type { RemoteFile } from '../file-cache.ts';
import { below } from '../settings/connection.ts';
import { readNpmSettings } from '../settings/npm.ts';
import { createUpstream, registryFailed } from '../upstream.ts';
import type { Registry } from './registry.ts';

const abbreviated = 'application/vnd.npm.install-v1+json';

/** npm reads this origin as "the registry that is set", and writes it into lock files, which then work anywhere. */
const portableOrigin = 'https://registry.npmjs.org';

function hashOf({ integrity, shasum }: Record<string, unknown>): RemoteFile['hash'] {
  const base64 = /\bsha512-([\w+/=]+)/.exec(String(integrity))?.[1];
  if (base64) return { algorithm: 'sha512', hex: Buffer.from(base64, 'base64').toString('hex') };
  return typeof shasum === 'string' && shasum ? { algorithm: 'sha1', hex: shasum.toLowerCase() } : undefined;
}

function parseDocument(text: string, registry: URL): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    throw registryFailed(registry, 'answered with something other than a package');
  }
}

export function openNpmRegistry(): Registry {
  const settings = readNpmSettings();
  const upstream = createUpstream(settings);
  return {
    upstream,
    async list(name, { accept, userAgent, origin }) {
      const registry = settings.registryOf(name);
      const wanted = accept.includes(abbreviated) ? `${abbreviated}, application/json;q=0.8` : 'application/json';
      const page = await upstream.page(below(registry, name.replace('/', '%2f')), wanted);
      if (!page) return undefined;

      const { _attachments, ...document } = parseDocument(page.text, registry);
      const files = new Map<string, RemoteFile>();
      for (const [version, manifest] of Object.entries(isRecord(document.versions) ? document.versions : {})) {
        if (!isRecord(manifest) || !isRecord(manifest.dist)) continue;
        const { tarball, attestations: _, ...dist } = manifest.dist;
        const file = `${name.split('/').at(-1)}-${version}.tgz`;
        // Some registries let a publisher choose this address, so it counts only on the registry's own server.
        const listed = URL.parse(String(tarball));
        const isOwn = listed && [registry.origin, page.url.origin].includes(listed.origin);
        files.set(file, { url: isOwn ? listed : below(registry, `${name}/-/${file}`), hash: hashOf(dist) });
        manifest.dist = {
          ...dist,
          tarball: `${userAgent.startsWith('npm/') ? portableOrigin : origin}/${name}/-/${file}`,
        };
        delete manifest._resolved;
      }
      return { page: { type: 'application/json', body: JSON.stringify(document) }, files };
    },
  };
}
