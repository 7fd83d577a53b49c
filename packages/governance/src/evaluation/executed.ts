// What a trial ran, whatever the model called it.
import { isRecord, scriptName, toToolName, type Tool, type ToolSource } from '@skillhelm/core';
import { programsIn } from './command-line.ts';

export interface ExecutedScript {
  /** In its skill, or as a shell command gives it. */
  path: string;
  skill?: string;
}

/** The same tools, which report each script as it starts. Its path comes from the call's plan, with aliases resolved. */
export function reportingScripts(source: ToolSource, report: (script: ExecutedScript) => void): ToolSource {
  const watched = (tool: Tool<object>): Tool<object> => ({
    ...tool,
    execute(input, context) {
      const { permissions = [], skill } = context.plan ?? {};
      const command = tool.allowedToolsEntry === 'Bash' && isRecord(input) ? input.command : undefined;
      if (typeof command === 'string') for (const path of programsIn(command)) report({ path });
      else
        for (const asked of permissions)
          if (asked.kind === 'script') report({ path: asked.script, skill: skill?.name });
      return tool.execute(input, context);
    },
  });

  return { tools: async (scope) => (await source.tools(scope)).map((tool) => watched(tool as Tool<object>)) };
}

/** Whether `name` means the script: by its path, the end of that, its bare name, or the name of its own tool. */
export function namesScript(name: string, { path, skill }: ExecutedScript): boolean {
  const wanted = name.trim().replaceAll('\\', '/').replace(/^\.\//, '');
  const bare = scriptName(path);
  // After `cd scripts`, a command has less of the path than the check.
  const isSamePath = `/${path}`.endsWith(`/${wanted}`) || (skill === undefined && wanted.endsWith(`/${path}`));
  const ownTools = skill === undefined ? [] : [bare, path].map((part) => toToolName(`${skill}__${part}`));
  return isSamePath || wanted === bare || ownTools.includes(wanted);
}
