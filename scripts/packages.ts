// The packages that are published, and their tarballs.
import { existsSync, globSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { run } from './toolchain.mjs';

export const repository = dirname(import.meta.dirname);

export interface Manifest {
  name: string;
  version: string;
  description?: string;
  license?: string;
  keywords?: string[];
  sideEffects?: boolean | string[];
  bin?: Record<string, string>;
  exports: Record<string, string | { types?: string; node?: string | { module: string }; default?: string }>;
  imports?: Record<string, Record<string, string>>;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  allowScripts?: Record<string, boolean>;
  engines?: { node: string };
}

export interface Package {
  folder: string;
  manifest: Manifest;
}

export interface PackedPackage extends Package {
  tarball: string;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

export function publishedPackages(root = repository): Package[] {
  return globSync('{packages,apps}/*/package.json', { cwd: root })
    .sort()
    .map((path) => join(root, dirname(path)))
    .map((folder) => ({ folder, manifest: readManifest(folder) }));
}

/** The compiler leaves behind what it once made of a file that has since been moved or deleted. */
export function removeStaleOutput(): void {
  for (const { folder } of publishedPackages()) {
    for (const map of globSync('dist/**/*.{js,d.ts}.map', { cwd: folder }).map((path) => join(folder, path))) {
      const { sources } = JSON.parse(readFileSync(map, 'utf8')) as { sources: string[] };
      if (sources.some((source) => existsSync(join(dirname(map), source)))) continue;
      for (const file of [map, map.slice(0, -'.map'.length)]) rmSync(file, { force: true });
    }
  }
}

/** Packs the built packages. pnpm adds the licence, and turns each `workspace:` range into a real one. */
export function packAll(destination: string, packages = publishedPackages()): PackedPackage[] {
  removeStaleOutput();
  const published = ['--recursive', ...packages.map(({ folder }) => `--filter=./${relative(repository, folder)}`)];
  run('pnpm', [...published, 'pack', '--pack-destination', destination], { stdio: ['ignore', 'ignore', 'inherit'] });
  return packages.map(({ folder, manifest }) => {
    const file = `${manifest.name.replace('@', '').replace('/', '-')}-${manifest.version}.tgz`;
    return { folder, manifest, tarball: join(destination, file) };
  });
}
