import { isSkillhelmError, SkillhelmError } from '@skillhelm/core';
import { limitExceeded } from '@skillhelm/core/internal';
import { concatBytes } from '../archives/budget.ts';
import type { Context } from './context.ts';

export interface Download {
  bytes: Uint8Array;
  /** After redirects. */
  url: string;
}

function downloadFailed(url: string, reason: string, cause?: unknown): SkillhelmError {
  return new SkillhelmError('DOWNLOAD_FAILED', `${url} could not be downloaded: ${reason}.`, {
    remedy: 'Check the address and the connection, then try again. In a browser, the server must allow CORS.',
    cause,
  });
}

export async function download(url: string, { fetch, limits, progress, signal }: Context): Promise<Download> {
  const stop = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function expectData(): void {
    clearTimeout(timer);
    if (!Number.isFinite(limits.downloadIdleSeconds)) return;
    timer = setTimeout(() => {
      stop.abort(limitExceeded('downloadIdleSeconds', limits.downloadIdleSeconds, `The silence of ${url}`));
    }, limits.downloadIdleSeconds * 1000);
  }

  const chunks: Uint8Array[] = [];
  let done = 0;
  try {
    expectData();
    // An update must see what the server has now, not what a browser has kept.
    const response = await fetch(url, {
      cache: 'no-cache',
      signal: signal ? AbortSignal.any([signal, stop.signal]) : stop.signal,
    });
    if (!response.ok) throw downloadFailed(url, `the server answered ${response.status}`);
    const total = Number(response.headers.get('content-length')) || undefined;
    for await (const chunk of response.body ?? []) {
      expectData();
      done += chunk.length;
      if (Math.max(done, total ?? 0) > limits.archiveBytes)
        throw limitExceeded('archiveBytes', limits.archiveBytes, url);
      chunks.push(chunk);
      progress({ stage: 'fetch', subject: url, done, total });
    }
    return { bytes: concatBytes(chunks), url: response.url || url };
  } catch (error) {
    signal?.throwIfAborted();
    stop.signal.throwIfAborted();
    if (isSkillhelmError(error)) throw error;
    const { message, cause } = error as Error;
    const reason = cause instanceof Error && cause.message ? cause.message : message;
    throw downloadFailed(url, done > 0 ? `it was cut off after ${done} bytes` : reason, error);
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}
