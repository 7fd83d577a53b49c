import { execFile } from 'node:child_process';
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { defaultLimits, shellWord, SkillhelmError, type Limits } from '@skillhelm/core';
import { hostCommand } from '@skillhelm/core/internal/node';
import { nodeFiles } from '@skillhelm/core/node';
import { isNativeTier, runProcess, type Requirement, type Sandbox } from '@skillhelm/sandbox-core';
import type { Declaration } from '@skillhelm/sandbox-core/declarations';
import { hostPath, type Python } from '../interpreters.ts';
import { nodeProgram } from '../node-program.ts';

export interface InstallOptions {
  /**
   * With one of the `os` or `container` tier, pip and npm run in a session of their own, and may build and run install scripts.
   * So does the `process` tier's own pip, which takes wheels only.
   * Otherwise they run on the host, take wheels only, and run no package's code.
   */
  sandbox?: Sandbox;
  limits?: Partial<Limits>;
  /** Asked before a session's downloads. By default they are allowed. */
  authorize?(this: void): Promise<boolean>;
  signal?: AbortSignal;
  onOutput?(this: void, text: string): void;
}

/** An empty folder, and what to install into its `python` or `node_modules`. */
export interface Job {
  folder: string;
  declaration: Declaration;
  python?: Python;
  /** `python` is not the one that guests get by default. */
  isOtherPython: boolean;
  /** For the portable engine, whose own pip does the work. */
  isPortable: boolean;
}

const pipArguments = [
  'install',
  '--no-user',
  '--no-input',
  '--no-warn-conflicts',
  '--target',
  'python',
  '-r',
  'requirements.txt',
];
const npmArguments = ['install', '--no-audit', '--no-fund', '--no-update-notifier', '--global=false', '--prefix', '.'];

// --only-binary does not stop pip from building a source that a wheel names by URL. Every build needs a child process.
// pip starts one of its own to learn which wheels fit: musl's loader, or Python on macOS.
export const pipWithoutBuilds = `
import runpy, sys

def is_finding_tags():
    frame = sys._getframe()
    while frame and not frame.f_globals.get("__name__", "").startswith("pip._vendor.packaging."):
        frame = frame.f_back
    return frame is not None

def refuse_children(event, _):
    if event in ("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn") and not is_finding_tags():
        raise PermissionError("Skillhelm installs wheels only, and does not run a package's build")

sys.addaudithook(refuse_children)
runpy.run_module("pip", run_name="__main__", alter_sys=True)
`;

function failed(
  tool: string,
  output: string,
  { cause, upgrade }: { cause?: unknown; upgrade?: string },
): SkillhelmError {
  const reason = output.trim().split('\n').slice(-12).join('\n').slice(-2000);
  return new SkillhelmError('PREPARE_FAILED', `${tool} failed: ${reason}`, {
    remedy: `Check the names and versions.${upgrade ? ` A stronger sandbox takes any package. ${upgrade}` : ''}`,
    cause,
  });
}

/** Writes what pip or npm reads, with copies of bundled files, and gives the further arguments. */
async function writeInputs({ folder, declaration: { registry, packages, npm } }: Job): Promise<string[]> {
  const copyOf = (file: string): string =>
    `./bundled/${packages.findIndex((other) => other.file === file)}/${basename(file)}`;
  for (const file of packages.flatMap((wanted) => wanted.file ?? [])) {
    await mkdir(dirname(join(folder, copyOf(file))), { recursive: true });
    await copyFile(file, join(folder, copyOf(file)));
  }
  if (registry === 'python') {
    const lines = packages.map(({ spec, file }) => `${file ? copyOf(file) : spec}\n`);
    await writeFile(join(folder, 'requirements.txt'), lines.join(''));
    return [];
  }

  // Only npm can tell the name of a tarball that `--with` gave.
  const isUnnamed = ({ file, from }: Requirement): boolean => file !== undefined && from === '--with';
  const entries = packages
    .filter((wanted) => !isUnnamed(wanted))
    .map(({ spec, file }): [string, string] => {
      const at = spec.indexOf('@', 1);
      return [spec.slice(0, at), file ? `file:${copyOf(file)}` : spec.slice(at + 1)];
    });
  const manifest = {
    private: true,
    dependencies: Object.fromEntries(entries),
    optionalDependencies: Object.fromEntries(entries.filter(([name]) => npm?.optional.includes(name))),
    overrides: npm?.overrides,
  };
  await writeFile(join(folder, 'package.json'), JSON.stringify(manifest));
  if (npm?.lock) await writeFile(join(folder, 'package-lock.json'), JSON.stringify(npm.lock));
  return packages.filter(isUnnamed).map(({ file = '' }) => `file:${copyOf(file)}`);
}

function sessionCommand({ declaration, python, isOtherPython }: Job, further: string[]): string {
  const line = (...words: string[]): string => words.map(shellWord).join(' ');
  if (declaration.registry === 'npm') return line('npm', ...npmArguments, ...further);
  if (!isOtherPython || !python) return line('pip', ...pipArguments);
  // The other Python may lack pip, so the guest's own is run by it.
  const pip = `"$(pip --version >/dev/null && python -c 'import pip; print(pip.__path__[0])')"`;
  return `${shellWord(python.executable)} ${pip} ${line(...pipArguments)}`;
}

async function installInSession(job: Job, further: string[], sandbox: Sandbox, options: InstallOptions): Promise<void> {
  const { signal, onOutput, authorize = async () => true } = options;
  const limits = { ...defaultLimits, ...options.limits };
  const failures = new Set<string>();
  const session = await sandbox.open({
    workspace: { files: nodeFiles(), path: job.folder, fresh: true },
    limits,
    network: {
      // What later runs reuse must not depend on one run's grants.
      authorize: async () => false,
      authorizePackages: authorize,
      onFailure: ({ message }) => failures.add(message),
    },
  });
  const decoder = new TextDecoder();
  const { exitCode, stderr, error } = await runProcess(
    session,
    { kind: 'shell', command: sessionCommand(job, further) },
    {
      limits,
      signal,
      onOutput: (bytes, stream) => stream === 'stdout' && onOutput?.(decoder.decode(bytes, { stream: true })),
    },
  ).finally(() => session.close());
  if (exitCode === 0) return;
  const tool = job.declaration.registry === 'npm' ? 'npm' : 'pip';
  throw failed(tool, [stderr.trim(), error?.message ?? [], ...failures].flat().join('\n'), sandbox);
}

async function installOnHost(job: Job, further: string[], { signal, onOutput }: InstallOptions): Promise<void> {
  const { folder, python } = job;
  const env = {
    ...process.env,
    PATH: [hostPath(), dirname(nodeProgram().path)].join(delimiter),
    PIP_DISABLE_PIP_VERSION_CHECK: '1',
    PIP_REQUIRE_VIRTUALENV: '0',
    PIP_ROOT_USER_ACTION: 'ignore',
    npm_config_ignore_scripts: 'true',
    npm_config_allow_git: 'none',
  };
  async function run(tool: string, [program = '', ...args]: string[]): Promise<void> {
    // In this folder no project's settings apply.
    const running = promisify(execFile)(program, args, { cwd: folder, signal, env, maxBuffer: Infinity });
    running.child.stdin?.end();
    if (onOutput) running.child.stdout?.on('data', onOutput);
    await running.catch((cause: Error & { stderr?: string }) => {
      signal?.throwIfAborted();
      throw failed(tool, cause.stderr?.trim() || cause.message, { cause });
    });
  }

  if (!python) {
    // npm runs the "prepare" script of a dependency from git even with --ignore-scripts.
    const withoutGit = `--git=${join(folder, 'git-dependencies-are-not-installed')}`;
    return run('npm', [...hostCommand('npm'), ...npmArguments, '--ignore-scripts', withoutGit, ...further]);
  }

  // Debian's Python comes without pip, but can make an environment that has one.
  const venv = join(folder, 'venv');
  const hasPip = await run('pip', [python.executable, '-c', 'import pip']).then(
    () => true,
    () => false,
  );
  if (!hasPip) await run('Python has no pip, and "python -m venv"', [python.executable, '-m', 'venv', venv]);
  const runner = hasPip
    ? python.executable
    : join(venv, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
  await run('pip', [runner, '-c', pipWithoutBuilds, ...pipArguments, '--only-binary=:all:']);
  await rm(venv, { recursive: true, force: true });
}

export async function install(job: Job, options: InstallOptions): Promise<void> {
  if (job.declaration.registry === 'python' && !job.python && !job.isPortable && !options.sandbox?.imageId) {
    throw new SkillhelmError('PREPARE_FAILED', 'Python packages are installed with pip, and no Python was found.', {
      remedy: 'Install Python 3.',
    });
  }
  const further = await writeInputs(job);
  const { sandbox } = options;
  await (sandbox && (job.isPortable || isNativeTier(sandbox.isolation))
    ? installInSession(job, further, sandbox, options)
    : installOnHost(job, further, options));
}
