import type { Finding } from '@skillhelm/validator';

/** The first error that the version in use does not have too. A revision need not fix what it inherits, such as a host's own keys. */
export function firstNewError(findings: readonly Finding[], inherited: readonly Finding[]): Finding | undefined {
  return findings.find(
    ({ severity, code, message }) =>
      severity === 'error' && !inherited.some((old) => old.code === code && old.message === message),
  );
}
