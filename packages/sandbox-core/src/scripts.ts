import { baseName, joinPath, offersScript, scriptName, SkillhelmError, type OpenedSkill } from '@skillhelm/core';
import type { Language } from './port.ts';

const extensions: [RegExp, Language][] = [
  [/\.py$/, 'python'],
  [/\.(sh|bash)$/, 'shell'],
  [/\.[cm]?js$/, 'javascript'],
  [/(?<!\.d)\.[cm]?ts$/, 'typescript'],
];
const shebangs: [RegExp, Language][] = [
  [/^#!.*\b(python[\d.]*|uv run)\b/, 'python'],
  [/^#!.*\b(ba|da)?sh\b/, 'shell'],
  [/^#!.*\bnode\b/, 'javascript'],
];
const scriptsShown = 40;

const match = (table: [RegExp, Language][], text: string): Language | undefined =>
  table.find(([pattern]) => pattern.test(text))?.[1];

/** The language that a file's extension names. */
export function languageOf(path: string): Language | undefined {
  return match(extensions, path);
}

/** Whether a file looks like a script, going by its path alone. */
export function isScript(path: string): boolean {
  return languageOf(path) !== undefined || /^(scripts|bin)\/[^.A-Z]+$/.test(path);
}

export function offeredScripts({ skill: { allowedTools }, files }: OpenedSkill): string[] {
  const scripts = files.filter((path) => isScript(path) && baseName(path) !== '__init__.py');
  return scripts.filter((path) => offersScript({ allowedTools, files }, path));
}

/** What a sandbox that runs only typed scripts throws for any other program. */
export function onlyTypedScripts(tier: string): SkillhelmError {
  return new SkillhelmError('SCRIPT_UNSUPPORTED', `The ${tier} sandbox runs only typed scripts.`, {
    remedy: 'Use a sandbox that isolates, such as os or process, for a command-line script.',
  });
}

function notFound(skill: OpenedSkill, problem: string, choices: string[]): SkillhelmError {
  const more = choices.length > scriptsShown ? `, and ${choices.length - scriptsShown} more` : '';
  return new SkillhelmError('TOOL_NOT_FOUND', `The skill ${skill.name} ${problem}.`, {
    remedy:
      choices.length > 0
        ? `Use one of: ${choices.slice(0, scriptsShown).join(', ')}${more}.`
        : 'It has no scripts: follow its instructions instead.',
  });
}

/** The one file that `given` means: its path, the end of its path, its bare name, or a longer path that ends in it. */
function findFile(skill: OpenedSkill, given: string): string {
  const wanted = joinPath(given.trim().replaceAll('\\', '/'));
  const scripts = skill.files.filter(isScript);
  const readings = [
    skill.files.filter((path) => path === wanted),
    scripts.filter((path) => path === `scripts/${wanted}`),
    scripts.filter((path) => path.endsWith(`/${wanted}`)),
    scripts.filter((path) => scriptName(path) === baseName(wanted) && !wanted.startsWith('..')),
    scripts.filter((path) => wanted.endsWith(`/${path}`) && !wanted.startsWith('..')),
  ];
  const [path, ...others] = readings.find((paths) => paths.length > 0) ?? [];
  if (path === undefined) throw notFound(skill, `has no script ${JSON.stringify(given)}`, offeredScripts(skill));
  if (others.length > 0) throw notFound(skill, `has several scripts named ${given}`, [path, ...others]);
  return path;
}

export async function findScript(skill: OpenedSkill, given: string): Promise<{ path: string; language: Language }> {
  const path = findFile(skill, given);
  if (!offersScript({ allowedTools: skill.skill.allowedTools, files: skill.files }, path)) {
    throw notFound(skill, `does not list ${path} in its allowed-tools`, offeredScripts(skill));
  }
  const firstLine = async (): Promise<string> =>
    new TextDecoder().decode(await skill.folder.files.read(joinPath(skill.folder.path, path), { length: 256 }));
  const language = languageOf(path) ?? match(shebangs, await firstLine());
  if (language) return { path, language };
  throw notFound(skill, `has ${path}, but it is not Python, shell, JavaScript or TypeScript`, offeredScripts(skill));
}
