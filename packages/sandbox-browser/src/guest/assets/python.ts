import type { Engine } from '@skillhelm/sandbox-core/engines';
import { makePythonSnapshot, startPython, type PythonOptions } from '@skillhelm/sandbox-core/python';
import type * as Pyodide from 'pyodide';
import type { EngineAsset } from '../../messages.ts';
import type { Link } from '../link.ts';

const indexURL = 'https://pyodide.invalid/';

/** Pyodide fetches its two binary files. Here the page supplies them. */
function loader({ ask, load }: Link): PythonOptions['load'] {
  return async (config) => {
    const [{ loadPyodide }, { default: createPyodideModule }, wasm, library] = await Promise.all([
      load<typeof Pyodide>('pyodide.mjs'),
      load<{ default: Pyodide.PyodideConfig['createPyodideModule'] }>('pyodide.asm.mjs'),
      ask('asset', 'pyodide.asm.wasm'),
      ask('asset', 'python_stdlib.zip'),
    ]);
    const wasmName: EngineAsset = 'pyodide.asm.wasm';
    globalThis.fetch = async (url) =>
      (url as URL).href === indexURL + wasmName
        ? new Response(wasm, { headers: { 'content-type': 'application/wasm' } })
        : new Response(library);
    return loadPyodide({ ...config, indexURL, createPyodideModule });
  };
}

export async function makeSnapshot(link: Link): Promise<Blob> {
  return new Blob([(await makePythonSnapshot({ load: loader(link) })) as Uint8Array<ArrayBuffer>]);
}

export async function start(link: Link): Promise<Engine> {
  const snapshot = new Uint8Array(await (await link.ask('pythonSnapshot')).arrayBuffer());
  return startPython({ load: loader(link), snapshot });
}
