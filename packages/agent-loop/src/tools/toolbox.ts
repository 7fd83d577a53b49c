import { catalogTools } from '@skillhelm/catalog';
import type { SkillEntry, Tool } from '@skillhelm/core';
import { untilAborted } from '@skillhelm/core/internal';
import { scopeOf, type Session, type Setup } from '../session.ts';
import { askUserTool } from './ask-user.ts';
import { memoryTools } from './memory.ts';
import { readArtifactTool } from './read-artifact.ts';
import { updateStateTool } from './state.ts';

/** Gives the tools that a run is offered at this step. Of two with one name, the first stays. */
export type Toolbox = (session: Pick<Session, 'run' | 'signal'>) => Promise<Tool[]>;

export function createToolbox(setup: Setup): Toolbox {
  const { catalog, searchLimit, toolNames } = setup;
  const askUser = setup.askUser === false ? [] : [askUserTool(toolNames.askUser)];
  const updateState = updateStateTool(toolNames.updateState);
  const readArtifact = readArtifactTool(toolNames.readArtifact, setup.limits);
  const memoryToolsOf = new WeakMap<object, Tool[]>();
  let forCatalog: { skills: readonly SkillEntry[]; tools: Tool[] } | undefined;

  const forModel = (tools: Tool[]): Tool[] => tools.map((tool) => ({ ...tool, missingArguments: 'model' }));
  // A caller without a model of ours has no prompt that lists the skills, and may have forgotten what it was sent.
  const forCaller = forModel(
    catalogTools(catalog, { toolNames, searchLimit, alwaysSearch: true, repeatInstructions: true }),
  );

  function toolsOfCatalog(): Tool[] {
    if (forCatalog?.skills !== catalog.list()) {
      forCatalog = {
        skills: catalog.list(),
        tools: forModel(catalogTools(catalog, { ...setup.catalogPrompt, toolNames, searchLimit })),
      };
    }
    return forCatalog.tools;
  }

  return async (session) => {
    const scope = scopeOf(session);
    if (!memoryToolsOf.has(session)) memoryToolsOf.set(session, memoryTools(setup, setup.memoryScopes?.(scope) ?? {}));

    const ofCatalog = session.run.turn.kind === 'call' ? forCaller : toolsOfCatalog();
    const tools = [...ofCatalog, ...askUser, ...(memoryToolsOf.get(session) ?? [])];
    if (session.run.start.state) tools.push(updateState);
    for (const entry of setup.tools ?? [])
      tools.push(...('execute' in entry ? [entry] : await untilAborted(entry.tools(scope), scope.signal)));
    // Where a tool reaches the workspace, a second way to an attached file only confuses a small model.
    const { referencesArtifacts, attachments } = session.run;
    const lacksWayToFiles = attachments.length > 0 && !tools.some(({ effect }) => effect === 'workspace');
    if (referencesArtifacts || lacksWayToFiles) tools.push(readArtifact);

    const taken = new Set<string>();
    return tools.filter(({ name }) => !taken.has(name) && taken.add(name));
  };
}
