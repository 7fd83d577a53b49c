import { joinPath, toBase64, type Diagnostic } from '@skillhelm/core';
import type { Logger, Plugin, ViteDevServer } from 'vite';
import { openCatalog, type OpenCatalogOptions } from './node.ts';
import { indexFileName } from './site/format.ts';
import { indexCatalog, siteFiles } from './site/publish.ts';
import type { Catalog } from './types.ts';

export interface SkillsPluginOptions extends Pick<OpenCatalogOptions, 'roots' | 'recursive' | 'nested' | 'limits'> {
  /** Also writes the skills as a static site into this folder of the output, for `siteSource`. */
  site?: string;
  /** Whether a skill that does not load fails the build. By default it does. */
  strict?: boolean;
}

const moduleName = 'virtual:skillhelm/skills';
// The leading zero byte keeps other plugins away from the module.
const moduleId = `\0${moduleName}`;

/**
 * Builds the skills under `roots` (by default `skills`, and never the user's own) into the application,
 * as `virtual:skillhelm/skills` for `bundleSource`. Their files become public, apart from those that git ignores and
 * those that look like credentials.
 */
export function skillsPlugin({
  site,
  strict = true,
  roots = ['skills'],
  ...options
}: SkillsPluginOptions = {}): Plugin {
  let catalog: Catalog;
  let logger: Logger;
  let indexed: ReturnType<typeof indexCatalog> | undefined;
  let stopWatching: (() => void) | undefined;

  const reported = new Set<string>();

  function onDiagnostic({ message, remedy }: Diagnostic): void {
    if (!reported.has(message)) logger.warn(`${message} ${remedy}`);
    reported.add(message);
  }

  function reportDiagnostics(): void {
    for (const { path, line, severity, message, remedy } of catalog.diagnostics()) {
      if (severity !== 'info') logger.warn(`${path}${line ? `:${line}` : ''}: ${message} ${remedy}`);
    }
  }

  function serveSite(server: ViteDevServer, folder: string): void {
    let files: Map<string, string | Uint8Array> | undefined;
    async function contentOf(name: string): Promise<string | Uint8Array | undefined> {
      if (name === indexFileName) files = await catalog.refresh().then(() => siteFiles(catalog, { onDiagnostic }));
      return files?.get(name);
    }
    server.middlewares.use(joinPath('/', server.config.base, folder), (request, response, next) => {
      contentOf(request.url?.slice(1).replace(/\?.*/, '') ?? '').then((content) => {
        if (content === undefined) return next();
        response.setHeader(
          'content-type',
          typeof content === 'string' ? 'application/json' : 'application/octet-stream',
        );
        response.end(content);
      }, next);
    });
  }

  function reloadOnChange(server: ViteDevServer): () => void {
    function reload(): void {
      indexed = undefined;
      for (const { moduleGraph } of Object.values(server.environments)) {
        const module = moduleGraph.getModuleById(moduleId);
        if (module) moduleGraph.invalidateModule(module);
      }
      server.ws.send({ type: 'full-reload' });
    }
    // The catalog reports a change of a SKILL.md, and Vite's watcher one of a skill's other files.
    server.watcher.on('all', (_event, path) => {
      const file = path.replaceAll('\\', '/');
      if (catalog.list().some((skill) => file.startsWith(skill.path.slice(0, -'SKILL.md'.length)))) reload();
    });
    return catalog.watch(() => {
      reportDiagnostics();
      reload();
    });
  }

  return {
    name: 'skillhelm:skills',
    async configResolved(config) {
      logger = config.logger;
      catalog = await openCatalog({
        ...options,
        roots,
        cwd: config.root,
        strict: strict && config.command === 'build',
      });
      reportDiagnostics();
    },
    configureServer(server) {
      if (site !== undefined) serveSite(server, site);
      stopWatching = reloadOnChange(server);
    },
    async buildStart() {
      indexed = undefined;
      await catalog.refresh();
    },
    closeBundle: () => stopWatching?.(),
    resolveId: (id) => (id === moduleName || id.startsWith(`${moduleName}/`) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(moduleId)) return undefined;
      const { index, contents } = await (indexed ??= indexCatalog(catalog, onDiagnostic));
      if (id !== moduleId) {
        const bytes = contents.get(`sha256:${id.slice(moduleId.length + 1)}`);
        return bytes && `export default "${toBase64(bytes)}";`;
      }
      const loaders = Array.from(
        contents.keys(),
        (digest) => `"${digest}": () => import("${moduleName}/${digest.slice('sha256:'.length)}")`,
      );
      return `export default { index: ${JSON.stringify(index)}, contents: { ${loaders.join(', ')} } };`;
    },
    async generateBundle() {
      if (site === undefined) return;
      for (const [name, source] of await siteFiles(catalog, { onDiagnostic })) {
        this.emitFile({ type: 'asset', fileName: joinPath('.', site, name), source });
      }
    },
  };
}
