import { toErrorInfo } from '@skillhelm/core';
import type { Sandbox } from '@skillhelm/sandbox-core';
import { createFetchBroker, directFetch } from '@skillhelm/sandbox-core/internal';
import { runOnce } from '../calls.ts';

/** Runs the first of `files`, whose requests the broker lets through to `allowedPort` alone. */
export async function runIn(create: () => Sandbox, files: Record<string, string>, allowedPort?: number) {
  try {
    const sandbox = create();
    const fetch = directFetch({ authorize: async (_host, port) => port === allowedPort });
    const broker = createFetchBroker({ fetch, artifactBytes: 1e6 });
    return { ...(await runOnce(sandbox, files, { broker })), isolation: sandbox.isolation };
  } catch (error) {
    return { thrown: toErrorInfo(error) };
  }
}
