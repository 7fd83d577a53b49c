import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { promisify } from 'node:util';

export interface Interpreter {
  executable: string;
  /** What it needs to read, and no more. Free of links. */
  paths: string[];
}

export interface Python extends Interpreter {
  /** As in the name of its library's folder: `3.12`, or `3.13t`. */
  version: string;
  /** The folder of its standard library. */
  library: string;
  /** The virtual environment through which it was found. `executable` is never the environment's own. */
  venv?: string;
}

export const systemFolders: readonly string[] = [
  // An application that the Finder starts does not have Homebrew on its PATH.
  ...(process.platform === 'darwin' ? ['/opt/homebrew/bin', '/opt/homebrew/sbin'] : []),
  '/usr/local/bin',
  '/usr/bin',
  '/bin',
  '/usr/local/sbin',
  '/usr/sbin',
  '/sbin',
];

function isProgram(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function realPath(path: string): string | undefined {
  return existsSync(path) ? realpathSync.native(path) : undefined;
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

export function contains(folder: string, path: string): boolean {
  const below = relative(folder, path);
  return below.split(sep)[0] !== '..' && !isAbsolute(below);
}

const pathFolders = (path = process.env.PATH ?? ''): string[] =>
  path
    .split(delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .filter(isAbsolute);

/** A project may be a workspace, whose files guests write. The home folder and what lies above it are no project. */
const inProject = (project: string, path: string): boolean => !contains(project, homedir()) && contains(project, path);

function venvOf(folder: string): string | undefined {
  const root = dirname(folder);
  // A guest can remove pyvenv.cfg, but not change the host's variables.
  const isVenv = root === process.env.VIRTUAL_ENV || /^\.?venv$/.test(basename(root));
  return isVenv || existsSync(join(root, 'pyvenv.cfg')) ? root : undefined;
}

function guestsMayWrite(folder: string): boolean {
  if (systemFolders.includes(folder)) return false;
  return folder.split(sep).includes('node_modules') || venvOf(folder) !== undefined || inProject(process.cwd(), folder);
}

/** PATH without a project's own folders, such as `.venv/bin` and `node_modules/.bin`, where a guest may plant programs. */
export function hostPath(): string {
  return pathFolders()
    .filter((folder) => !guestsMayWrite(folder))
    .join(delimiter);
}

/** Every program of this name, in order. By default only those that are safe to run on the host. */
export function findPrograms(name: string, path: string = hostPath()): string[] {
  // Windows starts no other kind of file without a shell.
  const file = process.platform === 'win32' && !name.endsWith('.exe') ? `${name}.exe` : name;
  return pathFolders(path)
    .map((folder) => join(folder, file))
    .filter(isProgram);
}

/** Only the parts of a prefix that hold programs: `~/.local` is a prefix too, and holds the journal. */
function prefixPaths(prefix: string): string[] {
  if (contains(prefix, homedir())) return [];
  // The last two are those of a macOS framework.
  const parts = ['bin', 'lib', 'lib64', 'include', 'ssl', 'pyvenv.cfg', 'Python', 'Resources'];
  return parts.map((part) => join(prefix, part)).filter((path) => realPath(path) === path);
}

export function interpreterAt(program: string): Interpreter {
  const executable = realPath(program) ?? program;
  return { executable, paths: [executable, ...prefixPaths(dirname(dirname(executable)))] };
}

/** On Windows `python.exe` lies beside `Lib`, and only the name of its DLL gives the version. */
function windowsPython(executable: string): Python | undefined {
  const folder = dirname(executable);
  const library = join(folder, 'Lib');
  const [minor] = namesIn(folder).flatMap((name) => /^python3(\d+)\.dll$/i.exec(name)?.[1] ?? []);
  if (minor === undefined || !existsSync(join(library, 'os.py'))) return undefined;
  return { executable, version: `3.${minor}`, library, paths: [folder] };
}

/** Recognises an installation by its files, as Python itself does, and runs nothing. */
function pythonAt(program: string): Python | undefined {
  const executable = realPath(program);
  if (executable === undefined || guestsMayWrite(dirname(executable))) return undefined;
  if (process.platform === 'win32') return windowsPython(executable);
  const prefix = dirname(dirname(executable));
  const libraries = ['lib', 'lib64'].flatMap((lib) =>
    (/^python3\.\d+t?$/.test(basename(executable)) ? [basename(executable)] : namesIn(join(prefix, lib)))
      .filter((name) => /^python3\.\d+t?$/.test(name))
      .map((name) => join(prefix, lib, name)),
  );
  const library = libraries.find((folder) => existsSync(join(folder, 'os.py')));
  if (library === undefined) return undefined;
  const version = basename(library).slice('python'.length);
  return { executable, version, library, paths: [executable, ...prefixPaths(prefix)] };
}

function readSmallFile(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size < 65_536 ? readFileSync(path, 'utf8') : '';
}

function pythonBehindVenv(program: string, root: string): Python | undefined {
  const home = /^home\s*=\s*(.+?)\s*$/m.exec(readSmallFile(join(root, 'pyvenv.cfg')))?.[1];
  const base =
    pythonAt(program) ??
    (home === undefined ? undefined : pythonAt(join(home, process.platform === 'win32' ? 'python.exe' : 'python3')));
  const venv = realPath(root);
  if (!base || venv === undefined) return undefined;
  const isShared = systemFolders.includes(dirname(base.executable));
  if (!isShared && inProject(dirname(root), base.executable)) return undefined;
  // A link in the environment's place could lead to any folder, whose `bin` and `lib` would then be shown.
  const isWhole = existsSync(join(venv, 'pyvenv.cfg'));
  return isWhole ? { ...base, venv, paths: [...base.paths, ...prefixPaths(venv)] } : base;
}

/** A shim of pyenv, asdf or mise, or the stub of macOS, is asked away from any project, whose files would steer it. */
async function pythonBehindShim(program: string): Promise<Python | undefined> {
  const folder = dirname(program);
  if (basename(folder) !== 'shims' && !systemFolders.includes(folder)) return undefined;
  // pyenv takes a tenth of a second to say what these two say.
  const chosen = process.env.PYENV_VERSION ?? readSmallFile(join(folder, '../version'));
  const ofPyenv = pythonAt(join(folder, '../versions', chosen.split(/[\s:]/)[0] ?? '', 'bin/python3'));
  if (ofPyenv) return ofPyenv;

  const question = ['-I', '-S', '-X', 'utf8', '-c', 'import sys; print(sys.executable)'];
  const options = { cwd: '/', env: { ...process.env, PWD: '/', PATH: hostPath() }, timeout: 10_000 };
  const answer = await promisify(execFile)(program, question, options).catch(() => undefined);
  return answer && pythonAt(answer.stdout.trim());
}

/** The user's Python 3. */
export async function findPython(): Promise<Python | undefined> {
  for (const program of ['python3', 'python'].flatMap((name) => findPrograms(name, process.env.PATH))) {
    const venv = venvOf(dirname(program));
    if (venv === undefined && guestsMayWrite(dirname(program))) continue;
    const found = venv ? pythonBehindVenv(program, venv) : (pythonAt(program) ?? (await pythonBehindShim(program)));
    if (found) return found;
  }
  return undefined;
}

/** What pyenv or uv has installed. Their folder holds nothing else, and is one mount. */
function managedPythons(folder: string): Python[] {
  const root = realPath(folder);
  if (root === undefined) return [];
  const found = namesIn(root).flatMap((name) => pythonAt(join(root, name, 'bin/python3')) ?? []);
  return found.filter(({ executable }) => contains(root, executable)).map((python) => ({ ...python, paths: [root] }));
}

/** One of each version from 3.8 on, newest first: those on PATH as `python3.13`, then those of pyenv and uv. */
export function findVersionedPythons(): Python[] {
  const folders = pathFolders(hostPath());
  const named = folders.flatMap((folder) =>
    Array.from({ length: 14 }, (_, index) => join(folder, `python3.${8 + index}`)).flatMap((at) => pythonAt(at) ?? []),
  );
  const ofPyenv = folders.filter((folder) => basename(folder) === 'shims').map((folder) => join(folder, '../versions'));
  const managed = [...ofPyenv, join(homedir(), '.local/share/uv/python')].flatMap(managedPythons);
  const minor = ({ version }: Python): number => Number(version.slice('3.'.length));
  const usable = [...named, ...managed].filter((python) => minor(python) >= 8);
  return [...Map.groupBy(usable, minor).values()].flatMap(([first]) => first ?? []).sort((a, b) => minor(b) - minor(a));
}
