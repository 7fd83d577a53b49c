import { SkillhelmError } from '@skillhelm/core';
import type { InstallSource } from '../types.ts';

// Servers call a token anything, so a parameter counts as one unless it is known to say only what to fetch.
const publicParameter =
  /^(api-version|at|branch|commit|dl|download|export|file(name)?|format|id|inline|job|lang|name|path|prefix|raw|ref(_type)?|rev(ision)?|sha|skill|slug|tag|type|utm_\w+|v|ver(sion)?)(=|$)/i;

function publicQuery(query: string): string {
  const kept = query.split(/[?&;]/).filter((parameter) => publicParameter.test(parameter));
  return kept.length > 0 ? `?${kept.join('&')}` : '';
}

/** An address, or a line that quotes one, as it may be stored and shown: without its password and tokens. */
export function withoutSecrets(text: string): string {
  return text
    .replace(/\?[^#]*/, publicQuery)
    .replaceAll(/(https?:\/\/)[^/\s]*@/gi, '$1')
    .replaceAll(/(:\/\/[^/\s:@]*):[^/\s]*@/g, '$1@');
}

/** A source in the form that the lock file stores. */
export function storedSource(source: InstallSource): InstallSource {
  if (source.type !== 'git' && source.type !== 'url') return source;
  const url = withoutSecrets(source.url);
  // git has credentials of its own to try.
  const isIncomplete = source.type === 'url' && url !== source.url.replace(/\?$/, '');
  return { ...source, url, ...(isIncomplete && { needsCredentials: true }) };
}

/** A key that is the same for every spelling of one repository or download. */
export const addressKey = (url: string): string => withoutSecrets(url).replace(/\/?(\.git)?\/?$/, '');

/** A locked source with the credentials of the given address that is otherwise the same. They go nowhere else. */
export function withCredentials(source: InstallSource, addresses: readonly string[] = []): InstallSource {
  if (source.type !== 'git' && source.type !== 'url') return source;
  const url = addresses
    .map((address) => address.trim().replaceAll(/^git\+|#.*/gs, ''))
    .find((address) => addressKey(address) === addressKey(source.url));
  if (url !== undefined) return { ...source, url };
  if (source.type === 'git' || !source.needsCredentials) return source;
  throw new SkillhelmError('CREDENTIALS_REQUIRED', `${source.url} was added with a token, which no lock file holds.`, {
    remedy: `Give its whole address again, with the token: --source '${source.url}${source.url.includes('?') ? '&' : '?'}…'`,
  });
}
