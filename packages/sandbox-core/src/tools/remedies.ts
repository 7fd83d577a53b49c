// What would fix a program's failure, where its ending or its output shows the cause.
import { isRecord } from '@skillhelm/core';
import { isNativeTier, type Enforcement } from '../port.ts';
import type { ProcessOutcome } from '../run-process.ts';

export function timeRemedy(seconds: number | undefined, scriptSeconds: number, { error }: ProcessOutcome): string[] {
  const ranOut = isRecord(error?.details) && error.details.limit === 'scriptSeconds';
  if (!ranOut || seconds === undefined || seconds >= scriptSeconds) return [];
  return [`Pass a larger timeoutSeconds, up to ${scriptSeconds}, or start it in the background with &.`];
}

export function loopbackRemedy(enforced: Enforcement, { exitCode }: ProcessOutcome, output: string): string[] {
  const wasRefused =
    /Connection refused|ECONNREFUSED|ERR_CONNECTION_REFUSED|Failed to connect to (localhost|127\.0\.0\.1)/.test(output);
  if (!isNativeTier(enforced) || exitCode === 0 || !wasRefused) return [];
  return [
    "localhost is the sandbox's own, so start the server in this run. One on the user's machine needs --allow-net 127.0.0.1:PORT.",
  ];
}

/** The remedy for a checkout that met a protected file. Git still exits with 0, and the old text then looks like an edit to commit. */
export function protectedFileRemedy(output: string): string[] {
  if (!/unable to (unlink old|unlink|create file) .*: (Read-only file system|Device or resource busy)/.test(output))
    return [];
  return [
    'Git could not change a protected file, which now shows as changed. Do not commit it so: tell the user, who can finish with git restore.',
  ];
}
