import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findPrograms, namesIn, realPath } from '../interpreters.ts';

export interface Browsers {
  /** The browsers that the user's own Playwright has downloaded. Its folder also holds profiles, which stay hidden. */
  downloaded: string[];
  chromium?: string;
}

/** The flags that stop Chromium's background requests, each of which would be a question for the user. */
export const quietFlags: readonly string[] = [
  '--disable-background-networking',
  '--disable-component-update',
  // Some components are fetched even so.
  '--component-updater=url-source=data:,',
  '--disable-sync',
  '--no-first-run',
];

export function findBrowsers(path: string): Browsers {
  const isMac = process.platform === 'darwin';
  const cache = isMac ? join(homedir(), 'Library/Caches') : process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const folder = process.env.PLAYWRIGHT_BROWSERS_PATH || join(cache, 'ms-playwright');
  const downloaded = namesIn(folder)
    .filter((name) => /^(chromium|firefox|webkit|ffmpeg)\w*-\d+$/.test(name))
    .flatMap((name) => (realPath(join(folder, name, 'INSTALLATION_COMPLETE')) && realPath(join(folder, name))) || []);

  const names = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];
  const applications = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  const [chromium] = [...names.flatMap((name) => findPrograms(name, path)), ...applications.filter(existsSync)];
  return { downloaded, chromium };
}
