// A worker without a network imports only from blob: URLs, which have no siblings. So each module of a skill
// gets a URL of its own, and its imports are rewritten to those.
import { joinPath } from '@skillhelm/core';
import { init, parse } from 'es-module-lexer/minimal';
import type { SkillModule } from '../messages.ts';
import type * as TypeScript from './assets/typescript.ts';
import { moduleUrl, type Link } from './link.ts';

const importHook = '__skillhelmImport';
const staticImport = -1;
const importMeta = -2;

function resolve(specifier: string, importer: string): string {
  if (/^\.\.?\//.test(specifier)) return joinPath(importer, '..', specifier);
  throw new Error(
    `${importer} imports "${specifier}". In a browser a script can import only its skill's own files, by relative path.`,
  );
}

export function createImporter({ ask, load }: Link): (path: string) => Promise<unknown> {
  const urls = new Map<string, string>();

  async function toJavaScript({ path, source }: SkillModule): Promise<string> {
    if (!/\.m?ts$/.test(path)) return source;
    return (await load<typeof TypeScript>('typescript.js')).toJavaScript(source, path);
  }

  async function rewrite(module: SkillModule, importers: string[]): Promise<string> {
    const { path } = module;
    const source = await toJavaScript(module);
    await init();
    let rewritten = '';
    let copied = 0;
    for (const { n: specifier = '', s: start, e: end, ss: statementStart, se: statementEnd, d: form } of parse(
      source,
      path,
    )[0]) {
      if (form === importMeta) continue;
      if (form === staticImport) {
        rewritten += source.slice(copied, start) + (await urlOf(resolve(specifier, path), [...importers, path]));
        rewritten += source[end];
        copied = statementEnd;
      } else {
        rewritten += `${source.slice(copied, statementStart)}${importHook}(${JSON.stringify(path)}, `;
        copied = start;
      }
    }
    return `${rewritten}${source.slice(copied)}\n//# sourceURL=${encodeURI(path)}`;
  }

  async function urlOf(wanted: string, importers: string[]): Promise<string> {
    const module = await ask('module', wanted);
    const { path } = module;
    if (importers.includes(path)) {
      throw new Error(
        `In a browser, modules cannot import each other in a circle: ${[...importers, path].join(' → ')}`,
      );
    }
    if (urls.has(path)) return urls.get(path)!;
    // A true JSON module would need connect-src, so it becomes JavaScript, and `rewrite` drops the attribute.
    const url = path.endsWith('.json')
      ? moduleUrl(`export default JSON.parse(${JSON.stringify(module.source)});`)
      : moduleUrl(await rewrite(module, importers));
    // Two dynamic imports may have raced here, and a module must run once.
    if (!urls.has(path)) urls.set(path, url);
    return urls.get(path)!;
  }

  const importFile = async (path: string): Promise<unknown> => import(await urlOf(path, []));
  Object.defineProperty(globalThis, importHook, {
    value: async (importer: string, specifier: string) => importFile(resolve(specifier, importer)),
  });
  return importFile;
}
