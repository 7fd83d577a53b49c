import { SkillhelmError } from '@skillhelm/core';
import { memoize } from './memoize.ts';

export interface LoadProgress {
  /** The file that is loading, such as `pyodide.asm.wasm`. */
  file: string;
  loadedBytes: number;
  /** Absent until the end where the server compresses the file or gives no length. */
  totalBytes?: number;
}

export interface AssetOptions {
  /** Where the app serves this package's files. The default is `/skillhelm/`. */
  assets?: string | URL;
  onProgress?(this: void, progress: LoadProgress): void;
}

export function assetUrl(file: string, { assets = '/skillhelm/' }: AssetOptions): URL {
  return new URL(`${String(assets).replace(/\/$/, '')}/${file}`, location.href);
}

function assetMissing(url: URL, reason: string, cause?: unknown): SkillhelmError {
  return new SkillhelmError('ASSET_MISSING', `${url.href} could not be loaded: ${reason}.`, {
    remedy:
      "Serve the sandbox's files with sandboxAssetsPlugin() or copySandboxAssets(). Python also needs: npm install pyodide",
    cause,
  });
}

async function download(file: string, options: AssetOptions): Promise<Blob> {
  const url = assetUrl(file, options);
  try {
    const { ok, status, headers, body } = await fetch(url);
    if (!ok) throw new Error(`the server answered ${status}`);
    // An app with client-side routes answers any path with its own page.
    if (headers.get('content-type')?.includes('html')) throw new Error('the server answered with a web page');
    const totalBytes = headers.has('content-encoding') ? undefined : Number(headers.get('content-length')) || undefined;
    let loadedBytes = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        loadedBytes += chunk.length;
        options.onProgress?.({ file, loadedBytes, totalBytes });
        controller.enqueue(chunk);
      },
    });
    const blob = await new Response(body?.pipeThrough(counter)).blob();
    if (loadedBytes !== totalBytes) options.onProgress?.({ file, loadedBytes, totalBytes: loadedBytes });
    return blob;
  } catch (cause) {
    throw assetMissing(url, (cause as Error).message, cause);
  }
}

export function createAssetLoader(options: AssetOptions): (file: string) => Promise<Blob> {
  return memoize((file) => download(file, options));
}
