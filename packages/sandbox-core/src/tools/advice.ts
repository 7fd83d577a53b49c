import type { OpenedSkill } from '@skillhelm/core';
import { offeredScripts } from '../scripts.ts';
import { defaultNames } from './index.ts';
import type { ScriptToolsOptions } from './options.ts';
import { isModule } from './typed-scripts.ts';

/**
 * For the catalog's option `advise`. Skills say "run scripts/x.py" as if there were a terminal, and a small model does
 * not find the tool for that by itself. It also copies an example to the letter, so this one has no arguments to copy.
 * A module is never the example, since it may be a typed script with a tool of its own.
 */
export function scriptAdvice(
  opened: OpenedSkill,
  { toolNames }: Pick<ScriptToolsOptions, 'toolNames'> = {},
): string | undefined {
  const scripts = offeredScripts(opened).filter((path) => !isModule(path));
  const script = scripts.find((path) => opened.skill.body.includes(path)) ?? scripts[0];
  if (script === undefined) return undefined;
  const tool = toolNames?.run ?? defaultNames.run;
  const quoted = `skill ${JSON.stringify(opened.name)}, script ${JSON.stringify(script)}`;
  return `To run a script, call ${tool}: ${quoted}, and its command-line arguments, such as a file's name, as args.`;
}
