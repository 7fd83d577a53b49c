import {
  isToolName,
  resolveLimits,
  scriptName,
  SkillhelmError,
  toToolName,
  type ActiveSkill,
  type Tool,
  type ToolSource,
} from '@skillhelm/core';
import { offeredScripts } from '../scripts.ts';
import { downloader } from './download.ts';
import { fetchTool } from './fetch-url.ts';
import { fileTools } from './files/index.ts';
import { describeSandbox } from './instructions.ts';
import { defaultNames, type ScriptToolsOptions, type Settings } from './options.ts';
import { openIfThere } from './open-skills.ts';
import { runScriptTool, shellTool, typedTool } from './program-tools.ts';
import { runSessions } from './sessions.ts';
import { isModule, typedScripts } from './typed-scripts.ts';

const mostRemembered = 500;

function settle(options: ScriptToolsOptions): Settings {
  const toolNames = { ...defaultNames, ...options.toolNames };
  const badName = Object.values(toolNames).find((name) => !isToolName(name));
  if (badName !== undefined) {
    throw new SkillhelmError('INVALID_OPTION', `Providers refuse the tool name "${badName}".`, {
      remedy: 'Use 1 to 64 of A-Z a-z 0-9 _ -.',
    });
  }
  const known = ['readReference', 'readAsset', 'readFile', 'writeFile', 'writeArtifact', 'confirm', 'fetch'];
  for (const [capability, setting = 'on'] of Object.entries(options.capabilities ?? {})) {
    if (known.includes(capability) && ['on', 'off', 'ask'].includes(setting)) continue;
    throw new SkillhelmError('INVALID_OPTION', `The capability ${capability} cannot be ${JSON.stringify(setting)}.`, {
      remedy: `Set ${known.join(', ')} to "on", "off" or "ask".`,
    });
  }
  const limits = resolveLimits(options.limits);
  return { ...options, toolNames, limits, withSession: runSessions({ ...options, limits }) };
}

/** The tools that run scripts and work on the workspace, and one tool for each typed script of an active skill. */
export function scriptTools(options: ScriptToolsOptions): ToolSource {
  const settings = settle(options);
  const { sandbox, catalog } = settings;
  const inspect = typedScripts(sandbox);
  const runScript = runScriptTool(settings, inspect);
  const workspaceTools = [
    ...(sandbox.runs.includes('shell') ? [shellTool(settings)] : []),
    ...fileTools(settings),
    ...(settings.network === false ? [] : [fetchTool(settings)]),
  ];
  const typedTools = new Map<string, Tool[]>();

  async function findTypedTools(skillName: string, activeSkills: readonly ActiveSkill[]): Promise<Tool[]> {
    const skill = await openIfThere(settings, skillName, activeSkills);
    if (!skill) return [];
    const tools: Tool[] = [];
    // The shallowest of two scripts with one name gets the short tool name.
    const paths = offeredScripts(skill).sort((a, b) => a.split('/').length - b.split('/').length);
    for (const path of paths.filter((path) => !/^(assets|references)\//.test(path))) {
      const script = await inspect(skill, path);
      if (!script) continue;
      const short = toToolName(`${skillName}__${scriptName(path)}`);
      const name = tools.some((tool) => tool.name === short) ? toToolName(`${skillName}__${path}`) : short;
      tools.push(typedTool(settings, { name, skillName, path, script }));
    }
    return tools;
  }

  return {
    instructions: ({ namedFolder }) => describeSandbox(settings, namedFolder),
    download: settings.network === false ? undefined : downloader(settings),
    async tools({ activeSkills }) {
      // Also where no skill has a script yet: one may be added, and a run's list of tools should not change for it.
      const hasSkills = catalog.list().length + activeSkills.length > 0;
      const tools: Tool[] = hasSkills ? [runScript, ...workspaceTools] : [...workspaceTools];
      for (const { name, digest, files } of activeSkills) {
        const key = `${digest}/${name}`;
        const typed = typedTools.get(key) ?? (files.some(isModule) ? await findTypedTools(name, activeSkills) : []);
        if (typedTools.size === mostRemembered) typedTools.clear();
        typedTools.set(key, typed);
        tools.push(...typed);
      }
      return tools;
    },
  };
}
