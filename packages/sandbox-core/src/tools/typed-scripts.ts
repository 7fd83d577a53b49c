import { joinPath, type OpenedSkill } from '@skillhelm/core';
import type { Sandbox, TypedScript } from '../port.ts';
import { languageOf } from '../scripts.ts';

export type TypedScripts = (skill: OpenedSkill, path: string) => Promise<TypedScript | undefined>;

const largestSource = 1024 * 1024;
const mostRemembered = 2000;

export function isModule(path: string): boolean {
  const language = languageOf(path);
  return (language === 'javascript' || language === 'typescript') && !/\.c[jt]s$/.test(path);
}

/** Inspects each version of a script once. */
export function typedScripts(sandbox: Sandbox): TypedScripts {
  const known = new Map<string, TypedScript | undefined>();
  return async ({ digest, folder }, path) => {
    if (!isModule(path)) return undefined;
    const key = `${digest}/${path}`;
    if (known.has(key)) return known.get(key);
    const bytes = await folder.files.read(joinPath(folder.path, path));
    const source = bytes.length > largestSource ? '' : new TextDecoder().decode(bytes);
    const script =
      /\bexport\b/.test(source) && /\brun\b/.test(source) ? await sandbox.inspect(path, source) : undefined;
    if (known.size === mostRemembered) known.clear();
    known.set(key, script);
    return script;
  };
}
