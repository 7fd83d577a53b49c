import { copyFileSync, createReadStream, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { mimeTypeOf, SkillhelmError } from '@skillhelm/core';
import type { Plugin } from 'vite';
import { cachedPackages, type BundledPackages } from './bundle-packages.ts';
import { bundleList, engineAssets, pyodideLock } from './messages.ts';

export { copyPythonPackages, type BundledPackages } from './bundle-packages.ts';

export interface SandboxAssetsOptions {
  /** Whether to include Pyodide's 13 MB. The default is to do so if `pyodide` is installed. */
  python?: boolean;
}

export interface SandboxPluginOptions extends SandboxAssetsOptions {
  /** Python packages to serve too, which a run then installs with no question and no registry. */
  packages?: BundledPackages;
}

function pyodideFiles(required: boolean): [string, string][] {
  const { resolve } = createRequire(import.meta.url);
  try {
    return [...engineAssets, pyodideLock]
      .filter((name) => /^(pyodide|python_)/.test(name))
      .map((name) => [name, resolve(`pyodide/${name}`)]);
  } catch (cause) {
    if (!required) return [];
    throw new SkillhelmError('PEER_MISSING', 'Python in the browser needs the package pyodide.', {
      remedy: 'Run: npm install pyodide',
      cause,
    });
  }
}

/** The path of each file, by the name under which it is served. */
function assetPaths({ python }: SandboxAssetsOptions, wheels?: string): Map<string, string> {
  const own = [join(import.meta.dirname, '../dist/assets'), ...(wheels ? [wheels] : [])].flatMap((folder) =>
    readdirSync(folder).map((name): [string, string] => [name, join(folder, name)]),
  );
  return new Map([...own, ...(python === false ? [] : pyodideFiles(python === true))]);
}

/** Copies the sandbox's files into a folder that the app serves, such as `public/skillhelm`. It needs no Vite. */
export function copySandboxAssets(folder: string, options: SandboxAssetsOptions = {}): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, path] of assetPaths(options)) {
    // `copyPythonPackages` may have come first.
    if (name !== bundleList || !existsSync(join(folder, name))) copyFileSync(path, join(folder, name));
  }
}

/** Serves the sandbox's files at `skillhelm/` below the app's base, and adds them to its build. */
export function sandboxAssetsPlugin(options: SandboxPluginOptions = {}): Plugin {
  let wheels: string | undefined;
  return {
    name: 'skillhelm-sandbox-assets',
    async configResolved({ root, cacheDir }) {
      wheels = options.packages && (await cachedPackages(options.packages, root, cacheDir));
    },
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const name = /\/skillhelm\/([\w.+!-]+)$/.exec(request.url ?? '')?.[1];
        const path = name && assetPaths(options, wheels).get(name);
        if (!path) return next();
        response.writeHead(200, { 'content-type': mimeTypeOf(name), 'content-length': statSync(path).size });
        createReadStream(path).pipe(response);
      });
    },
    generateBundle() {
      if (this.environment.config.consumer !== 'client') return;
      for (const [name, path] of assetPaths(options, wheels)) {
        this.emitFile({ type: 'asset', fileName: `skillhelm/${name}`, source: readFileSync(path) });
      }
    },
  };
}
