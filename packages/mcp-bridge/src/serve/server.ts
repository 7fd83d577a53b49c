import { McpServer, type Transport } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { catalogToolNames } from '@skillhelm/catalog';
import type { Json, JsonObject, Limits, Tool } from '@skillhelm/core';
import { implementation } from '../implementation.ts';
import { attachArtifacts } from './artifacts.ts';
import type { CallPath } from './call-path.ts';
import { createTickets, type Caller } from './calls.ts';
import { attachExtension, pageResources } from './extension/attach.ts';
import { createPublisher } from './extension/publisher.ts';
import { createHttpHandler } from './http.ts';
import { attachPrompts } from './prompts.ts';
import { toCatalog, unguardedView, type RegisterSkillsOptions, type Skills } from './register.ts';
import { servedRun } from './servable.ts';
import { stateTools } from './state-tools.ts';
import { plainTools, runtimeTools } from './tools.ts';
import { createToolsets } from './toolsets.ts';

/** The options of `createSkillServer`. A runtime searches with its own `searchLimit`. */
export interface SkillServerOptions extends RegisterSkillsOptions {
  /** What the server calls itself. By default `skillhelm`. */
  name?: string;
  /** `false` offers no skill as a prompt. */
  prompts?: boolean;
  /** `false` leaves the state tools out. */
  state?: boolean;
  /** Which of the runtime's tools are served. By default, all that need no model of ours. */
  tools?: (tool: Tool) => boolean;
  /** The host's own value for each run, which reaches tools and policies. */
  context?: Json;
  /** For the state tools. */
  limits?: Partial<Limits>;
  /** Of one HTTP request. By default 4 MiB. */
  maxBodyBytes?: number;
}

export interface SkillServer {
  /** Serves one client of either era over a transport, by default standard input and output. Settles when that ends. */
  connect(transport?: Transport): Promise<void>;
  /** Streamable HTTP, for any framework. It checks no Host, Origin or token: `serveHttp` of `/node` does. */
  fetch(request: Request): Promise<Response>;
  /** Ends every connection. The runtime stays open. */
  close(): Promise<void>;
}

// Watching thousands of folders takes a moment to set up, which a client's first requests should not wait for.
const watchDelayMs = 1000;

const isCallPath = (source: CallPath | Skills): source is CallPath =>
  typeof source === 'object' && 'callTool' in source;

function instructionsFor(search: string, activate: string, runsScripts: boolean): string {
  return [
    `This server holds skills: instructions and files for particular tasks. Before a task that may have one, call ${search}, then ${activate}, and follow what it says.`,
    ...(runsScripts
      ? ["Run a skill's scripts with this server's tools, which sandbox them, not with your own shell."]
      : []),
  ].join(' ');
}

/** Serves a runtime, with its scripts and state tools, or only a catalog or skills held in memory. */
export async function createSkillServer(
  source: CallPath | Skills,
  options: SkillServerOptions = {},
): Promise<SkillServer> {
  const { name = implementation.name, prefix = '', pageSize, context, limits } = options;
  const [path, catalog] = isCallPath(source)
    ? [source, source.catalog]
    : [undefined, unguardedView(await toCatalog(source))];
  const names = catalogToolNames({ prefix, toolNames: path?.toolNames });
  const start = { context, settings: { ...path?.settings, ...servedRun } };
  const state = path && options.state !== false ? stateTools(path, { ...start, limits }) : [];
  const toolsets = path && createToolsets(path, start);
  const publisher = createPublisher(catalog, options);
  const tickets = createTickets();
  const connected = new Set<McpServer>();
  const connections = new Set<{ close(): Promise<void> }>();
  let http: ReturnType<typeof createHttpHandler> | undefined;

  function create({ era, isStateless }: { era: 'legacy' | 'modern'; isStateless: boolean }): McpServer {
    const mcp = new McpServer(
      { ...implementation, name },
      {
        instructions: instructionsFor(names.search, names.activate, path !== undefined),
        requestState: { verify: (ticket, request) => tickets.verify(ticket, request) },
        inputRequired: { maxRounds: 100 },
      },
    );
    const { server } = mcp;
    const connection = toolsets?.connect();
    const caller: Caller | undefined = path &&
      connection && {
        path,
        connection,
        tickets,
        capabilities: () => server.getClientCapabilities(),
      };
    const onActivation = era === 'legacy' ? () => void server.sendToolListChanged().catch(() => {}) : undefined;
    const keep = options.tools ?? (() => true);
    const tools = caller
      ? runtimeTools(caller, { prefix, state, keep, onActivation, isStateless })
      : plainTools(catalog, options);

    async function activate(skill: string, typed?: string): Promise<string> {
      if (!connection) {
        const skills = await catalog.activate(skill, { arguments: typed, by: 'user' });
        return skills.map(({ instructions }) => instructions).join('\n\n');
      }
      const instructions = await connection
        .use((toolset) => toolset.activate(skill, { arguments: typed }))
        .finally(() => isStateless && connection.close());
      onActivation?.();
      return instructions;
    }

    server.registerCapabilities({ tools: { listChanged: true } });
    server.setRequestHandler('tools/list', async () => ({ tools: await tools.list() }));
    server.setRequestHandler('tools/call', ({ params }, request) =>
      tools.call(params.name, (params.arguments ?? {}) as JsonObject, request),
    );
    if (options.prompts !== false) attachPrompts(mcp, catalog, { pageSize, activate });
    if (options.extension !== false) {
      attachExtension(mcp, publisher);
      pageResources(mcp, publisher, pageSize);
    }
    if (path) attachArtifacts(mcp, path.journal);
    if (!isStateless) connected.add(mcp);
    server.onclose = () => {
      connected.delete(mcp);
      if (!isStateless) void connection?.close();
    };
    return mcp;
  }

  function announceChange(): void {
    http?.notify.toolsChanged();
    http?.notify.promptsChanged();
    http?.notify.resourcesChanged();
    for (const { server } of connected) {
      // Each rejects where the client has gone, or the list is not served.
      void Promise.allSettled([
        server.sendToolListChanged(),
        server.sendPromptListChanged(),
        server.sendResourceListChanged(),
      ]);
    }
  }

  const initial = catalog.list();
  let unwatch: (() => void) | undefined;
  const watchTimer = setTimeout(() => {
    unwatch = catalog.watch(announceChange);
    if (catalog.list() !== initial) announceChange();
  }, watchDelayMs);

  return {
    async connect(transport = new StdioServerTransport()) {
      const connection = serveStdio(({ era }) => create({ era, isStateless: false }), { transport });
      connections.add(connection);
      const { onclose } = transport;
      await new Promise<void>((resolve) => {
        transport.onclose = () => {
          onclose?.();
          resolve();
        };
      });
      connections.delete(connection);
    },
    fetch: (request) => (http ??= createHttpHandler(create, options.maxBodyBytes)).fetch(request),
    async close() {
      clearTimeout(watchTimer);
      unwatch?.();
      await Promise.all([http?.close(), ...Array.from(connections, (connection) => connection.close())]);
      await toolsets?.close();
    },
  };
}
