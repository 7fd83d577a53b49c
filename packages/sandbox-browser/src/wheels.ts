// The page downloads a guest's Python packages, and keeps them for later runs.
import { sha256 } from '@skillhelm/core';
import type { ListedWheel, WheelSource, WheelSources } from '@skillhelm/sandbox-core/engines';
import { fetchChecked, indexSource, pyodideSource, type Download } from '@skillhelm/sandbox-core/internal/wheels';
import { assetUrl, createAssetLoader } from './assets.ts';
import { bundleList, defaultIndex, pyodideLock } from './messages.ts';
import type { BrowserSandboxOptions } from './sandbox.ts';

const cacheName = 'skillhelm-wheels';
const mostCached = 200;

/** The cache only saves time, so it may be missing or full. */
async function readCache(key: string, hash: string): Promise<Uint8Array | undefined> {
  const response = await (await caches.open(cacheName)).match(key);
  const bytes = response && new Uint8Array(await response.arrayBuffer());
  return bytes && (await sha256(bytes)) === `sha256:${hash}` ? bytes : undefined;
}

async function writeCache(key: string, bytes: Uint8Array): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const oldest of (await cache.keys()).slice(0, 1 - mostCached)) await cache.delete(oldest);
  await cache.put(key, new Response(bytes as Uint8Array<ArrayBuffer>));
}

export function openWheelSources(options: BrowserSandboxOptions): WheelSources {
  const { onProgress, packages: { index = defaultIndex, pyodide } = {} } = options;
  const loadAsset = createAssetLoader(options);
  const readAsset = async (name: string): Promise<string> => (await loadAsset(name)).text();

  const download: Download = async (url, hash) => {
    const key = `/${cacheName}/${hash}`;
    const cached = hash && (await readCache(key, hash).catch(() => undefined));
    if (cached) return cached;
    const file = url.pathname.split('/').at(-1)!;
    onProgress?.({ file, loadedBytes: 0 });
    const bytes = await fetchChecked(url, hash);
    onProgress?.({ file, loadedBytes: bytes.length, totalBytes: bytes.length });
    if (hash) await writeCache(key, bytes).catch(() => {});
    return bytes;
  };

  const bundled: WheelSource = async (name) => {
    const all = JSON.parse(await readAsset(bundleList)) as Record<string, ListedWheel[]>;
    return (Object.hasOwn(all, name) ? all[name]! : []).map((wheel) => ({
      ...wheel,
      read: () => download(assetUrl(wheel.filename, options), wheel.sha256),
    }));
  };

  return {
    bundled,
    pyodide: pyodide
      ? pyodideSource(new URL(pyodide, location.href), () => readAsset(pyodideLock), download)
      : undefined,
    registry: index === false ? undefined : indexSource(new URL(index, location.href), download),
  };
}
