// The worker in which one script runs.
import { isInside, toErrorInfo } from '@skillhelm/core';
import type { HostMessage, Job, JobResult } from '@skillhelm/sandbox-core';
import {
  addEntry,
  runPortableJob,
  treeChanges,
  treeFile,
  type Engine,
  type FileChange,
  type FileTree,
  type PortableJob,
} from '@skillhelm/sandbox-core/engines';
import { runTyped, serveJob, type Host, type TypedModule } from '@skillhelm/sandbox-core/guest';
import type { InternalTask, EngineName } from '../messages.ts';
import type * as Inspect from './assets/inspect.ts';
import type * as Python from './assets/python.ts';
import type * as Shell from './assets/shell.ts';
import { connectGlobals, limitMemory, removeCapabilities } from './globals.ts';
import { openLink } from './link.ts';
import { createImporter } from './modules.ts';
import { batchOutput } from './output.ts';

/** The shell makes an empty file for each of its commands and devices, and the link `/bin`. */
function isEnginesOwn(change: FileChange): boolean {
  return /^(bin|dev|usr)(\/|$)/.test(change.path) && (change.kind !== 'file' || change.bytes.length === 0);
}

function serve(port: MessagePort): void {
  let receive: (message: HostMessage) => void;
  let preparedPython: Promise<Engine> | undefined;
  const link = openLink(port, (message) => {
    if (message.type === 'prepare') prepare(message.engine);
    else if (message.type === 'task') void perform(message.task);
    else if (message.type === 'limitMemory') limitMemory(message.bytes, () => link.send({ type: 'outOfMemory' }));
    else receive(message);
  });
  const importFile = createImporter(link);
  const startPython = async (): Promise<Engine> => (await link.load<typeof Python>('python.js')).start(link);

  function prepare(engine: EngineName): void {
    if (engine === 'python' || engine === 'pythonShell') preparedPython = startPython();
    // The job meets a failure again, and reports it.
    preparedPython?.catch(() => {});
    if (engine !== 'python') link.load(engine === 'typescript' ? 'typescript.js' : 'shell.js').catch(() => {});
  }

  async function perform(task: InternalTask): Promise<void> {
    try {
      const value =
        task.name === 'inspect'
          ? (await link.load<typeof Inspect>('inspect.js')).inspect(task.path, task.source)
          : await (await link.load<typeof Python>('python.js')).makeSnapshot(link);
      link.send({ type: 'taskDone', value });
    } catch (error) {
      link.send({ type: 'taskDone', error: toErrorInfo(error) });
    }
  }

  const python: Engine = async (job) => {
    const interpreter = preparedPython ?? startPython();
    preparedPython = undefined;
    return (await interpreter)(job);
  };
  const shell: Engine = async (job) => (await link.load<typeof Shell>('shell.js')).runShell(job, { python });

  async function runCommandLine(job: PortableJob, host: Host): Promise<JobResult> {
    const files: FileTree = new Map();
    const readOnly: string[] = [];
    for (const { path, bytes, readOnly: isProtected, ...info } of await link.ask('files')) {
      if (isProtected && !readOnly.some((folder) => isInside(folder, path))) readOnly.push(path);
      addEntry(files, path, bytes ? treeFile(bytes, info) : { kind: 'folder' });
    }
    const before = new Map(files);
    const { exitCode } = await runPortableJob(job, { host, files, readOnly, python, shell });
    // The page must also hear of a file that cannot be saved where it is, in case it was moved there.
    await link.ask(
      'save',
      treeChanges(before, files, '').filter((change) => !isEnginesOwn(change)),
    );
    return { exitCode };
  }

  async function work(job: Job, host: Host): Promise<JobResult> {
    if (job.kind !== 'typed') return runCommandLine(job, host);
    connectGlobals(host);
    return runTyped((await importFile(job.path)) as TypedModule, job, host);
  }

  serveJob({ send: batchOutput(link.send), listen: (listener) => (receive = listener) }, (job, host) =>
    Promise.race([work(job, host), strayError()]),
  );
}

/** Rejects with the first error that nothing catches, which would end a process too. */
function strayError(): Promise<never> {
  return new Promise((_resolve, reject) => {
    addEventListener('unhandledrejection', ({ reason }) => reject(reason));
    addEventListener('error', (event) => {
      event.preventDefault();
      reject(event.error ?? new Error(event.message));
    });
  });
}

removeCapabilities();
addEventListener('message', ({ ports: [port] }) => port && serve(port), { once: true });
