import { defaultToolNames } from '@skillhelm/agent-loop/internal';
import type { Sandbox } from '@skillhelm/sandbox-core';
import { defaultScriptToolNames } from '@skillhelm/sandbox-core/internal';
import type { CommonOptions } from './assemble.ts';

/** The runtime's tools, by the names that skills written for other hosts use. */
export function toolEquivalents(
  { scripts, toolNames, askUser }: Pick<CommonOptions, 'scripts' | 'toolNames' | 'askUser'>,
  sandbox: Sandbox,
): Record<string, string> {
  const ofScripts = { ...defaultScriptToolNames, ...scripts?.toolNames };
  const ofLoop = { ...defaultToolNames, ...toolNames };
  return {
    ...(sandbox.runs.includes('shell') && { Bash: ofScripts.shell }),
    Read: ofScripts.read,
    Write: ofScripts.write,
    Edit: ofScripts.edit,
    Glob: ofScripts.list,
    Grep: ofScripts.search,
    Skill: ofLoop.activate,
    Task: ofLoop.delegate,
    ...(scripts?.network !== false && { WebFetch: ofScripts.fetch }),
    ...(askUser !== false && { AskUserQuestion: ofLoop.askUser }),
  };
}
