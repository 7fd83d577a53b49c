// Playwright downloads its browsers from hosts that a guest cannot reach. This puts the host's where it looks for them.
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const macApplication = (name: string): string => `${name}.app/Contents/MacOS/${name}`;

/** Below a browser's folder, in the versions of Playwright so far. */
const executables: Record<string, string[]> = {
  chromium: [
    ...['linux', 'linux64', 'linux-arm64'].map((system) => `chrome-${system}/chrome`),
    `chrome-mac/${macApplication('Chromium')}`,
    ...['x64', 'arm64'].map((chip) => `chrome-mac-${chip}/${macApplication('Google Chrome for Testing')}`),
  ],
  'chromium-headless-shell': [
    ...['linux', 'mac'].map((system) => `chrome-${system}/headless_shell`),
    ...['linux64', 'linux-arm64', 'mac-x64', 'mac-arm64'].map(
      (at) => `chrome-headless-shell-${at}/chrome-headless-shell`,
    ),
  ],
  ffmpeg: ['ffmpeg-linux', 'ffmpeg-mac'],
};

function writeLaunchers(folder: string, paths: string[], program: string): void {
  const script = `#!/bin/sh\nexec '${program.replaceAll("'", "'\\''")}' "$@"\n`;
  for (const path of paths.map((relative) => join(folder, relative))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, script, { mode: 0o755 });
  }
  // With these `playwright install` has nothing to do.
  for (const marker of ['DEPENDENCIES_VALIDATED', 'INSTALLATION_COMPLETE']) writeFileSync(join(folder, marker), '');
}

/** `packageFolder` holds the `browsers.json` that names the revisions which this Playwright wants. */
export function linkBrowsers(packageFolder: string): void {
  const { SKILLHELM_BROWSERS: given = '', PLAYWRIGHT_BROWSERS_PATH: root = '' } = process.env;
  try {
    const host = JSON.parse(given) as { downloaded: string[]; chromium?: string };
    const { browsers } = JSON.parse(readFileSync(join(packageFolder, 'browsers.json'), 'utf8')) as {
      browsers: { name: string; revision: string }[];
    };
    const candidates = [executables.chromium, executables['chromium-headless-shell']].flatMap((paths = []) =>
      host.downloaded.toReversed().flatMap((folder) => paths.map((path) => join(folder, path))),
    );
    const chromium = candidates.find((path) => existsSync(path)) ?? host.chromium;
    mkdirSync(root, { recursive: true });
    for (const { name, revision } of browsers) {
      const folder = join(root, `${name.replaceAll('-', '_')}-${revision}`);
      if (existsSync(join(folder, 'INSTALLATION_COMPLETE'))) continue;
      const same = host.downloaded.find((other) => basename(other) === basename(folder));
      const paths = executables[name];
      if (same) symlinkSync(same, folder);
      else if (chromium && paths) writeLaunchers(folder, paths, name === 'ffmpeg' ? 'ffmpeg' : chromium);
    }
  } catch {
    // Playwright says itself that it has no browser, if it comes to need one.
  }
}
