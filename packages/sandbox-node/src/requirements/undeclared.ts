import { joinPath } from '@skillhelm/core';
import type { SkillFiles } from '@skillhelm/sandbox-core';
import { neededDeclarations, readDeclarations, type Declaration } from '@skillhelm/sandbox-core/declarations';
import { readText, samples } from '@skillhelm/sandbox-core/internal/declarations';
import { nodeImports, pythonImports } from './imports.ts';
import { distributions, namesakes } from './python-modules.ts';

interface UndeclaredImport {
  path: string;
  line: number;
  column: number;
  message: string;
  remedy: string;
}

// A longer script is a bundle or data, and has its imports at the top.
const searchedLength = 256 * 1024;
const notRun = /(^|\/)(evals|__tests__)\/|(^|\/)(test_[^/]*|conftest\.py|setup\.py)$|[._](test|spec|config|d)\.\w+$/;
const isScript = (path: string): boolean =>
  /\.(py|[cm]?[jt]s)$/.test(path) && !samples.test(path) && !notRun.test(path);

const letters = (name: string): string => name.toLowerCase().replaceAll(/[^a-z\d]/g, '');

function packagesOf(declarations: readonly Declaration[], registry: Declaration['registry']): string[] {
  return declarations
    .filter((declaration) => declaration.registry === registry)
    .flatMap(({ packages }) => packages)
    .map(({ spec }) => /^@?[\w./~-]*/.exec(spec)?.[0] ?? '');
}

/** `umap-learn` gives `umap`, and every `opencv-…` gives `cv2`. */
function provides(declared: string, module: string): boolean {
  const known = distributions.get(module)?.replace(/^opencv.*/, 'opencv');
  return [module, known ?? module].some((name) => letters(declared).includes(letters(name)));
}

/** A package may give its module any name, so one that the scripts do not seem to import may be an unknown module's. */
function isDeclaredModule(module: string, declared: readonly string[], imported: readonly string[]): boolean {
  if (declared.some((name) => provides(name, module))) return true;
  if (distributions.has(module) || namesakes.has(module)) return false;
  return declared.some((name) => !imported.some((other) => provides(name, other)));
}

function remedyFor(name: string, isPython: boolean): string {
  if (!isPython) return `Add ${name} to "dependencies" in the skill's package.json.`;
  const known = distributions.get(name) ?? (namesakes.has(name) ? name : 'its package');
  return `Add ${known} to the script's "# /// script" block, or, if it has none, to requirements.txt.`;
}

/** The first import of each package that a run would not install. It runs nothing, and is silent where in doubt. */
export async function findUndeclaredImports(skill: SkillFiles): Promise<UndeclaredImport[]> {
  const scripts = await Promise.all(
    skill.files.filter(isScript).map(async (path) => {
      const text = (await readText(skill, path).catch(() => '')).slice(0, searchedLength);
      const isPython = path.endsWith('.py');
      return { path, text, isPython, imports: isPython ? pythonImports(text) : nodeImports(text) };
    }),
  );
  if (scripts.every(({ imports }) => imports.length === 0)) return [];
  // A declaration that cannot be read may name anything.
  const all = await readDeclarations(skill).catch(() => undefined);
  if (!all) return [];

  const parts = skill.files.flatMap((path) => path.replace(/(\.[\w-]+)?\.(so|pyd)$|\.py[cx]?$/, '').split('/'));
  const ownModules = new Set([...parts, skill.name.replaceAll('-', '_')]);
  const imported = scripts.flatMap(({ isPython, imports }) => (isPython ? imports.map(({ name }) => name) : []));
  const found = new Map<string, UndeclaredImport>();
  for (const { path, text, isPython, imports } of scripts) {
    // A script's own block is complete. A file without one may be a module of any script.
    const hasBlock = all.some(({ from }) => from === path);
    const declarations = hasBlock ? (await neededDeclarations(skill, [path])).declarations : all;
    const declared = packagesOf(declarations, isPython ? 'python' : 'npm');
    const isThere = (name: string): boolean =>
      isPython
        ? ownModules.has(name) || isDeclaredModule(name, declared, imported)
        : declared.includes(name) || skill.files.some((file) => file.includes(`node_modules/${name}/`));
    for (const { name, offset } of imports) {
      const key = `${isPython} ${name}`;
      if (found.has(key) || isThere(name)) continue;
      found.set(key, {
        path: joinPath(skill.folder.path, path),
        line: text.slice(0, offset).split('\n').length,
        column: 1,
        message: `The script imports ${name}, which the skill does not declare, so a run does not install it.`,
        remedy: remedyFor(name, isPython),
      });
    }
  }
  return [...found.values()];
}
