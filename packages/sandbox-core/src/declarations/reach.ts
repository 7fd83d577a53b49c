// Which of a skill's declarations a program needs. A wrong guess costs a download, or a remedy for a missing module.
import { baseName, parentPath, toErrorInfo } from '@skillhelm/core';
import { skillPath, type Language, type Program, type SkillFiles } from '../port.ts';
import { languageOf } from '../scripts.ts';
import { declaringFiles, readDeclaration, readText, type Declaration } from './read.ts';

const wordsOf = (text: string): Set<string> => new Set(text.match(/[\p{L}\p{N}_-]+/gu));
const stemOf = (path: string): string => baseName(path).replace(/\.\w+$/, '');
const scriptsOf = ({ files }: SkillFiles): string[] =>
  files.filter((path) => languageOf(path) && !path.includes('node_modules/'));

/** The scripts that a command names: by their file's name, or as a module or without an ending beside the skill's. */
function scriptsInCommand(skill: SkillFiles, command: string): string[] {
  const words = wordsOf(command);
  const paths = new Set(command.match(/[\p{L}\p{N}_./-]+/gu)?.map((path) => path.replace(/^\.\//, '')));
  const namesSkill = command.includes(skillPath(skill)) || command.includes(`/${skill.name}/`);
  return scriptsOf(skill).filter((path) => {
    if (namesSkill) return words.has(stemOf(path)) || command.includes(baseName(path));
    // The shell may be in the skill's folder already, and a variable may hold it.
    const forms = [path, baseName(path), path.replace(/\.py$/, '').replaceAll('/', '.')];
    return forms.some((form) => form.includes('.') && paths.has(form)) || command.includes(`/${path}`);
  });
}

/** With the scripts that those name, by importing or starting them. */
async function reachedScripts(skill: SkillFiles, first: readonly string[]): Promise<string[]> {
  const reached = new Set(first);
  const scripts = scriptsOf(skill);
  for (const path of reached) {
    const words = wordsOf(await readText(skill, path).catch(() => ''));
    for (const other of scripts) {
      const name = stemOf(other) === '__init__' ? baseName(parentPath(other)) : stemOf(other);
      if (words.has(name)) reached.add(other);
    }
  }
  return [...reached];
}

const manifests: Record<Language, string[]> = {
  python: ['requirements.txt'],
  javascript: ['package.json'],
  typescript: ['package.json'],
  shell: ['requirements.txt', 'package.json'],
};

/** The files whose declarations these scripts need, in the order in which their packages are looked up. */
export async function neededFiles(
  skill: SkillFiles,
  scripts: readonly string[],
  language?: Language,
): Promise<string[]> {
  const all = declaringFiles(skill);
  const languageAt = (path: string): Language => languageOf(path) ?? language ?? 'shell';
  const reached = await reachedScripts(skill, scripts);
  const kinds = new Set(reached.flatMap((path) => manifests[languageAt(path)]));
  const isAbove = (file: string): boolean => scripts.some((path) => `./${path}`.includes(`${parentPath(file)}/`));
  const nearness = (file: string): number => (isAbove(file) ? file.split('/').length : 0);
  return [
    ...reached.filter((path) => languageAt(path) === 'python'),
    ...all.filter((path) => kinds.has(baseName(path))).sort((a, b) => nearness(b) - nearness(a)),
  ];
}

/** The scripts of the skill that a program starts. */
export function startedScripts(skill: SkillFiles, program: Program): string[] {
  return program.kind === 'shell' ? scriptsInCommand(skill, program.command) : [program.path];
}

/** What these scripts need. `notes` tells the model of declarations that cannot be read. */
export async function neededDeclarations(
  skill: SkillFiles,
  scripts: readonly string[],
  language?: Language,
): Promise<{ declarations: Declaration[]; notes: string[] }> {
  const declarations: Declaration[] = [];
  const notes: string[] = [];
  const hasOwnList = (path: string): boolean => declarations.some(({ from }) => from === path);
  for (const path of await neededFiles(skill, scripts, language)) {
    // As under uv, a script's own list is complete.
    if (baseName(path) === 'requirements.txt' && scripts.every(hasOwnList)) continue;
    try {
      const declaration = await readDeclaration(skill, path);
      if (declaration) declarations.push(declaration);
    } catch (error) {
      notes.push(`The packages of ${skill.name} were not installed. ${toErrorInfo(error).message}`);
    }
  }
  return { declarations, notes };
}
