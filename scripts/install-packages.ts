// Installs packages of this clone into a project. npm asks the registry for a sibling unless it is given its tarball too.
import { existsSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { packAll, publishedPackages, repository, type Package } from './packages.ts';
import { run } from './toolchain.mjs';

function refuse(problem: string): never {
  console.error(`${problem}\nIn your project, run: npm --prefix PATH/TO/THE/CLONE run add -- PACKAGE…`);
  process.exit(2);
}

function withSiblings(names: readonly string[]): Package[] {
  const all = publishedPackages();
  const known = all.map(({ folder }) => basename(folder));
  if (names.length === 0) refuse(`Name a package: ${known.join(', ')}.`);
  const find = (name: string): Package =>
    all.find(({ folder, manifest }) => manifest.name === name || basename(folder) === name) ??
    refuse(`There is no package ${name}. There are: ${known.join(', ')}.`);

  const needed = new Set(names.map(find));
  for (const { manifest } of needed) {
    for (const [name, range] of Object.entries(manifest.dependencies ?? {}))
      if (range.startsWith('workspace:')) needed.add(find(name));
  }
  return [...needed];
}

/** The tarballs stay in the project, since its package.json names them. */
export function installPackages(names: readonly string[], project: string): void {
  const packages = withSiblings(names);
  if (relative(repository, project) === '' || !existsSync(join(project, 'package.json')))
    refuse(`${project} is not a project of yours with a package.json.`);
  const foreignLock = ['pnpm-lock.yaml', 'yarn.lock', 'bun.lock'].find((name) => existsSync(join(project, name)));
  if (foreignLock) refuse(`This installs with npm, and the project has a ${foreignLock}.`);

  const tarballs = packAll(join(project, 'vendor/skillhelm'), packages).map(({ tarball }) =>
    relative(project, tarball),
  );
  // These point at the clone.
  for (const name of ['npm_config_prefix', 'npm_config_local_prefix', 'npm_config_global_prefix'])
    delete process.env[name];
  run('npm', ['install', ...tarballs.map((path) => `file:${path}`)], { cwd: project });
}
