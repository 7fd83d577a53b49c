// An install from a git URL gets the root of the repository, so the root stands in for the meta-package. Its `bundle/`
// is that package, with ours unpacked into `bundle/node_modules`. Other people's packages stay ordinary dependencies.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { packAll, publishedPackages, readManifest, repository, type Manifest } from './packages.ts';

/** What all packages ask for. They share one copy here, so they must agree. */
function mergedRanges(manifests: Manifest[], field: 'dependencies' | 'optionalDependencies'): Record<string, string> {
  const ranges = new Map<string, string>();
  for (const manifest of manifests) {
    for (const [name, range] of Object.entries(manifest[field] ?? {})) {
      if (range.startsWith('workspace:')) continue;
      if ((ranges.get(name) ?? range) !== range) {
        throw new Error(
          `${manifest.name} asks for ${name} ${range}, and another for ${ranges.get(name)}. Use one range.`,
        );
      }
      ranges.set(name, range);
    }
  }
  return Object.fromEntries([...ranges].sort(([a], [b]) => (a < b ? -1 : 1)));
}

function inBundle<Paths extends object>(paths: Paths): Paths {
  const move = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replace(/^\.\//, './bundle/') : value;
  return JSON.parse(JSON.stringify(paths), move) as Paths;
}

/** The fields of the root's package.json that follow from the packages. */
function derivedFields(): Partial<Manifest> {
  const manifests = publishedPackages().map(({ manifest }) => manifest);
  const meta = manifests.find(({ name }) => name === 'skillhelm')!;
  return {
    // Below the meta-package's own version, so that `workspace:^` never means the root.
    version: `${meta.version}-git`,
    bin: inBundle(meta.bin!),
    exports: inBundle(meta.exports),
    dependencies: mergedRanges(manifests, 'dependencies'),
    optionalDependencies: mergedRanges(manifests, 'optionalDependencies'),
    engines: meta.engines,
  };
}

export function staleRootFields(): string[] {
  const root = readManifest(repository);
  return Object.entries(derivedFields())
    .filter(([field, value]) => !isDeepStrictEqual(root[field as keyof Manifest], value))
    .map(([field]) => field);
}

export function updateRoot(): void {
  const manifest = { ...readManifest(repository), ...derivedFields() };
  writeFileSync(join(repository, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

export function bundleRoot(): void {
  const target = join(repository, 'bundle');
  const tarballs = mkdtempSync(join(tmpdir(), 'skillhelm-pack-'));
  rmSync(target, { recursive: true, force: true });
  try {
    for (const { manifest, tarball } of packAll(tarballs)) {
      const folder = manifest.name === 'skillhelm' ? target : join(target, 'node_modules', manifest.name);
      mkdirSync(folder, { recursive: true });
      execFileSync('tar', ['-xzf', tarball, '--strip-components=1'], { cwd: folder });
    }
  } finally {
    rmSync(tarballs, { recursive: true });
  }
}
