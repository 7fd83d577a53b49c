import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, delimiter, dirname, join } from 'node:path';
import { shellWord } from '@skillhelm/core';
import { guestFiles } from '../guest-files.ts';
import { contains, findPrograms, findPython, findVersionedPythons, hostPath } from '../interpreters.ts';
import { realPath, systemFolders } from '../interpreters.ts';
import { hostNode, nodeFlags, nodeProgram } from '../node-program.ts';
import { findBrowsers, quietFlags } from './browsers.ts';
import { clientVariables } from './client-variables.ts';
import { pythonHome } from './python-home.ts';
import { writeShim } from './shims.ts';

/** A path of the host, and where a guest sees it. */
export interface Mount {
  source: string;
  target: string;
}

export interface Layout {
  /** The run's lasting home folder, which guests write. */
  home: Mount;
  /** An empty folder, which the guest sees read-only. */
  tools: Mount;
  /** Where the guest sees the workspace. */
  workspace: string;
  gatewayUrl?: string;
}

/** The host's interpreters and package managers, as a guest gets them. */
export interface Toolchain {
  /**
   * What a guest must be able to read, at the same path. Read it anew for each guest, and skip what lies in its
   * workspace: the user's active virtual environment is among them, and another guest may have put a link in its place.
   */
  readonly paths: string[];
  hasPython: boolean;
  /** For the system prompt. */
  describe(): string;
  /** Call it before each guest starts. Gives the guest's variables, but for `HOME`, `TMPDIR`, `USER` and the proxy's. */
  setUp(layout: Layout): Record<string, string>;
}

export const wellKnown: string[] =
  'git curl jq rg make gcc java soffice pandoc pdftoppm qpdf tesseract ffmpeg convert dot'.split(' ');

const unique = (items: (string | undefined)[]): string[] => [...new Set(items.flatMap((item) => item || []))];

/** The folder of the package `npm`. That of Volta, Corepack or asdf on PATH is a shim. */
function findNpm(prefix: string): string | undefined {
  const onPath = findPrograms('npm').map((program) => join(realPath(program) ?? program, '../..'));
  const found = [join(prefix, 'lib/node_modules/npm'), ...onPath].find((at) => existsSync(join(at, 'bin/npm-cli.js')));
  return found && realPath(found);
}

/** The native part of oxc-transform, which is one file that needs no other. */
export function findTypeScriptAddons(): string[] {
  const ofOxc = createRequire(createRequire(import.meta.url).resolve('oxc-transform/package.json'));
  const { optionalDependencies } = ofOxc('./package.json') as { optionalDependencies: Record<string, string> };
  const names = Object.keys(optionalDependencies).filter((name) =>
    name.includes(`${process.platform}-${process.arch}`),
  );
  return names.flatMap((name) => {
    try {
      return ofOxc.resolve(name);
    } catch {
      return [];
    }
  });
}

/** Only the `node` of this shim gets the flags: another version, which a package may bring, would refuse them. */
function nodeShim(node: string): string {
  const run = (typescript: boolean): string => `exec ${[node, ...nodeFlags(typescript)].map(shellWord).join(' ')} "$@"`;
  return `case "$* " in *.ts\\ * | *.[cm]ts\\ *) ${run(true)} ;; esac\n${run(false)}`;
}

/** It runs none of the programs that it finds, but for the shim of a version manager. */
export async function findToolchain(): Promise<Toolchain> {
  const node = hostNode();
  const nodePrefix = dirname(dirname(node.executable));
  const python = await findPython();
  const otherPythons = findVersionedPythons().filter(({ version }) => version !== python?.version);
  const npm = findNpm(nodePrefix);
  const uv = realPath(findPrograms('uv').find((program) => basename(dirname(program)) !== 'shims') ?? '');
  const setUpPython = python && pythonHome(python);

  const interpreterFolders = [python?.venv && join(python.venv, 'bin'), python && dirname(python.executable)];
  const hostFolders = unique([
    // An interpreter in a system folder must not put that folder ahead of one from pyenv or nvm.
    ...[...interpreterFolders, dirname(node.executable)].filter((folder) => !systemFolders.includes(folder ?? '')),
    ...hostPath()
      .split(delimiter)
      .filter((folder) => /^\/(opt|nix\/store)\//.test(folder)),
    ...systemFolders,
  ]);
  const browsers = findBrowsers(hostFolders.join(delimiter));
  const interpreters = [node, ...(python ? [python] : []), ...otherPythons];
  const addons = findTypeScriptAddons();
  const all = unique([...interpreters.flatMap(({ paths }) => paths), npm, uv, ...addons, ...browsers.downloaded]);
  const paths = all.filter((path) => !all.some((other) => other !== path && contains(other, path)));
  const globalModules = unique([join(nodePrefix, 'lib/node_modules'), npm && dirname(npm)]);
  const hasHeaders = existsSync(join(nodePrefix, 'include/node/node.h'));

  function writeTools({ source }: Mount): void {
    const bin = join(source, 'bin');
    mkdirSync(bin);
    writeShim(join(bin, 'node'), nodeShim(node.executable));
    for (const name of npm ? ['npm', 'npx'] : []) symlinkSync(`${npm}/bin/${name}-cli.js`, join(bin, name));
    mkdirSync(join(source, 'pythons'));
    for (const { executable, version } of otherPythons)
      symlinkSync(executable, join(source, `pythons/python${version}`));
    if (uv ?? python) {
      const launcher = [node.executable, join(dirname(guestFiles.packages), 'uv.js'), uv ?? '']
        .map(shellWord)
        .join(' ');
      writeShim(join(bin, 'uv'), `exec ${launcher} "$@"`);
      writeShim(join(bin, 'uvx'), `exec ${launcher} tool uvx "$@"`);
    }
    if (browsers.chromium) {
      writeShim(join(bin, 'chromium'), `exec ${[browsers.chromium, ...quietFlags].map(shellWord).join(' ')} "$@"`);
    }
    const preload = `if (process.features.require_module) require(${JSON.stringify(guestFiles.packages)});\n`;
    writeFileSync(join(source, 'preload.cjs'), preload);
  }

  return {
    get paths() {
      return [...paths.filter((path) => realPath(path) === path), ...guestFiles.paths];
    },
    hasPython: python !== undefined,
    describe() {
      const programs = wellKnown.filter((name) => findPrograms(name, hostFolders.join(delimiter)).length > 0);
      const hasBrowser = browsers.chromium ?? browsers.downloaded.find((path) => path.includes('chromium'));
      const installed = [python && `Python ${python.version}`, `Node ${nodeProgram().version}`, ...programs];
      const managers = unique([
        python && '`pip install`',
        (uv ?? python) && '`uv`',
        npm && '`npm install`',
        npm && '`npx`',
      ]);
      return unique([
        `Installed: ${unique([...installed, hasBrowser && 'Chromium (Playwright finds it)']).join(', ')}.`,
        managers.length > 0 ? `Get packages with ${managers.join(', ')}; they last for this run.` : '',
        'There is no sudo, apt or brew: only the user can install system programs.',
      ]).join(' ');
    },
    setUp(layout) {
      const { home, tools, workspace, gatewayUrl } = layout;
      writeTools(tools);
      const ownPython = setUpPython?.(layout);
      const chromium = browsers.chromium && join(tools.target, 'bin/chromium');
      // uv takes the first Python on PATH, whatever its name.
      const afterUsualPython = join(tools.target, 'pythons');
      const local = join(home.target, '.local');
      const projects = [workspace, home.target];
      const modules = [...projects, join(local, 'lib')].map((folder) => join(folder, 'node_modules'));
      const projectBins = [...projects.map((at) => join(at, 'node_modules/.bin')), join(workspace, '.venv/bin')];
      return {
        // The shim of uv stays ahead of a uv that pip installs, and a project cannot shadow a system's program.
        PATH: unique([
          join(tools.target, 'bin'),
          ownPython?.bin,
          join(local, 'bin'),
          ...hostFolders,
          afterUsualPython,
          ...projectBins,
        ]).join(delimiter),
        // macOS before 15 has no C.UTF-8.
        LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
        PYTHONUTF8: '1',
        PYTHONUNBUFFERED: '1',
        PYTHONDONTWRITEBYTECODE: '1',
        ...ownPython?.env,
        NODE_PATH: [...modules, ...globalModules].join(delimiter),
        NODE_OPTIONS: `--require ${JSON.stringify(join(tools.target, 'preload.cjs'))}`,
        SKILLHELM_TYPESCRIPT: JSON.stringify(addons),
        npm_config_prefix: local,
        // Native modules then build without downloading Node's headers.
        ...(hasHeaders && { npm_package_config_node_gyp_nodedir: nodePrefix }),
        ...clientVariables(gatewayUrl),
        PLAYWRIGHT_NODEJS_PATH: node.executable,
        PLAYWRIGHT_BROWSERS_PATH: join(home.target, '.cache/ms-playwright'),
        SKILLHELM_BROWSERS: JSON.stringify({ ...browsers, chromium }),
        ...(chromium && { PUPPETEER_EXECUTABLE_PATH: chromium, PUPPETEER_SKIP_DOWNLOAD: '1' }),
      };
    },
  };
}
