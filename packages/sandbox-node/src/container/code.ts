// Our own code as a container gets it: the built packages that the agent and typed scripts load, laid out as npm would.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { guestFiles } from '../guest-files.ts';
import { findTypeScriptAddons } from '../packages/toolchain.ts';
import { walk } from '../workspace/tree.ts';

export const codeFolder = '/run/skillhelm/code';

const { resolve } = createRequire(import.meta.url);
const ownPackage = join(guestFiles.main, '../../..');
const inGuest = (path: string): string => `${codeFolder}/node_modules/@skillhelm/${path}`;

export const containerFiles = {
  agent: inGuest('sandbox-node/dist/guest/agent/main.js'),
  main: inGuest('sandbox-node/dist/guest/main.js'),
  runtime: inGuest('sandbox-core/dist/guest.js'),
  filesModule: inGuest('core/dist/files/node.js'),
};

/** These modules and all that they import by relative path, by their paths in the package. */
function withImports(folder: string, entries: string[]): Set<string> {
  const paths = new Set(entries);
  for (const path of paths) {
    const imports = readFileSync(join(folder, path), 'utf8').matchAll(/(?:\bfrom |\bimport\()['"](\.[^'"]+\.js)['"]/g);
    for (const [, name = ''] of imports) paths.add(join(dirname(path), name).replaceAll('\\', '/'));
  }
  return paths;
}

/** The copier's code, by path. The copier has no mount yet, so it gets this on its standard input. */
export function copierCode(): Record<string, string> {
  const paths = ['package.json', ...withImports(ownPackage, ['dist/guest/copier/main.js'])];
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(ownPackage, path), 'utf8')]));
}

export function layOutCode(target: string): string {
  function add(name: string, folder: string, paths: Iterable<string>): void {
    for (const path of ['package.json', ...paths]) {
      const copy = join(target, 'node_modules', name, path);
      mkdirSync(dirname(copy), { recursive: true });
      copyFileSync(join(folder, path), copy);
    }
  }
  const guests: string[] = [];
  walk(join(ownPackage, 'dist/guest'), (path) => {
    if (path.endsWith('.js')) guests.push(`dist/guest/${path}`);
  });
  add('@skillhelm/sandbox-node', ownPackage, withImports(ownPackage, guests));
  add('@skillhelm/sandbox-core', join(guestFiles.runtime, '../..'), ['dist/guest.js']);
  const core = join(resolve('@skillhelm/core/node'), '../../..');
  // The rest of its entry needs other packages, and no guest uses it.
  const coreModules = ['errors.js', 'text.js'];
  add(
    '@skillhelm/core',
    core,
    withImports(
      core,
      ['files/node.js', ...coreModules].map((name) => `dist/${name}`),
    ),
  );
  const entry = coreModules.map((name) => `export * from './${name}';\n`).join('');
  writeFileSync(join(target, 'node_modules/@skillhelm/core/dist/index.js'), entry);
  add('oxc-transform', dirname(resolve('oxc-transform/package.json')), []);
  // Elsewhere the host has none for Linux, and Node's own support for TypeScript does the work.
  for (const addon of process.platform === 'linux' ? findTypeScriptAddons() : []) {
    const { name, main } = JSON.parse(readFileSync(join(addon, '../package.json'), 'utf8')) as {
      name: string;
      main: string;
    };
    add(name, dirname(addon), [main]);
  }
  return target;
}
