// A ref's name may hold the very characters that end it in a source's text, so some texts can be read in several ways.
// Each list here starts with the longest ref, and ends with the reading that holds if the repository has none of the others.

export interface Reading {
  ref?: string;
  folder?: string;
  skill?: string;
}

/** Decodes percent escapes. A `%` that starts no escape stands for itself. */
export function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The possible readings of `REF/FOLDER` in the URL of a repository's page. */
export function pageReadings(path: string): Reading[] {
  const segments = path.split('/').map(decode);
  if (segments.length > 1 && /^skill\.md$/i.test(segments.at(-1)!)) segments.pop();
  return segments
    .map((_, last) => ({ ref: segments.slice(0, last + 1).join('/'), folder: segments.slice(last + 1).join('/') }))
    .reverse();
}

/** The possible readings of `REF:FOLDER@SKILL`, each part of which is optional. */
export function fragmentReadings(fragment: string): Reading[] {
  const [head = ''] = fragment.split(':', 1);
  const ends = [...Array.from(head.matchAll(/@/g), ({ index }) => index), head.length].reverse();
  return ends.flatMap((end) => {
    const [, folder, skill] = /^(?::([^@]*))?(?:@(.*))?$/s.exec(fragment.slice(end)) ?? [];
    const typed = fragment.slice(0, end);
    return Array.from(new Set([typed, decode(typed)]), (ref) => ({ ref, folder, skill }));
  });
}
