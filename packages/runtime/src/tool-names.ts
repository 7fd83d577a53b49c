import type { ToolNames } from '@skillhelm/agent-loop';
import { defaultToolNames } from '@skillhelm/agent-loop/internal';
import type { Sandbox, ScriptToolsOptions } from '@skillhelm/sandbox-core';
import { defaultScriptToolNames } from '@skillhelm/sandbox-core/internal';
import type { CommonOptions } from './assemble.ts';

/** The names of all built-in tools. `search` and `read` are those for skills. */
export interface RuntimeToolNames extends ToolNames {
  runScript: string;
  shell: string;
  readFile: string;
  writeFile: string;
  editFile: string;
  listFiles: string;
  searchFiles: string;
  fetchUrl: string;
}

/** The part of a runtime's options that is for the script tools. */
export function scriptOptions({
  scripts,
  toolNames: names = {},
}: Pick<CommonOptions, 'scripts' | 'toolNames'>): Pick<ScriptToolsOptions, 'capabilities' | 'toolNames' | 'network'> {
  const { runScript: run, shell, readFile: read, writeFile: write, editFile: edit } = names;
  const given = {
    run,
    shell,
    read,
    write,
    edit,
    list: names.listFiles,
    search: names.searchFiles,
    fetch: names.fetchUrl,
  };
  return { toolNames: Object.fromEntries(Object.entries(given).filter(([, name]) => name !== undefined)), ...scripts };
}

/** The runtime's tools, by the names that skills written for other hosts use. */
export function toolEquivalents(
  { scripts, toolNames, askUser }: Pick<CommonOptions, 'scripts' | 'toolNames' | 'askUser'>,
  sandbox: Sandbox,
): Record<string, string> {
  const ofScripts = { ...defaultScriptToolNames, ...scriptOptions({ scripts, toolNames }).toolNames };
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
