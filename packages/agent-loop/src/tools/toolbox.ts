import { catalogTools } from '@skillhelm/catalog';
import { untilAborted, type SkillEntry, type Tool } from '@skillhelm/core';
import type { Run } from '@skillhelm/state-journal';
import { mayHaveChildren, scopeOf, type Lease, type Setup } from '../lease.ts';
import { askUserTool } from './ask-user.ts';
import { delegateTool } from './delegate.ts';
import { memoryTools } from './memory.ts';
import { readArtifactTool } from './read-artifact.ts';
import { updateStateTool } from './state.ts';

/** Gives the tools that a run can call at this step. Of two with one name, the first stays. */
export type Toolbox = (lease: Pick<Lease, 'setup' | 'run' | 'signal' | 'parent' | 'contextTokens'>) => Promise<Tool[]>;

/** Where a tool reaches the workspace, a caller needs no second way to an attached file. */
function needsArtifacts({ referencesArtifacts, attachments }: Run, tools: readonly Tool[]): boolean {
  return referencesArtifacts || (attachments.length > 0 && !tools.some(({ effect }) => effect === 'workspace'));
}

export function createToolbox(setup: Setup): Toolbox {
  const { catalog, searchLimit, toolNames } = setup;
  const askUser = setup.askUser === false ? [] : [askUserTool(toolNames.askUser)];
  const updateState = updateStateTool(toolNames.updateState);
  const byLease = new WeakMap<object, { memory: Tool[]; readArtifact: Tool }>();
  let needed: { skills: readonly SkillEntry[]; tools: readonly Tool[] } | undefined;

  const allCatalogTools = (repeatInstructions: boolean): Tool[] =>
    catalogTools(catalog, { toolNames, searchLimit, alwaysSearch: true, repeatInstructions }).map((tool) => ({
      ...tool,
      missingArguments: 'model',
    }));
  const forModel = allCatalogTools(false);
  // A caller without a model of ours has no prompt that lists the skills, and may have forgotten what it was sent.
  const forCaller = allCatalogTools(true);
  const delegate = delegateTool(toolNames.delegate, forModel.find(({ name }) => name === toolNames.activate) as Tool);

  function neededNow(): readonly Tool[] {
    if (needed?.skills !== catalog.list()) {
      needed = { skills: catalog.list(), tools: catalogTools(catalog, { ...setup.catalogPrompt, toolNames }) };
    }
    return needed.tools;
  }

  /** Those of the run's start. A run that started with no skill to activate gains them with its first. */
  function toolsOfCatalog({ prompt }: Run): Tool[] {
    const listed = prompt?.tools.some(({ name }) => name === toolNames.activate) ? prompt.tools : neededNow();
    return forModel.filter((tool) => listed.some(({ name }) => name === tool.name));
  }

  return async (lease) => {
    const { run } = lease;
    const scope = scopeOf(lease);
    const own = byLease.get(lease) ?? {
      memory: memoryTools(setup, setup.memoryScopes?.(scope) ?? {}),
      readArtifact: readArtifactTool(setup, lease),
    };
    byLease.set(lease, own);

    const hasModel = run.turn.kind === 'message';
    const tools = [...(hasModel ? toolsOfCatalog(run) : forCaller), ...askUser, ...own.memory];
    if (run.start.state) tools.push(updateState);
    for (const entry of setup.tools)
      tools.push(...('execute' in entry ? [entry] : await untilAborted(entry.tools(scope), scope.signal)));
    // A run with no other tool has no results to read and no work to hand on.
    const modelHasTools = hasModel && tools.length > 0;
    if (modelHasTools || run.start.toolset || needsArtifacts(run, tools)) tools.push(own.readArtifact);
    if (modelHasTools && mayHaveChildren(lease, setup)) tools.push(delegate);

    const taken = new Set<string>();
    return tools.filter(({ name }) => !taken.has(name) && taken.add(name));
  };
}
