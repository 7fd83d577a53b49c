// Bundles what runs inside the sandbox. A guest can fetch nothing, so each file must stand alone.
import { copyFileSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const source = (path: string): string => join(import.meta.dirname, 'src', path);
const target = (name: string): string => join(import.meta.dirname, 'dist/assets', name);

const entries = {
  'guest.js': 'guest/main.ts',
  'inspect.js': 'guest/assets/inspect.ts',
  'python.js': 'guest/assets/python.ts',
  'shell.js': 'guest/assets/shell.ts',
  'typescript.js': 'guest/assets/typescript.ts',
};

const bundledPackages = new Set<string>();
for (const [name, entry] of Object.entries(entries)) {
  const { output } = await build({
    input: source(entry),
    platform: 'browser',
    // Pyodide is served as it is published. just-bash tries the others only for formats that it then reports missing.
    external: ['pyodide', 'node-liblzma', '@mongodb-js/zstd', 'seek-bzip'],
    resolve: { alias: { 'node:zlib': source('guest/assets/zlib.ts') } },
    transform: {
      // @cfworker/json-schema builds a URL from the location as it loads, which throws in a blob: worker on a port.
      define: name === 'inspect.js' ? { 'self.location': 'undefined' } : {},
      inject: name === 'shell.js' ? { Buffer: [fileURLToPath(import.meta.resolve('buffer/index.js')), 'Buffer'] } : {},
    },
    output: { file: target(name), minify: true, codeSplitting: false },
  });
  for (const id of output[0].moduleIds) {
    const folder = /.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0];
    if (folder) bundledPackages.add(folder);
  }
}

const notices = [...bundledPackages].flatMap((folder) =>
  globSync('{LICENSE,NOTICE,license}*', { cwd: folder }).map(
    (file) => `${basename(folder)}\n\n${readFileSync(join(folder, file), 'utf8')}`,
  ),
);
writeFileSync(target('LICENSES.txt'), notices.join(`\n${'-'.repeat(80)}\n`));
// An app that bundles Python packages serves its own list in this one's place.
writeFileSync(target('wheels.json'), '{}');
copyFileSync(source('frame.html'), target('frame.html'));
