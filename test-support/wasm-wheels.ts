// Native code for Pyodide, written out byte by byte, since a compiler for it is a large download.
import type { PythonPackage } from './registry.ts';

type Bytes = readonly number[];

// Every length here is below 128, and so one byte.
const sized = (bytes: Bytes): Bytes => [bytes.length, ...bytes];
const text = (name: string): Bytes => sized([...new TextEncoder().encode(name)]);
const list = (items: Bytes[]): Bytes => [items.length, ...items.flat()];
const section = (id: number, bytes: Bytes): Bytes => [id, ...sized(bytes)];
const [i32, constant, call, end] = [0x7f, 0x41, 0x10, 0x0b];

/** `imports` gives each function's number of arguments. All return an integer, and the exports take nothing. */
function sideModule(
  imports: Record<string, number>,
  exports: Record<string, Bytes>,
  needed: string[] = [],
): Uint8Array {
  const types = [[], [[i32]], [[i32], [i32]]].map((parameters) => [0x60, ...list(parameters), 1, i32]);
  const imported = Object.entries(imports).map(([name, count]) => [...text('env'), ...text(name), 0, count]);
  const names = Object.keys(exports);
  return Uint8Array.from([
    ...new TextEncoder().encode('\0asm\x01\0\0\0'),
    ...section(0, [...text('dylink.0'), ...section(1, [0, 0, 0, 0]), ...section(2, list(needed.map(text)))]),
    ...section(1, list(types)),
    ...section(2, list(imported)),
    ...section(3, list(names.map(() => [0]))),
    ...section(7, list(names.map((name, index) => [...text(name), 0, imported.length + index]))),
    ...section(10, list(Object.values(exports).map((code) => sized([0, ...code, end])))),
  ]);
}

export const sharedLibrary: Uint8Array = sideModule({}, { shared_answer: [constant, 42] });

/** Its `answer()` gives 42 from an extension module: by itself, or by calling `sharedLibrary` under the name `library`. */
export function nativePackage(name: string, library?: string): PythonPackage {
  const extension = sideModule(
    { calloc: 2, PyModuleDef_Init: 1, ...(library && { shared_answer: 0 }) },
    {
      [`PyInit__${name}`]: [constant, 2, constant, 63, call, 0, call, 1],
      answer: library ? [call, 2] : [constant, 42],
    },
    library ? [library] : [],
  );
  return {
    name,
    tag: 'cp314-cp314-pyemscripten_2026_0_wasm32',
    source: `import ctypes, _${name}\nanswer = ctypes.CDLL(_${name}.__file__).answer`,
    files: { [`_${name}.cpython-314-wasm32-emscripten.so`]: extension },
  };
}
