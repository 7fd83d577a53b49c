// Part of the build: the exports that are files to read or to copy, not modules.
import { copyFileSync, writeFileSync } from 'node:fs';
import { configSchema } from '@skillhelm/runtime/internal/node/project';

writeFileSync(new URL('dist/config.schema.json', import.meta.url), `${JSON.stringify(configSchema, null, 2)}\n`);
copyFileSync(
  new URL(import.meta.resolve('@skillhelm/page-skills/snippet.js')),
  new URL('dist/snippet.js', import.meta.url),
);
