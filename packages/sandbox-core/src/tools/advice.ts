import { baseName, type OpenedSkill } from '@skillhelm/core';
import { offeredScripts } from '../scripts.ts';
import { defaultNames, type ScriptToolsOptions } from './options.ts';
import { isModule } from './typed-scripts.ts';

// The end of a line so far, where what follows is the script of a command.
const beforeScript = /(\b(python[\d.]*|(ba)?sh|[Rr]un) +(-\S+ +)*\S*|\.\/)$/;

/** A script that the instructions run, or else one that they name or the only one. Others may be helper modules. */
function exampleScript(body: string, scripts: readonly string[]): string | undefined {
  const depth = (path: string): number => path.split('/').length;
  const named = scripts
    .filter((path) => body.includes(baseName(path)))
    .sort((a, b) => depth(a) - depth(b) || body.indexOf(baseName(a)) - body.indexOf(baseName(b)));
  const isRun = (path: string): boolean =>
    body
      .split(path)
      .slice(0, -1)
      .some((before) => beforeScript.test(before.slice(-100)));
  const isAtTop = (path: string): boolean => /^((scripts|bin)\/)?[^/_][^/]*$/.test(path);
  return named.find(isRun) ?? (scripts.length === 1 ? scripts : named).find(isAtTop);
}

/**
 * For the catalog's option `advise`. Skills say "run scripts/x.py" as if there were a terminal, and a small model does
 * not find the tool for that by itself. It also copies an example to the letter, so this one has no arguments to copy.
 * A module is never the example, since it may be a typed script with a tool of its own.
 */
export function scriptAdvice(
  opened: OpenedSkill,
  { toolNames, sandbox }: Partial<Pick<ScriptToolsOptions, 'toolNames' | 'sandbox'>> = {},
): string | undefined {
  const offered = offeredScripts(opened);
  const scripts = offered.filter((path) => !isModule(path));
  const { run, shell } = { ...defaultNames, ...toolNames };
  const script = exampleScript(opened.skill.body, scripts);
  const quoted = `skill ${JSON.stringify(opened.name)}, ${script ? `script ${JSON.stringify(script)}` : 'its path as script'}`;
  const sentences = [
    scripts.length > 0 &&
      `To run a script, call ${run}: ${quoted}, and its command-line arguments, such as a file's name, as args.`,
    offered.length > 0 &&
      (sandbox?.runs.includes('shell') ?? true) &&
      `Commands can be typed into ${shell}. The skill's relative paths are under its folder, ${sandbox?.locate(opened) ?? 'given above'}, and not in the workspace.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
