import { isSkillhelmError, limitExceeded, SkillhelmError } from '@skillhelm/core';
import type { Content } from '../spool.ts';
import type { Context } from './context.ts';
import { withoutSecrets } from './credentials.ts';

export interface Download {
  content: Content;
  /** After redirects, and without secrets. */
  url: string;
}

function downloadFailed(url: string, reason: string, cause?: unknown): SkillhelmError {
  return new SkillhelmError('DOWNLOAD_FAILED', `${url} could not be downloaded: ${reason}.`, {
    remedy: 'Check the address and the connection, then try again. In a browser, the server must allow CORS.',
    cause,
  });
}

export async function download(
  address: string,
  { fetch, limits, spool, progress, signal }: Context,
): Promise<Download> {
  const url = withoutSecrets(address);
  const stop = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function expectData(): void {
    clearTimeout(timer);
    if (!Number.isFinite(limits.downloadIdleSeconds)) return;
    timer = setTimeout(() => {
      stop.abort(limitExceeded('downloadIdleSeconds', limits.downloadIdleSeconds, `The silence of ${url}`));
    }, limits.downloadIdleSeconds * 1000);
  }

  const writer = spool();
  let done = 0;
  try {
    expectData();
    // An update must see what the server has now, not what a browser has kept.
    const response = await fetch(address, {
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
      writer.push(chunk);
      progress({ stage: 'fetch', subject: url, done, total });
    }
    return { content: await writer.finish(), url: withoutSecrets(response.url || url) };
  } catch (error) {
    signal?.throwIfAborted();
    stop.signal.throwIfAborted();
    if (isSkillhelmError(error)) throw error;
    const { message, cause } = error as Error;
    const reason = cause instanceof Error && cause.message ? cause.message : message;
    throw downloadFailed(url, done > 0 ? `it was cut off after ${done} bytes` : withoutSecrets(reason), error);
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}
