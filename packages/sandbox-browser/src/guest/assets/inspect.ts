import { parse } from '@babel/parser';
import { inspectScript, type ParseModule, type TypedScript } from '@skillhelm/sandbox-core';

// oxc-parser's WebAssembly build needs shared memory, which few pages have. Babel's gives the same tree.
const parseModule: ParseModule = (path, source) => {
  const plugins = /\.m?ts$/.test(path) ? (['estree', 'typescript'] as const) : (['estree'] as const);
  try {
    const { program, comments } = parse(source, { sourceType: 'module', errorRecovery: true, plugins: [...plugins] });
    return { program, comments: (comments ?? []) as ReturnType<ParseModule>['comments'] };
  } catch {
    // As on Node, what cannot be parsed declares nothing.
    return { program: { body: [] }, comments: [] };
  }
};

export function inspect(path: string, source: string): TypedScript | undefined {
  return inspectScript(parseModule, path, source);
}
