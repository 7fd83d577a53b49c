import { join } from 'node:path';
import { publishedPackages } from './packages.ts';

/** The source file behind each specifier that the packages export or import, as Node would resolve it once they are built. */
export function sourceFiles(): Record<string, string> {
  const files: Record<string, string> = {};
  for (const { folder, manifest } of publishedPackages()) {
    for (const [key, target] of Object.entries({ ...manifest.exports, ...manifest.imports })) {
      const choices = typeof target === 'string' ? [target] : [target.types, target.node, target.default];
      const built = choices.find((choice) => typeof choice === 'string');
      const module = /^\.\/dist\/(.+)\.(?:d\.ts|js)$/.exec(typeof built === 'string' ? built : '')?.[1];
      if (module) files[key.replace(/^\./, manifest.name)] = join(folder, 'src', `${module}.ts`);
    }
  }
  return files;
}
