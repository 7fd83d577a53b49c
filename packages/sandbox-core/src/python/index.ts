import { fromBase64, importPeer, toBase64, toErrorInfo } from '@skillhelm/core';
import type { PyodideAPI, PyodideConfig } from 'pyodide';
import type { Engine, EngineJob, EngineRequest } from '../engines/job.ts';
import { pyodideAbi } from '../wheels/platform.ts';
import { launcherSource } from './launcher.py.ts';
import { mountDisk } from './mount-disk.ts';
import { mountTree } from './mount.ts';
import { mountWheels } from './mount-wheels.ts';
import { packagesSource } from './packages.py.ts';
import { platformSource } from './platform.py.ts';

export interface PythonOptions {
  /** Stands in for the `pyodide` package's `loadPyodide`, where that cannot find its own files. */
  load?(this: void, config: PyodideConfig): Promise<PyodideAPI>;
  /** From `makePythonSnapshot`, with the same Pyodide and the same `pythonSnapshotRecipe`. */
  snapshot?: Uint8Array;
}

// The standard library comes as source, so each import costs a compilation unless the snapshot holds it.
const commonImports = 'import argparse, csv, datetime, decimal, hashlib, statistics, urllib.request, uuid';

/** All that a snapshot depends on besides Pyodide itself. A cache's key must cover it. */
export const pythonSnapshotRecipe: string = [platformSource, packagesSource, launcherSource, commonImports].join('\n');

const moduleName = '_skillhelm';

async function loadInstalled(config: PyodideConfig): Promise<PyodideAPI> {
  const { loadPyodide } = await importPeer('pyodide', 'Portable Python', () => import('pyodide'));
  return loadPyodide(config);
}

function load(options: PythonOptions, config: PyodideConfig): Promise<PyodideAPI> {
  return (options.load ?? loadInstalled)({
    jsglobals: {},
    env: { HOME: '/tmp' },
    _sysExecutable: '/usr/bin/python3',
    // Without a list of packages, Pyodide does not advise fetching a missing one from its CDN.
    lockFileContents: JSON.stringify({ info: { abi_version: pyodideAbi }, packages: {} }),
    ...config,
  });
}

/** Runs `source` as a module that the scripts' `__main__` knows nothing of. */
function install(pyodide: PyodideAPI, source: string): void {
  pyodide.runPython(`
import gc, sys, types
module = sys.modules['${moduleName}'] = types.ModuleType('${moduleName}')
exec(compile(${JSON.stringify(source)}, '<portable engine>', 'exec'), module.__dict__)
gc.freeze()`);
}

/** The memory of an interpreter that has run no script. Starting from it is several times faster. */
export async function makePythonSnapshot(options: Pick<PythonOptions, 'load'> = {}): Promise<Uint8Array> {
  const pyodide = await load(options, { _makeSnapshot: true });
  install(pyodide, pythonSnapshotRecipe);
  return pyodide.makeMemorySnapshot();
}

// The host has decoded the body already.
const framingHeaders = new Set(['connection', 'content-encoding', 'content-length', 'transfer-encoding']);

/** Requests and responses cross into Python as JSON, with bodies in base64. */
function jsonFetch(fetch: NonNullable<EngineJob['fetch']>): (request: string) => Promise<string> {
  return async (json) => {
    const { body, ...request } = JSON.parse(json) as Omit<EngineRequest, 'body'> & { body: string };
    try {
      const response = await fetch({ ...request, body: body ? fromBase64(body) : undefined });
      const kept = Object.entries(response.headers).filter(([name]) => !framingHeaders.has(name.toLowerCase()));
      const headers = { ...Object.fromEntries(kept), 'content-length': response.body.length };
      return JSON.stringify({ ...response, headers, body: toBase64(response.body) });
    } catch (error) {
      return JSON.stringify({ error: toErrorInfo(error).message });
    }
  };
}

function connectStreams(pyodide: PyodideAPI, { stdin, onInput, onOutput }: EngineJob): void {
  let unread = stdin;
  const writer = (stream: 'stdout' | 'stderr'): { write(bytes: Uint8Array): number } => ({
    write(bytes) {
      // Pyodide passes a view of its own memory, and a signed one.
      onOutput(new Uint8Array(bytes), stream);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer('stdout'));
  pyodide.setStderr(writer('stderr'));
  pyodide.setStdin({
    read(buffer: Uint8Array) {
      onInput?.();
      const chunk = unread.subarray(0, buffer.length);
      buffer.set(chunk);
      unread = unread.subarray(chunk.length);
      return chunk.length;
    },
  });
}

interface Launcher {
  (job: string, fetch: unknown): number;
  callPromising(job: string, fetch: unknown): Promise<number>;
}

/**
 * Starts an interpreter for one job. Python can reach the JavaScript around it, so this is no boundary:
 * call it inside a sandbox.
 */
export async function startPython(options: PythonOptions = {}): Promise<Engine> {
  const pyodide = await load(options, { _loadSnapshot: options.snapshot });
  if (!options.snapshot) install(pyodide, platformSource + packagesSource + launcherSource);
  const main = (pyodide.pyimport(moduleName) as { main: Launcher }).main;

  return async (job) => {
    await mountWheels(pyodide, job);
    const unmount = job.disk ? mountDisk(pyodide, job.disk, job) : mountTree(pyodide, job);
    connectStreams(pyodide, job);
    const command = JSON.stringify({ args: job.args, env: job.env });
    const fetch = job.fetch && jsonFetch(job.fetch);
    try {
      // Stack switching lets Python wait for the host in the middle of a call.
      return fetch && 'Suspending' in WebAssembly ? await main.callPromising(command, fetch) : main(command, fetch);
    } catch (error) {
      // os._exit ends the interpreter by throwing through it.
      const { status } = error as { status?: number };
      if (status !== undefined) return status;
      job.onOutput(new TextEncoder().encode(`Python crashed: ${toErrorInfo(error).message}\n`), 'stderr');
      return 1;
    } finally {
      unmount();
    }
  };
}
