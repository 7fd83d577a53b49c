import { inspectScript, type TypedScript } from '@skillhelm/sandbox-core';

/** Files by their paths. */
export type Sources = Record<string, string>;

export const tasks = {
  async inspect(sources: Sources): Promise<Record<string, TypedScript | undefined>> {
    const { parseSync } = await import('oxc-parser');
    const parse = (path: string, text: string): ReturnType<typeof parseSync> =>
      parseSync(path, text, { sourceType: 'module' });
    return Object.fromEntries(Object.entries(sources).map(([path, text]) => [path, inspectScript(parse, path, text)]));
  },

  async compile(sources: Sources): Promise<Sources> {
    const { transformSync } = await import('oxc-transform');
    const compiled = Object.entries(sources).flatMap(([path, text]) => {
      const { code, errors } = transformSync(path, text, { sourceType: 'module' });
      // Node in the guest reports a syntax error better, and needs no helpers from a package for new syntax.
      return errors.length > 0 || code.includes('@oxc-project/runtime') ? [] : [[path, code] as const];
    });
    return Object.fromEntries(compiled);
  },
};
