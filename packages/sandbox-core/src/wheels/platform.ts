// What the pinned Pyodide is, in the terms of Python's packaging standards.

export const pyodideAbi = '2026_0';
export const pythonVersion = '3.14.2';
const minor = 14;

/** The values of PEP 508's environment markers in the portable engine. */
export const markerValues: Readonly<Record<string, string>> = {
  implementation_name: 'cpython',
  implementation_version: pythonVersion,
  os_name: 'posix',
  platform_machine: 'wasm32',
  platform_python_implementation: 'CPython',
  platform_release: '5.0.3',
  platform_system: 'Emscripten',
  platform_version: '#1',
  python_full_version: pythonVersion,
  python_version: `3.${minor}`,
  sys_platform: 'emscripten',
};

/** Normalizes a package name as PEP 503 does. */
export const normalizeName = (name: string): string => name.toLowerCase().replaceAll(/[-_.]+/g, '-');

export interface WheelName {
  name: string;
  version: string;
  /** A `library` is a zip of shared libraries, which only Pyodide's distribution has. */
  kind: 'pure' | 'wasm' | 'library';
}

const platforms = new Set(['any', `pyemscripten_${pyodideAbi}_wasm32`, `pyodide_${pyodideAbi}_wasm32`]);

// These have no pure wheel, but their native code is only a speed-up, and they do without it when it cannot be imported.
const withFallback = new Set(['markupsafe', 'pyyaml', 'tornado', 'wrapt']);

function fitsPython(tag: string, abi: string): boolean {
  const [, kind, digits] = /^(py|cp)3(\d*)$/.exec(tag) ?? [];
  if (!kind) return false;
  if (abi === 'abi3' || (kind === 'py' && abi === 'none')) return Number(digits) <= minor;
  return Number(digits) === minor && (abi === 'none' || abi === tag);
}

/** Parses a wheel's file name. Returns `undefined` for a wheel that the engine cannot use. */
export function parseFilename(filename: string): WheelName | undefined {
  const [, library, release] = /^(lib\w+)-(\d[\w.]*)\.zip$/.exec(filename) ?? [];
  if (library && release) return { name: normalizeName(library), version: release, kind: 'library' };
  const [, name, version = '', ...tags] =
    /^(\w[\w.]*)-([\w.+!]+)(?:-\d\w*)?-([\w.]+)-([\w.]+)-([\w.]+)\.whl$/.exec(filename) ?? [];
  const [pythons = [], abis = [], systems = []] = tags.map((tag) => tag.split('.'));
  if (name && withFallback.has(normalizeName(name)) && /-cp3[^-]*-[^-]*-manylinux[^-]*x86_64\.whl$/.test(filename)) {
    return { name: normalizeName(name), version, kind: 'pure' };
  }
  const fits = pythons.some((tag) => abis.some((abi) => fitsPython(tag, abi)));
  if (!name || !fits || !systems.some((system) => platforms.has(system))) return undefined;
  return { name: normalizeName(name), version, kind: systems.includes('any') ? 'pure' : 'wasm' };
}
