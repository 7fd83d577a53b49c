import { isSkillhelmError, SkillhelmError } from '@skillhelm/core';
// For the bare name Bun gives a stand-in that ignores the dispatcher.
import { Agent, buildConnector, fetch as undiciFetch, type RequestInit } from 'undici/index.js';
import type { Dial } from './gate.ts';

const startTls = buildConnector({});

function explain(error: unknown, url: string): unknown {
  if (!(error instanceof TypeError)) return error;
  if (isSkillhelmError(error.cause)) return error.cause;
  const reason = (error.cause instanceof Error && error.cause.message) || error.message;
  return new SkillhelmError('NETWORK_FAILED', `The request to ${URL.parse(url)?.host} failed: ${reason}.`, {
    remedy: 'Check the address, and that the server is up.',
    cause: error,
  });
}

/** A `fetch` whose every connection comes from the gate, so that each hop of a redirect is checked. */
export function createCheckedFetch(dial: Dial): (url: string, init?: globalThis.RequestInit) => Promise<Response> {
  const dispatcher = new Agent({
    connect(options, done) {
      const isSecure = options.protocol === 'https:';
      dial(options.hostname, Number(options.port || (isSecure ? 443 : 80)))
        .then((socket) => (isSecure ? startTls({ ...options, httpSocket: socket }, done) : done(null, socket)))
        .catch((error: Error) => done(error, null));
    },
  });
  return async (url, init) => {
    try {
      // Undici's classes are those of Node's own fetch, in another copy.
      return (await undiciFetch(url, { ...(init as RequestInit), dispatcher })) as unknown as Response;
    } catch (error) {
      throw explain(error, url);
    }
  };
}
