// Loaded before every Node program of a guest. It finds the modules that a skill's author finds with Bun or tsx, and
// the packages that were installed anywhere but beside the script, whose folder is read-only.
import type { LoadHookSync, ResolveFnOutput, ResolveHookContext, ResolveHookSync } from 'node:module';

const { createRequire, registerHooks } = process.getBuiltinModule('node:module');
const { fileURLToPath, pathToFileURL } = process.getBuiltinModule('node:url');
const paths = process.getBuiltinModule('node:path');

type Next = Parameters<ResolveHookSync>[2];

const notFound = new Set(['MODULE_NOT_FOUND', 'ERR_MODULE_NOT_FOUND', 'ERR_UNSUPPORTED_DIR_IMPORT']);

/** What TypeScript tries for a path that names no file. */
function* otherFiles(specifier: string, context: ResolveHookContext, next: Next): Iterable<() => ResolveFnOutput> {
  const stem = specifier.replace(/\/$/, '');
  const files = /\.[cm]?js$/.test(stem)
    ? [stem.replace(/js$/, 'ts')]
    : ['.ts', '.js', '/index.ts', '/index.js'].map((ending) => stem + ending);
  for (const path of files) yield () => next(path, { ...context });
}

/** Node's `import` ignores NODE_PATH, and neither it nor `require` looks in the working folder. */
function* otherFolders(specifier: string, context: ResolveHookContext, next: Next): Iterable<() => ResolveFnOutput> {
  const listed = (process.env.NODE_PATH ?? '').split(paths.delimiter).filter(Boolean);
  if ([...context.conditions].includes('require')) {
    yield () => next(createRequire(paths.join(process.cwd(), 'node_modules')).resolve(specifier), { ...context });
    return;
  }
  for (const folder of [...listed, paths.join(process.cwd(), 'node_modules')]) {
    yield () => next(specifier, { ...context, parentURL: pathToFileURL(folder).href });
  }
}

let isSearching = false;

function resolve(specifier: string, context: ResolveHookContext, next: Next): ResolveFnOutput {
  const original = { ...context };
  try {
    return next(specifier, context);
  } catch (error) {
    if (isSearching || !notFound.has((error as { code: string }).code)) throw error;
    const alternatives = /^([./]|file:)/.test(specifier) ? otherFiles : otherFolders;
    for (const attempt of alternatives(specifier, original, next)) {
      try {
        isSearching = true;
        return attempt();
      } catch {
        // The first error names the script that asked, so it is the one to throw.
      } finally {
        isSearching = false;
      }
    }
    throw error;
  }
}

const playwright = /^(.*\/(?:playwright-core|playwright\/driver\/package))\//;
let hasBrowsers = process.env.SKILLHELM_BROWSERS === undefined;

/** Python's Playwright is a Node program too. */
function noticePlaywright(url: string): void {
  const folder = hasBrowsers ? undefined : playwright.exec(url)?.[1];
  if (folder === undefined) return;
  hasBrowsers = true;
  const { linkBrowsers } = createRequire(import.meta.url)('./playwright.js') as typeof import('./playwright.ts');
  linkBrowsers(fileURLToPath(folder));
}

// A loader of the user's, such as tsx, follows their tsconfig.json.
const hasLoader = process.execArgv.some((flag) => /^(-r$|--(require|import|(experimental-)?loader)\b)/.test(flag));
const compilesTypeScript = process.env.SKILLHELM_TYPESCRIPT !== undefined && !hasLoader;

function compiled(url: string): string | undefined {
  if (!/^file:[^?#]*\.m?ts$/.test(url)) return undefined;
  const { compileModule } = createRequire(import.meta.url)('./typescript.js') as typeof import('./typescript.ts');
  return compileModule(fileURLToPath(url));
}

const load: LoadHookSync = (url, context, next) => {
  const source = compiled(url);
  return source === undefined ? next(url, context) : { format: 'module', source, shortCircuit: true };
};

// An older Node, which a package may bring, has no hooks.
registerHooks?.({
  resolve(specifier, context, next) {
    const found = resolve(specifier, context, next);
    noticePlaywright(found.url);
    return found;
  },
  // A load hook changes how Node loads every CommonJS module, so only a TypeScript program gets one.
  ...(compilesTypeScript && /\.m?ts$/.test(process.argv[1] ?? '') && { load }),
});
