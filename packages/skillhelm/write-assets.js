// Part of the build: the exports that the compiler does not make.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { configSchema } from '@skillhelm/runtime/node/project';
import manifest from './package.json' with { type: 'json' };

writeFileSync(new URL('dist/config.schema.json', import.meta.url), `${JSON.stringify(configSchema, null, 2)}\n`);
copyFileSync(
  new URL(import.meta.resolve('@skillhelm/page-skills/snippet.js')),
  new URL('dist/snippet.js', import.meta.url),
);

async function forBundlers(subpath, { node, default: entry }) {
  if (node.module.includes('/bundled/'))
    return `import '../with-require.js';\n\nexport * from '../${basename(entry)}';\n`;
  const names = Object.keys(await import(entry)).join(', ');
  const loaded = `export const { ${names} } = loadInstalled('skillhelm${subpath.slice(1)}');`;
  return `import { loadInstalled } from '../installed.js';\n\n${loaded}\n`;
}

// Only bundlers know the condition `module`. src/installed.ts and src/with-require.ts say why they get these.
for (const [subpath, target] of Object.entries(manifest.exports)) {
  if (!target.node) continue;
  const file = new URL(target.node.module, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, await forBundlers(subpath, target));
}
