// Python and shell in a guest process, on the portable engines.
import type { JobResult } from '@skillhelm/sandbox-core/internal';
import type * as Engines from '@skillhelm/sandbox-core/internal/engines';
import type { Host } from '@skillhelm/sandbox-core/internal/guest';
import type * as Python from '@skillhelm/sandbox-core/python';
import type * as Shell from '@skillhelm/sandbox-core/shell';

const fs = process.getBuiltinModule('node:fs');
const paths = process.getBuiltinModule('node:path');
const { pathToFileURL } = process.getBuiltinModule('node:url');

export interface PortableSetting {
  /** The folder of sandbox-core's built code. */
  modules: string;
  /** The engine to start before the job comes. */
  language: 'python' | 'shell';
  snapshot?: string;
}

/** The engines know only POSIX paths: `C:\a` is `/C/a` there. */
const inEngine = (path: string): string => (process.platform === 'win32' ? `/${path.replaceAll(/:?\\/g, '/')}` : path);

/** Lists a folder into the tree. A link shows as the file that it leads to. */
function addFolder({ addEntry }: typeof Engines, tree: Engines.FileTree, root: string): void {
  if (!fs.existsSync(root)) return;
  addEntry(tree, inEngine(root), { kind: 'folder' });
  for (const entry of fs.readdirSync(root, { recursive: true, withFileTypes: true })) {
    const path = paths.join(entry.parentPath, entry.name);
    const stats = entry.isDirectory() ? undefined : fs.statSync(path, { throwIfNoEntry: false });
    if (entry.isDirectory()) addEntry(tree, inEngine(path), { kind: 'folder' });
    if (!stats?.isFile()) continue;
    const info = { size: stats.size, modifiedAt: stats.mtimeMs, executable: (stats.mode & 0o100) !== 0 };
    let bytes: Uint8Array | undefined;
    addEntry(tree, inEngine(path), { kind: 'file', ...info, read: () => (bytes ??= fs.readFileSync(path)) });
  }
}

function save(workspace: string, change: Engines.FileChange): void {
  const path = paths.join(workspace, change.path);
  if (change.kind === 'file') {
    fs.writeFileSync(path, change.bytes);
    const { mode } = fs.statSync(path);
    if (change.executable !== ((mode & 0o100) !== 0))
      fs.chmodSync(path, change.executable ? mode | 0o111 : mode & ~0o111);
  } else if (change.kind === 'folder') fs.mkdirSync(path, { recursive: true });
  else fs.rmSync(path, { recursive: true, force: true });
}

/** Starts an engine at once, so that a guest that was started ahead has it ready. Gives the function for the job. */
export function startEngines(setting: PortableSetting): (job: Engines.PortableJob, host: Host) => Promise<JobResult> {
  const load = <Module>(name: string): Promise<Module> =>
    import(pathToFileURL(paths.join(setting.modules, name, 'index.js')).href) as Promise<Module>;

  // Pyodide reads its file constants through process.binding, which --permission denies.
  Object.defineProperty(process, 'binding', { value: () => ({ fs: fs.constants }) });
  async function startPython(): Promise<Engines.Engine> {
    const snapshot = setting.snapshot === undefined ? undefined : fs.readFileSync(setting.snapshot);
    return (await load<typeof Python>('python')).startPython({ snapshot });
  }

  let prepared = setting.language === 'python' ? startPython() : undefined;
  const python: Engines.Engine = async (job) => {
    const interpreter = prepared ?? startPython();
    prepared = undefined;
    return (await interpreter)(job);
  };
  const shell: Engines.Engine = async (job) => (await load<typeof Shell>('shell')).runShell(job, { python });
  // The job meets a failure again, and reports it.
  prepared?.catch(() => {});

  return async (job, host) => {
    const engines = await load<typeof Engines>('engines');
    const libraries = job.env.PYTHONPATH?.split(paths.delimiter).filter(Boolean) ?? [];
    const files: Engines.FileTree = new Map();
    for (const folder of [job.workspace, ...job.skillFolders, ...libraries]) addFolder(engines, files, folder);
    const translated = {
      ...job,
      ...(job.kind === 'script' && { path: inEngine(job.path) }),
      workspace: inEngine(job.workspace),
      skillFolders: job.skillFolders.map(inEngine),
      env: { ...job.env, PYTHONPATH: libraries.map(inEngine).join(':') },
    };
    const guest = { host, files, readOnly: libraries.map(inEngine), python, shell };
    const { exitCode, changes } = await engines.runPortableJob(translated, guest);
    for (const change of changes) {
      try {
        save(job.workspace, change);
      } catch (error) {
        host.write(`${change.path} was not saved: ${(error as Error).message}\n`, 'stderr');
      }
    }
    return { exitCode };
  };
}
