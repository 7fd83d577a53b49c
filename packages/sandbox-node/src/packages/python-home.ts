import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Python } from '../interpreters.ts';
import { installPip, pipModule, venvPackage } from './python-fallbacks.py.ts';
import { writeShim } from './shims.ts';
import type { Layout } from './toolchain.ts';

export interface PythonHome {
  /** The guest's folder that holds `python`, `pip` and the programs that pip installs. */
  bin: string;
  env: Record<string, string>;
}

// Python runs this line twice at each start. The folders are in variables, since they may differ when a run is resumed.
const startUp = [
  'import os, site, sys',
  'get = {}.get if hasattr(sys, "_skillhelm") else os.getenv',
  'sys._skillhelm = True',
  'folders = get("SKILLHELM_PYTHON_DECLARED", "") + ":" + get("SKILLHELM_PYTHON_SITES", "")',
  '[*map(site.addsitedir, filter(os.path.isdir, folders.split(":")))]',
  // A skill's script imports its own modules as `scripts.utils` as often as it imports a sibling.
  'skills = get("SKILLHELM_SKILLS", "?") + "/"',
  'script = os.path.realpath(getattr(sys, "argv", [""])[0])',
  'skill = script.startswith(skills) and skills + script[len(skills):].split("/")[0]',
  'sys.path[:0] = filter(None, [get("SKILLHELM_PYTHON_FIRST"), skill])\n',
].join('; ');

/** What `python -m venv --system-site-packages --without-pip` makes, without starting Python. */
function writeVenv(folder: string, { executable, version }: Python, sitePackages: string): void {
  const settings = `home = ${dirname(executable)}\ninclude-system-site-packages = true\nversion = ${version}\n`;
  writeFileSync(join(folder, 'pyvenv.cfg'), settings);
  mkdirSync(join(folder, sitePackages), { recursive: true });
  writeFileSync(join(folder, sitePackages, 'skillhelm.pth'), startUp);
  symlinkSync('lib', join(folder, 'lib64'));
  mkdirSync(join(folder, 'bin'));
  for (const name of ['python', 'python3', `python${version}`]) symlinkSync(executable, join(folder, 'bin', name));
  writeShim(join(folder, 'bin/pip'), 'exec "${0%/*}/python" -m pip "$@"');
  for (const name of ['pip3', `pip${version}`]) symlinkSync('pip', join(folder, 'bin', name));
}

function writeModule(folder: string, path: string, source: string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), source);
}

/**
 * Gives each guest a virtual environment in its home, over the host's packages. pip and uv install there unasked,
 * also where the host's Python is externally managed.
 */
export function pythonHome(python: Python): (layout: Layout) => PythonHome {
  const { executable, version, library, venv } = python;
  const name = `.python-${createHash('sha256').update(executable).digest('hex').slice(0, 8)}`;
  const sitePackages = `lib/python${version}/site-packages`;
  const pipFolders = [join(library, 'site-packages/pip'), join(library, '../python3/dist-packages/pip')];
  const hasPip = pipFolders.some((folder) => existsSync(folder));
  const hasEnsurepip = existsSync(join(library, 'ensurepip/__main__.py'));

  return ({ home, tools, workspace }) => {
    // Whatever has this name may be a guest's link, so the host only ever writes into a folder that it has just made.
    if (!lstatSync(join(home.source, name), { throwIfNoEntry: false })) {
      const draft = mkdtempSync(join(home.source, `${name}-`));
      writeVenv(draft, python, sitePackages);
      renameSync(draft, join(home.source, name));
    }
    if (!hasPip || !hasEnsurepip) writeModule(tools.source, 'python/last/skillhelm_pip.py', installPip);
    if (!hasPip) writeModule(tools.source, 'python/last/pip.py', pipModule);
    if (!hasEnsurepip) writeModule(tools.source, 'python/first/venv/__init__.py', venvPackage);

    const venvs = [join(workspace, '.venv'), join(workspace, 'venv'), ...(venv ? [venv] : [])];
    const sites = venvs.map((folder) => join(folder, sitePackages));
    if (!hasPip || !hasEnsurepip) sites.push(join(tools.target, 'python/last'));
    return {
      bin: join(home.target, name, 'bin'),
      env: {
        SKILLHELM_PYTHON_SITES: sites.join(':'),
        ...(!hasEnsurepip && { SKILLHELM_PYTHON_FIRST: join(tools.target, 'python/first') }),
      },
    };
  };
}
