import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';

export interface BrowserSize {
  /** Every chunk of the build, whenever it loads. */
  total: number;
  /** What loads before the first call. */
  initial: number;
  /** The part of `total` that only an install or an uninstall loads. */
  installer: number;
  /** The files that `total` was made from. */
  modules: string[];
  /** The files that `initial` was made from. */
  initialModules: string[];
}

/** Names by the entry of `skillhelm` that exports them. */
export const wholeRuntime = {
  browser: [
    'createRuntime',
    'serveRuntime',
    'connectRuntime',
    'exposeFacade',
    'bundleSource',
    'siteSource',
    'defineTool',
  ],
};

/** The gzipped bytes of a minified Vite build that uses these exports. Each chunk is compressed alone. */
export async function measureBrowserBuild(used: Record<string, string[]>): Promise<BrowserSize> {
  const source = Object.entries(used)
    .map(([entry, names]) => {
      const path = join(import.meta.dirname, `../packages/skillhelm/dist/${entry}.js`);
      return `export { ${names.join(', ')} } from ${JSON.stringify(path)};`;
    })
    .join('\n');
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? '\0entry' : undefined),
        load: (id) => (id === '\0entry' ? source : undefined),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'entry', preserveEntrySignatures: 'allow-extension' } },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === 'chunk');

  function reachable(followLazy: (chunk: Rolldown.OutputChunk) => boolean): Rolldown.OutputChunk[] {
    const reached = new Set(chunks.filter(({ isEntry }) => isEntry));
    for (const { imports, dynamicImports } of reached) {
      for (const chunk of chunks) {
        const isLazy = dynamicImports.includes(chunk.fileName);
        if (imports.includes(chunk.fileName) || (isLazy && followLazy(chunk))) reached.add(chunk);
      }
    }
    return [...reached];
  }

  const size = (some: Rolldown.OutputChunk[]): number => some.reduce((sum, { code }) => sum + gzipSync(code).length, 0);
  const initial = reachable(() => false);
  const withoutInstalling = reachable(({ facadeModuleId }) => !facadeModuleId?.endsWith('/browser/installer.js'));
  return {
    total: size(chunks),
    initial: size(initial),
    installer: size(chunks) - size(withoutInstalling),
    modules: chunks.flatMap(({ moduleIds }) => moduleIds),
    initialModules: initial.flatMap(({ moduleIds }) => moduleIds),
  };
}

/** The gzipped bytes of all that a package's main entry exports, as one minified file, without the `external` imports. */
export async function measureLibrary(name: string, external: (string | RegExp)[] = []): Promise<number> {
  const entry = join(import.meta.dirname, `../packages/${name}/dist/index.js`);
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: { external, output: { minify: true, codeSplitting: false } },
    },
  })) as [Rolldown.RolldownOutput];
  return output.reduce((sum, file) => sum + (file.type === 'chunk' ? gzipSync(file.code).length : 0), 0);
}
