// Node only strips types, so it fails on a type that is imported without `type`. Bun, tsx and tsc drop such an import.
import type * as Oxc from 'oxc-transform';

const { createRequire, setSourceMapsSupport } = process.getBuiltinModule('node:module');
const { readFileSync } = process.getBuiltinModule('node:fs');

// Bun gives a module these too. Only a name that the module does not declare is replaced.
const define = {
  __dirname: 'import.meta.dirname',
  __filename: 'import.meta.filename',
  'import.meta.dir': 'import.meta.dirname',
  'import.meta.path': 'import.meta.filename',
};

/** A package manager may have installed the addon for each C library, and only one of them loads. */
function loadAddon(paths: string[]): typeof Oxc | undefined {
  for (const path of paths) {
    try {
      return createRequire(import.meta.url)(path) as typeof Oxc;
    } catch {
      continue;
    }
  }
  return undefined;
}

const oxc = loadAddon(JSON.parse(process.env.SKILLHELM_TYPESCRIPT ?? '[]') as string[]);

/** An ES module as JavaScript. Gives nothing for what is better left to Node: CommonJS, and a syntax error. */
export function compileModule(path: string): string | undefined {
  const source = readFileSync(path, 'utf8');
  if (!oxc || !/^(import[\s{*'"]|export\s(?!=))/m.test(source)) return undefined;
  const { code, map, errors } = oxc.transformSync(path, source, { sourceType: 'module', sourcemap: true, define });
  // CommonJS may import types, of which only `export {}` is left.
  const isCommon = !/^(import[\s{*'"]|export (?!\{\};))/m.test(code) && /\brequire\(|\bexports\b/.test(code);
  if (errors.length > 0 || isCommon || code.includes('@oxc-project/runtime')) return undefined;
  setSourceMapsSupport(true, { nodeModules: false });
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
}
