import { memoryFiles } from '../files/memory.ts';
import type { Json } from '../json.ts';
import { isToolResult } from '../results.ts';
import { checkSchema } from '../schema/index.ts';
import type { ActiveSkill } from '../skills.ts';
import { isToolName } from '../tool-names.ts';
import type { RunScope, Tool, ToolContext, ToolSource } from '../tools.ts';
import { frozen, throughJson } from './samples.ts';
import { defineSuite, type Suite } from './suite.ts';

export interface ToolSourceSubject {
  source: ToolSource;
  /** The skills under which it offers its tools. By default none. */
  activeSkills?: readonly ActiveSkill[];
  /** A call that succeeds without a question, in an empty workspace, and some text that its output holds. */
  sample: { name: string; input: Json; output: string };
}

function scopeOf({ activeSkills = [] }: Pick<ToolSourceSubject, 'activeSkills'>, runId = 'run-1'): RunScope {
  return { runId, activeSkills: frozen(activeSkills), context: undefined, signal: new AbortController().signal };
}

function contextOf(scope: RunScope, cleanUps: (() => Promise<void>)[] = []): ToolContext {
  const workspace = { files: memoryFiles(), path: '/', fresh: true };
  const unexpected = (): never => {
    throw new Error('The sample call must need no person and no artifact.');
  };
  return {
    ...scope,
    operationId: `${scope.runId}:1`,
    workspace: async () => workspace,
    changes: async () => ({ written: [], removed: [] }),
    lease: {
      onRelease: (cleanUp) => void cleanUps.push(cleanUp),
      isGranted: async () => false,
      async recordConnection() {},
    },
    lapse() {},
    authorize: async () => ({ verdict: 'deny', reason: 'The sample call must need no further permission.' }),
    ask: unexpected,
    saveArtifact: unexpected,
    readArtifact: unexpected,
    async becomeExternal() {},
    activate() {},
    progress() {},
  };
}

/** The tool is a copy, as those that wrap a source make one. */
async function prepareSample(subject: ToolSourceSubject): Promise<{ tool: Tool; input: never; scope: RunScope }> {
  const { name, input } = subject.sample;
  const scope = scopeOf(subject);
  const offered = (await subject.source.tools(scope)).find((tool) => tool.name === name);
  if (!offered) throw new Error(`The source does not offer ${name}.`);
  const tool = { ...offered };
  return { tool, input: (tool.parse ? await tool.parse(input) : input) as never, scope };
}

/** The conformance suite for a `ToolSource`. */
export const toolSourceSuite: Suite<ToolSourceSubject> = defineSuite({
  async 'gives each tool a name of its own that providers accept'(subject, expect) {
    const names = (await subject.source.tools(scopeOf(subject))).map(({ name }) => name);
    expect(names).toContain(subject.sample.name);
    expect([...new Set(names.filter(isToolName))]).toEqual(names);
  },
  async 'describes each tool, with its effect and a schema of an object'(subject, expect) {
    for (const { description, effect, inputSchema } of await subject.source.tools(scopeOf(subject))) {
      expect(description).toMatch(/\S/);
      expect(['read', 'idempotent', 'workspace', 'external']).toContain(effect);
      expect(throughJson(inputSchema)).toEqual(inputSchema);
      expect(inputSchema.type).toBe('object');
      expect(checkSchema(inputSchema, 'text').length > 0).toBe(true);
    }
  },
  async 'gives the same bytes for the same skills, whatever was asked between'(subject, expect) {
    async function shown(scope: RunScope): Promise<string> {
      const tools = await subject.source.tools(scope);
      return JSON.stringify(tools.map(({ name, description, inputSchema }) => [name, description, inputSchema]));
    }
    const bare = await shown(scopeOf({}));
    const [first, second] = await Promise.all([shown(scopeOf(subject)), shown(scopeOf(subject, 'run-2'))]);
    expect([second, await shown(scopeOf({})), await shown(scopeOf(subject))]).toEqual([first, bare, first]);
  },
  async 'plans a call the same way twice, so that an approval on record still covers it'(subject, expect) {
    async function plan(): Promise<unknown> {
      const { tool, input, scope } = await prepareSample(subject);
      const permissions = (await tool.plan?.(input, contextOf(scope)))?.permissions ?? [];
      for (const { summary } of permissions) expect(summary).toMatch(/^.+$/);
      return permissions;
    }
    expect(throughJson(await plan())).toEqual(await plan());
  },
  async 'runs a call, and gives a result that the journal can store'(subject, expect) {
    const { tool, input, scope } = await prepareSample(subject);
    expect(checkSchema(tool.inputSchema, subject.sample.input)).toEqual([]);
    const cleanUps: (() => Promise<void>)[] = [];
    const context = contextOf(scope, cleanUps);
    const plan = await tool.plan?.(input, context);
    const value = await tool.execute(input, { ...context, plan });
    for (const cleanUp of cleanUps) await cleanUp();
    const result = isToolResult(value) ? value : { status: 'ok', output: value };
    expect(result).toMatchObject({ status: 'ok' });
    expect(throughJson(result)).toEqual({ ...result });
    expect(JSON.stringify(result.output)).toContain(subject.sample.output);
  },
});
