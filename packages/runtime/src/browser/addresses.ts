import type { SourceInput } from '@skillhelm/installer';

/** Resolves what looks like a path as a URL on the site. */
export function resolveAddress(source: SourceInput): Exclude<SourceInput, URL> {
  if (source instanceof URL) return source.href;
  const isRelative = typeof source === 'string' && /^\.{0,2}\//.test(source);
  return isRelative ? new URL(source, globalThis.document?.baseURI ?? location.href).href : source;
}
