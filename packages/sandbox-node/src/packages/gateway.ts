import { open } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { isSkillhelmError, SkillhelmError, toErrorInfo, type ErrorInfo } from '@skillhelm/core';
import { createFileCache, type RemoteFile } from './file-cache.ts';
import type { Client, Listing, Registry } from './registries/registry.ts';
import { parseRoute, type PackageRequest } from './routes.ts';

export interface GatewayAccess {
  /** Asked before each request for a package or a file, cached or not. It may wait for a person. */
  authorize(): Promise<boolean>;
  /** Hears why a request failed, which pip and npm seldom pass on. A package that does not exist is no failure. */
  onFailure?(error: ErrorInfo): void;
}

/** The read side of the Python and npm registries, in front of those that the user's own tools are set to use. */
export interface Gateway {
  serve(request: IncomingMessage, response: ServerResponse, access: GatewayAccess): void;
  close(): Promise<void>;
}

const mostListings = 256;
/** Signed addresses expire. */
const listingMilliseconds = 300_000;

// No 5xx: the gateway has retried already, and npm would go on for over a minute.
const statuses: Record<string, number> = { PACKAGES_DENIED: 403, REGISTRY_READ_ONLY: 405, REGISTRY_FAILED: 424 };

const openers = {
  python: async () => (await import('./registries/python.ts')).openPythonRegistry(),
  npm: async () => (await import('./registries/npm.ts')).openNpmRegistry(),
};

function readClient({ headers }: IncomingMessage): Client {
  const origin = URL.parse(`http://${headers.host ?? ''}`)?.origin ?? '';
  return { accept: headers.accept ?? '', userAgent: headers['user-agent'] ?? '', origin };
}

function send(response: ServerResponse, status: number, { type, body }: Listing['page']): void {
  response.writeHead(status, { 'content-type': type, 'content-length': Buffer.byteLength(body) }).end(body);
}

function sendError(response: ServerResponse, status: number, error: string): void {
  send(response, status, { type: 'application/json', body: JSON.stringify({ error }) });
}

async function sendFile(response: ServerResponse, path: string): Promise<void> {
  const file = await open(path);
  try {
    response.writeHead(200, {
      'content-type': 'application/octet-stream',
      'content-length': (await file.stat()).size,
      'cache-control': 'max-age=86400',
    });
    if (response.req.method === 'HEAD') response.end();
    else await pipeline(file.createReadStream(), response);
  } finally {
    await file.close();
  }
}

/** The message of any other error may quote a setting, and with it a credential. */
function describeFailure(error: unknown): ErrorInfo {
  if (isSkillhelmError(error)) return toErrorInfo(error);
  const { code = 'unexpected' } = error as { code?: string };
  const remedy = "The user can check pip's and npm's settings, and that Skillhelm's cache folder can be written.";
  return { code: 'REGISTRY_FAILED', message: `The package gateway failed (${code}).`, remedy };
}

export function createGateway({ cacheFolder }: { cacheFolder: string }): Gateway {
  const cache = createFileCache(join(cacheFolder, 'packages'));
  const registries = new Map<string, Promise<Registry>>();
  const listings = new Map<string, { files: Listing['files']; time: number }>();
  let closed = false;

  function registryOf({ registry }: PackageRequest): Promise<Registry> {
    const opening = registries.get(registry) ?? openers[registry]();
    registries.set(registry, opening);
    // The user may correct a setting meanwhile.
    opening.catch(() => registries.delete(registry));
    return opening;
  }

  async function list(wanted: PackageRequest, client: Client): Promise<Listing | undefined> {
    const listing = await (await registryOf(wanted)).list(wanted.name, client);
    const key = `${wanted.registry} ${wanted.name}`;
    listings.delete(key);
    if (listing) listings.set(key, { files: listing.files, time: Date.now() });
    if (listings.size > mostListings) listings.delete(listings.keys().next().value as string);
    return listing;
  }

  async function findFile(wanted: PackageRequest, file: string): Promise<RemoteFile | undefined> {
    const known = listings.get(`${wanted.registry} ${wanted.name}`);
    const recent = known && known.time > Date.now() - listingMilliseconds ? known.files.get(file) : undefined;
    const briefly = { accept: 'application/vnd.npm.install-v1+json', userAgent: '', origin: '' };
    return recent ?? (await list(wanted, briefly))?.files.get(file);
  }

  async function answer(request: IncomingMessage, response: ServerResponse, access: GatewayAccess): Promise<void> {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      throw new SkillhelmError(
        'REGISTRY_READ_ONLY',
        'The sandbox can download packages, and send nothing to a registry.',
        {
          remedy: 'Leave publishing, logging in and audits to the user, outside the sandbox.',
        },
      );
    }
    const wanted = parseRoute(request.url ?? '');
    if (!wanted) return sendError(response, 404, 'The package gateway serves only packages and their files.');
    if (!(await access.authorize()) || closed) {
      throw new SkillhelmError('PACKAGES_DENIED', 'Downloading packages is not allowed.', {
        remedy: 'Work with what is installed. The user can allow downloads with --allow-packages.',
      });
    }

    if (wanted.file === undefined) {
      const listing = await list(wanted, readClient(request));
      return listing ? send(response, 200, listing.page) : sendError(response, 404, 'There is no such package.');
    }
    const file = await findFile(wanted, wanted.file);
    const { upstream } = await registryOf(wanted);
    const path =
      file &&
      (file.url.protocol === 'file:' && wanted.registry === 'python'
        ? fileURLToPath(file.url)
        : await cache(file, upstream));
    return path ? sendFile(response, path) : sendError(response, 404, 'The package has no such file.');
  }

  return {
    serve(request, response, access) {
      request.resume();
      answer(request, response, access).catch((error: unknown) => {
        if (response.headersSent) return void response.destroy();
        const failure = describeFailure(error);
        access.onFailure?.(failure);
        sendError(response, statuses[failure.code] ?? 403, `${failure.message} ${failure.remedy}`);
      });
    },
    async close() {
      closed = true;
      await Promise.allSettled([...registries.values()].map(async (opening) => (await opening).upstream.close()));
    },
  };
}
