import { mediaTypeOf, type ToolSource } from '@skillhelm/core';
import { readBody } from '../broker.ts';
import { directFetch } from './network.ts';
import type { Settings } from './options.ts';
import { networkPermission } from './permissions.ts';

/** Fetches a person's attachment over the same checked connections as a script's requests. */
export function downloader(settings: Settings): NonNullable<ToolSource['download']> {
  return async (url, scope) => {
    const ended = new AbortController();
    const signal = AbortSignal.any([scope.signal, ended.signal]);
    const fetch = (settings.createFetch ?? directFetch)({
      authorize: (...target) => scope.isGranted(networkPermission(...target)),
    });
    try {
      const response = await fetch(url, { signal });
      if (!response.ok) throw new Error(`The server answered with the status ${response.status}.`);
      const content = await readBody(response, settings.limits.artifactBytes);
      const declared = response.headers.get('content-type')?.split(';')[0]?.trim().toLowerCase();
      return {
        content,
        mimeType: mediaTypeOf(content) || (declared?.endsWith('/octet-stream') ? undefined : declared),
      };
    } finally {
      ended.abort();
    }
  };
}
