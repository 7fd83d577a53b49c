// The tool sources, policies and prompters that a runtime is made of, each through its port's suite.
import { scriptedPrompter } from '@skillhelm/agent-loop/testing';
import { createCatalog, memorySource } from '@skillhelm/catalog';
import { defineTool, memoryFiles, type Json, type Prompter, type ToolSource } from '@skillhelm/core';
import { policySuite, prompterSuite, toolSourceSuite } from '@skillhelm/core/testing';
import { createSkillServer, portTransport } from '@skillhelm/mcp-bridge';
import { createEndpoints } from '@skillhelm/mcp-bridge/endpoints';
import { scriptTools } from '@skillhelm/sandbox-core';
import { createNodeSandbox, nodeScriptTools } from '@skillhelm/sandbox-node';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { openChannel } from '../src/browser/worker/channel.ts';
import { borrowTools, lendTools } from '../src/browser/worker/lending.ts';
import { defaultPolicy } from '../src/trust/policy.ts';
import { openTrustStore } from '../src/trust/store.ts';

const runner = { test, expect };

async function withSkill() {
  const text = skillText('sums', { frontmatter: 'allowed-tools: Bash(git:*) WebFetch(domain:api.example)' });
  const add = 'export const run = ({ n }) => `sum ${n + 1}`;';
  const files = { 'scripts/add.mjs': add, 'scripts/old/add.mjs': add, 'scripts/größe 2.mjs': add };
  const catalog = await createCatalog({ sources: [memorySource({ text, files })] });
  const { name, digest, origin, skill, files: paths } = await catalog.open('sums');
  return { catalog, skill: { name, digest, origin, files: paths, allowedTools: skill.allowedTools, instructions: '' } };
}

/** The value as the other side of a Worker's channel has it. */
async function acrossChannel<Value>(value: Value) {
  const { port1, port2 } = new MessageChannel();
  openChannel(port1 as never, () => value);
  onTestFinished(() => port1.close());
  return (await openChannel(port2 as never).enter()) as Value;
}

describe.each([
  ['scriptTools', scriptTools],
  ['nodeScriptTools', (options) => nodeScriptTools({ ...options, variables: { TOKEN: 'plain0secret0value' } })],
])('%s', (_, toolsFor) => {
  toolSourceSuite(runner, {
    async create() {
      const { catalog, skill } = await withSkill();
      const sandbox = await createNodeSandbox({ spares: 0 });
      onTestFinished(() => sandbox.close());
      const sample = { name: 'sums__add', input: { n: 41 }, output: 'sum 42' };
      return { source: toolsFor({ sandbox, catalog }), activeSkills: [skill], sample };
    },
  });
});

describe('the tools of MCP servers', () => {
  toolSourceSuite(runner, {
    async create() {
      const source = createEndpoints();
      onTestFinished(() => source.close());
      for (const name of ['docs', 'more docs', 'more_docs_']) {
        const server = await createSkillServer((await withSkill()).catalog);
        onTestFinished(() => server.close());
        const { port1, port2 } = new MessageChannel();
        void server.connect(portTransport(port1));
        await source.add(name, { port: port2 });
      }
      return { source, sample: { name: 'mcp__docs__search_skills', input: { query: 'sums' }, output: 'sums' } };
    },
  });
});

describe('tools that a page lends to its Worker', () => {
  const greet = defineTool<{ who: string }>({
    name: 'greet',
    description: 'Greets.',
    inputSchema: { type: 'object', properties: { who: { type: 'string' } } },
    plan: () => ({ permissions: [{ kind: 'capability', capability: 'greet', summary: 'Greet someone' }] }),
    execute: ({ who }) => `Hello, ${who}`,
  });
  toolSourceSuite(runner, {
    create: async () => ({
      source: borrowTools(await acrossChannel<ToolSource>(lendTools(greet))),
      sample: { name: 'greet', input: { who: 'Ada' }, output: 'Hello, Ada' },
    }),
  });
});

describe.each(['trusted', 'untrusted'])('defaultPolicy, for a skill that is %s', (status) => {
  policySuite(runner, {
    exclude: { 'stops a skill that was withdrawn': 'it only grants, and the governor withdraws' },
    async create() {
      const { skill } = await withSkill();
      const trust = openTrustStore({ files: memoryFiles(), path: '/' });
      if (status === 'trusted') await trust.grant({ kind: 'skill', name: skill.name, digest: skill.digest });
      return { policy: defaultPolicy({ trust, onNotice() {} }), skill };
    },
  });
});

describe.each([
  ['scriptedPrompter', async (prompter: Prompter) => prompter],
  ['a prompter that a page lends to its Worker', acrossChannel<Prompter>],
])('%s', (_, reach) => {
  prompterSuite(runner, {
    async create() {
      let open: { message: string; settle(answer: Json): void } | undefined;
      const waitForPerson = ({ message }) => new Promise<Json>((settle) => (open = { message, settle }));
      const reconciliations = [{ outcome: 'done' }, { outcome: 'not-done' }, { outcome: 'retry' }] as const;
      const scripted = scriptedPrompter(Array(4).fill(waitForPerson), { reconciliations });
      const reconcile: Prompter['reconcile'] = (operation, options) => {
        open = { message: operation.reason, settle() {} };
        return scripted.reconcile!(operation, options);
      };
      return {
        prompter: await reach({ ...scripted, reconcile }),
        shown: (text) => vi.waitFor(() => expect(open?.message).toBe(text), 60_000),
        answer: async (_question, answer) => open?.settle(answer),
      };
    },
  });
});
