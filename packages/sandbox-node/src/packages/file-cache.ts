import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { registryFailed, type Upstream } from './upstream.ts';

/** A file that a registry lists. */
export interface RemoteFile {
  url: URL;
  hash?: { algorithm: string; hex: string };
}

/** Gives the path of a file's copy, or nothing if the registry lacks the file. */
export type FileCache = (file: RemoteFile, upstream: Upstream) => Promise<string | undefined>;

const mostBytes = 4 * 2 ** 30;
const bytesBetweenPrunes = 2 ** 28;
/** A file that was used this lately may be about to be sent. */
const graceMilliseconds = 60_000;
/** Without a hash, nothing shows that a file was replaced. */
const unhashedMilliseconds = 600_000;

/** Removes what was used longest ago. */
async function prune(folder: string): Promise<void> {
  const paths = (await readdir(folder)).map((name) => join(folder, name));
  const found = await Promise.all(paths.map(async (path) => ({ path, stats: await stat(path).catch(() => {}) })));
  const files = found.flatMap(({ path, stats }) => (stats ? [{ path, size: stats.size, used: stats.mtimeMs }] : []));
  let total = 0;
  for (const { path, size, used } of files.sort((a, b) => b.used - a.used)) {
    total += size;
    if (total > mostBytes && used < Date.now() - graceMilliseconds) await rm(path, { force: true });
  }
}

export function createFileCache(folder: string): FileCache {
  const downloads = new Map<string, Promise<string | undefined>>();
  let sincePrune = bytesBetweenPrunes;

  async function store(body: Readable, { url, hash }: RemoteFile, path: string): Promise<string> {
    const draft = join(folder, `draft-${randomUUID()}`);
    const digest = createHash(hash?.algorithm ?? 'sha256');
    async function* measure(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
      for await (const chunk of chunks) {
        digest.update(chunk);
        sincePrune += chunk.length;
        yield chunk;
      }
    }
    try {
      await pipeline(body, measure, createWriteStream(draft));
      if (hash && digest.digest('hex') !== hash.hex) throw registryFailed(url, 'sent a file that fails its own hash');
      await rename(draft, path);
      return path;
    } finally {
      await rm(draft, { force: true });
    }
  }

  async function obtain(file: RemoteFile, upstream: Upstream, path: string): Promise<string | undefined> {
    const cached = await stat(path).catch(() => undefined);
    if (cached && file.hash) return utimes(path, new Date(), new Date()).then(() => path);
    if (cached && cached.mtimeMs > Date.now() - unhashedMilliseconds) return path;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    if (sincePrune >= bytesBetweenPrunes) {
      sincePrune = 0;
      await prune(folder);
    }
    return upstream.file(file.url, (body) => store(body, file, path));
  }

  return (file, upstream) => {
    // The query of a signed address differs each time.
    const key = JSON.stringify([file.url.origin, file.url.pathname, file.hash ?? file.url.search]);
    const path = join(folder, createHash('sha256').update(key).digest('hex'));
    const download = downloads.get(path) ?? obtain(file, upstream, path).finally(() => downloads.delete(path));
    downloads.set(path, download);
    return download;
  };
}
