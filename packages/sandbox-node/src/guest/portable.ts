// Python and shell in a guest process, on the portable engines.
import type { JobResult } from '@skillhelm/sandbox-core';
import type * as Engines from '@skillhelm/sandbox-core/engines';
import type { Host } from '@skillhelm/sandbox-core/guest';
import type * as Python from '@skillhelm/sandbox-core/python';
import type * as Shell from '@skillhelm/sandbox-core/shell';
import { nodeDisk } from './node-disk.ts';
import { remoteDisk } from './remote-disk.ts';
import { createView } from './view.ts';

const fs = process.getBuiltinModule('node:fs');
const paths = process.getBuiltinModule('node:path');
const { pathToFileURL } = process.getBuiltinModule('node:url');

export interface PortableSetting {
  /** The folder of sandbox-core's built code. */
  modules: string;
  /** The engine to start before the job comes. */
  language: 'python' | 'shell';
  snapshot?: string;
  /** The host serves these folders, on descriptor 5. */
  folders?: Engines.DiskFolder[];
}

/** Inside a boundary with mounts, the guest's own folders are the right ones. */
function ownDisk({ workspace, env }: Engines.PortableJob): Engines.Disk {
  const libraries = env.PYTHONPATH?.split(':').filter((path) => paths.isAbsolute(path)) ?? [];
  const mounts = [
    { target: '/tmp', source: process.env.TMPDIR ?? '/tmp' },
    { target: '/home/guest', source: process.env.HOME ?? '/home/guest' },
    ...['/skills', ...libraries, workspace].map((path) => ({ target: path, source: path })),
  ];
  const folders = mounts.map(({ target }) => ({
    path: target,
    shared: target === workspace && target !== '/workspace',
  }));
  return nodeDisk(createView(mounts.map((mount) => ({ ...mount, access: 'open' }))), folders);
}

/** Starts an engine at once, while the job is on its way. Gives the function for the job. */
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
    const { runPortableJob } = await load<typeof Engines>('engines');
    const disk = setting.folders ? remoteDisk(setting.folders) : ownDisk(job);
    const { exitCode } = await runPortableJob(job, { host, disk, python, shell });
    return { exitCode };
  };
}
