import { joinPath, parentPath } from '@skillhelm/core';

/** The files that the relative links and images of a Markdown text may name, by clean relative path. */
export interface LinkedFiles {
  has(this: void, path: string): boolean;
  read(this: void, path: string): Promise<Uint8Array>;
  /** Where the page shows a file. Without it, a link downloads the file. */
  href?(this: void, path: string): string;
}

/** The file that an address names in the text at `from`, if there is one. */
export function linkedPath(address: string, files: LinkedFiles | undefined, from = ''): string | undefined {
  const [written = ''] = address.split(/[?#]/);
  if (!files || written === '' || /^([a-z][\w+.-]*:|[/\\])/i.test(written)) return undefined;
  let decoded = written;
  try {
    decoded = decodeURIComponent(written);
  } catch {
    // A name may hold a bare percent sign.
  }
  // Skills write paths from their top as often as from the file that holds the link.
  const paths = [joinPath(parentPath(from), decoded), joinPath(decoded)];
  return paths.find((path) => !/^(\/|\.\.(\/|$))/.test(path) && files.has(path));
}
