import { createAgent } from '@skillhelm/agent-loop';
import { createCatalog, memorySource, type MemorySkill } from '@skillhelm/catalog';
import { defaultLimits, defineTool, memoryFiles, type Model } from '@skillhelm/core';
import { createJournal, memoryStore } from '@skillhelm/state-journal';
import { skillText } from '../../../test-support/skills.ts';
import { createGovernance, openGovernor, type GovernorOptions } from '../src/index.ts';

interface Setup extends Partial<GovernorOptions> {
  skills?: MemorySkill[];
  model?: Model;
}

export const contents = (name: string, body = 'Do the work.', files = {}) => ({
  contents: { 'SKILL.md': skillText(name, { body }), ...files },
});

const writeFile = defineTool<{ path: string; text: string }>({
  name: 'write',
  description: 'Writes a file.',
  inputSchema: { type: 'object' },
  effect: 'workspace',
  async execute({ path, text }, context) {
    const workspace = await context.workspace();
    await workspace.files.write(`${workspace.path}/${path}`, text);
    return 'written';
  },
});

/** Governance on a bare loop. Two that share a `store` stand for two processes. */
export async function governed({ skills = [], model, store = memoryStore(), ...options }: Setup = {}) {
  const source = memorySource(skills);
  const governor = await openGovernor({ store, catalog: await createCatalog({ sources: [source] }), ...options });
  const { catalog, policy, listener } = governor;
  const journal = createJournal(store);
  const agent = createAgent({ model, journal, catalog, tools: [writeFile], policies: [policy], listeners: [listener] });
  const workspaces = memoryFiles();
  const governance = createGovernance({
    governor,
    model,
    limits: defaultLimits,
    sandbox: { locate: ({ folder }) => folder.path },
    baseOptions: (shown) => ({
      model,
      catalog: shown,
      tools: [{ tools: () => [writeFile] }],
      policies: [],
      async workspace({ runId }) {
        await workspaces.write(`/${runId}/.keep`, '');
        await workspaces.remove(`/${runId}/.keep`);
        return { files: workspaces, path: `/${runId}` };
      },
    }),
  });
  const names = async () => (await catalog.refresh(), catalog.list().map(({ name }) => name));
  return { governor, governance, agent, catalog, journal, source, store, names, workspaces };
}
