import {
  ProtocolError,
  type CallToolResult,
  type ServerContext,
  type Tool as McpTool,
} from '@modelcontextprotocol/server';
import { catalogTools, type Catalog, type CatalogToolOptions } from '@skillhelm/catalog';
import { isRecord, toErrorInfo, toToolName, type JsonObject, type Tool } from '@skillhelm/core';
import { checkArguments } from '@skillhelm/core/schema';
import type { CallOutcome } from './call-path.ts';
import { advance, type Call, type Caller, type Reply } from './calls.ts';
import { callCatalogTool } from './catalog-call.ts';
import { outcomeResult } from './outcomes.ts';
import { invalidParams } from './invalid-params.ts';
import type { StateTool } from './state-tools.ts';
import { addFacts, describeTool, errorResult, resultOf } from './tool-format.ts';

/** The tools of one connection. */
export interface ServedTools {
  list(): Promise<McpTool[]>;
  call(name: string, input: JsonObject, context: ServerContext): Promise<Reply>;
}

const unknownTool = (name: string): Error => invalidParams(`There is no tool named ${JSON.stringify(name)}.`);

/** The tools of a server with no runtime, which only discloses and reads skills. */
export function plainTools(catalog: Catalog, options: Pick<CatalogToolOptions, 'prefix' | 'searchLimit'>): ServedTools {
  const tools = catalogTools(catalog, { ...options, alwaysSearch: true });
  return {
    list: async () => tools.map((tool) => describeTool(tool)),
    async call(name, input) {
      const tool = tools.find((offered) => offered.name === name);
      if (!tool) throw unknownTool(name);
      return callCatalogTool(tool, input);
    },
  };
}

export interface RuntimeToolOptions {
  prefix: string;
  state: readonly StateTool[];
  keep(tool: Tool): boolean;
  /** Set for a client of 2025: since 2026-07-28, a call may not change the list of tools. */
  onActivation?: () => void;
  /** Each request is a connection of its own, so only `runId` ties two calls together. */
  isStateless: boolean;
}

const runFields = {
  runId: { type: 'string', description: 'A run to work in.' },
  owner: { type: 'string' },
};

/** Tools that work on a run's files take the run as an argument, unless they have a use for those names. */
function takesRun({ effect, name, inputSchema: { properties } }: Tool): boolean {
  const worksOnFiles = effect === 'workspace' || /^(read_file|write_file|list_files|search_files)$/.test(name);
  return worksOnFiles && isRecord(properties) && !('runId' in properties || 'owner' in properties);
}

function toCall(tool: Tool, input: JsonObject): Call {
  if (!takesRun(tool)) return { name: tool.name, input };
  const { runId, owner, ...rest } = input;
  const run = typeof runId === 'string' &&
    runId !== '' && { runId, owner: typeof owner === 'string' ? owner : undefined };
  return { name: tool.name, input: rest, ...(run && { run }) };
}

export function runtimeTools(caller: Caller, options: RuntimeToolOptions): ServedTools {
  const { path, connection } = caller;
  const { prefix, state, onActivation } = options;
  const { activate, askUser, updateState, readArtifact } = path.toolNames;
  const wireName = ({ name }: { name: string }): string => toToolName(prefix + name);

  async function offered(): Promise<Tool[]> {
    // The run may be busy in another process.
    const tools =
      (onActivation && (await connection.own?.then((own) => own.currentTools()).catch(() => undefined))) ??
      (await path.tools());
    return tools.filter((tool) => ![askUser, updateState, readArtifact].includes(tool.name) && options.keep(tool));
  }

  function describe(tool: Tool): McpTool {
    const described = describeTool(tool);
    if (takesRun(tool)) described.inputSchema.properties = { ...described.inputSchema.properties, ...runFields };
    // A description that names another tool must name it as the client sees it.
    const description = tool.description.replaceAll(new RegExp(`\\b${activate}\\b`, 'g'), wireName({ name: activate }));
    return { ...described, name: wireName(tool), description };
  }

  async function finish(tool: Tool, call: Call, outcome: CallOutcome): Promise<CallToolResult> {
    const result = await outcomeResult(path.journal, outcome);
    if (tool.name === activate && !result.isError) onActivation?.();
    if (call.run || (options.isStateless && takesRun(tool))) {
      addFacts(result, { runId: outcome.runId, revision: outcome.revision });
    } else if (options.isStateless) {
      // Nobody can name this run again.
      await connection.close();
    }
    return result;
  }

  async function callStateTool(tool: StateTool, input: JsonObject, context: ServerContext): Promise<Reply> {
    checkArguments(wireName(tool), tool.inputSchema, input);
    const run = (): Promise<CallToolResult> => resultOf(() => tool.run(input as never));
    const skill = tool.activates?.(input);
    if (skill === undefined) return run();
    return advance(caller, { name: activate, input: { name: skill } }, context, (outcome) =>
      outcome.status === 'completed' ? run() : outcomeResult(path.journal, outcome),
    );
  }

  async function call(name: string, input: JsonObject, context: ServerContext): Promise<Reply> {
    const stateTool = state.find((tool) => wireName(tool) === name);
    if (stateTool) return callStateTool(stateTool, input, context);
    const tool = (await offered()).find((candidate) => wireName(candidate) === name);
    if (!tool) throw unknownTool(name);
    const request = toCall(tool, input);
    return advance(caller, request, context, (outcome) => finish(tool, request, outcome));
  }

  return {
    list: async () => [...(await offered()).map(describe), ...state.map((tool) => describeTool(tool, prefix))],
    call: (name, input, context) =>
      call(name, input, context).catch((error: unknown) => {
        if (error instanceof ProtocolError) throw error;
        return errorResult(toErrorInfo(error, 'TOOL_FAILED'));
      }),
  };
}
