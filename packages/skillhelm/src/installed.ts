// The entries for Node start programs from their own files and load native addons, which no bundle can hold. So a bundler
// is given stand-ins for them (see write-assets.js), and those load the installed package when the program starts.
import { SkillhelmError } from '@skillhelm/core';

export function loadInstalled(entry: string): unknown {
  // In this form no bundler follows it.
  const { createRequire } = process.getBuiltinModule('node:module');
  // A CommonJS bundle has no `import.meta`, and some bundlers fix it to the machine that built them.
  for (const place of [import.meta.url, typeof __filename === 'string' && __filename, process.argv[1]]) {
    let path: string;
    try {
      path = createRequire(place || '').resolve(entry);
    } catch {
      continue;
    }
    return createRequire(path)(path);
  }
  throw new SkillhelmError(
    'PACKAGE_BUNDLED',
    `${entry} cannot run from a bundle alone, and is not installed beside this one.`,
    {
      remedy: 'Run "npm install skillhelm" in the folder that you deploy the bundle to, or in one above it.',
    },
  );
}
