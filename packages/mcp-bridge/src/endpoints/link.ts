// One connection to a server. This module loads the SDK, so it is itself loaded only when there is an endpoint.
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { CallToolResult, ElicitResult, RequestOptions, Tool, Transport } from '@modelcontextprotocol/client';
import { isRecord, SkillhelmError, type JsonObject, type JsonSchema } from '@skillhelm/core';
import * as z from 'zod';
import { implementation } from '../implementation.ts';
import { portTransport } from '../port-transport.ts';
import type { AnyTransport, CommandAddress, EndpointConfig } from './types.ts';

export type StartCommand = (address: CommandAddress) => Promise<AnyTransport & { lastWords?(): string }>;

export interface LinkEvents {
  onChange(list: 'tools' | 'skills'): void;
  onClose(): void;
  /** No more changes will be heard of, though calls that are under way may yet succeed. */
  onDeaf(): void;
  onForm(form: { message: string; requestedSchema: JsonSchema }): Promise<ElicitResult>;
}

export interface Link {
  readonly hasSkills: boolean;
  readonly instructions: string | undefined;
  listTools(): Promise<Tool[]>;
  callTool(tool: Tool, input: JsonObject, options: RequestOptions): Promise<CallToolResult>;
  request(method: string, params: JsonObject): Promise<Record<string, unknown>>;
  /** The members of `key` on every page, and how long the first page may be kept. */
  pages(method: string, key: string): Promise<{ items: unknown[]; ttlMs: number }>;
  close(): Promise<void>;
}

const mostPages = 1000;
const anyResult = z.looseObject({});

function linkOver(client: Client, timeout: number, isOurs: boolean): Link {
  const { tools, extensions } = client.getServerCapabilities() ?? {};
  const isOlderSdk = typeof client.getProtocolEra !== 'function';
  const request: Link['request'] = (method, params) => client.request({ method, params }, anyResult, { timeout });

  const pages: Link['pages'] = async (method, key) => {
    const items: unknown[] = [];
    const cursors = new Set<string>();
    let page = await request(method, {});
    const ttlMs = typeof page.ttlMs === 'number' ? page.ttlMs : 0;
    for (;;) {
      const { [key]: members, nextCursor: cursor } = page;
      if (Array.isArray(members)) items.push(...members);
      if (typeof cursor !== 'string' || cursor === '') return { items, ttlMs };
      if (cursors.has(cursor) || cursors.add(cursor).size >= mostPages) {
        throw new SkillhelmError('ENDPOINT_FAILED', `Its ${method} does not end.`, {
          remedy: "Fix the server's paging.",
        });
      }
      page = await request(method, { cursor });
    }
  };

  return {
    hasSkills: extensions?.['io.modelcontextprotocol/skills'] !== undefined,
    instructions: client.getInstructions?.(),
    request,
    pages,
    async listTools() {
      if (!tools) return [];
      if (!isOlderSdk) return (await client.listTools(undefined, { timeout, cacheMode: 'refresh' })).tools;
      const { items } = await pages('tools/list', 'tools');
      return items.filter((tool): tool is Tool => isRecord(tool) && typeof tool.name === 'string');
    },
    async callTool(tool, input, options) {
      const params = { name: tool.name, arguments: input };
      if (!isOlderSdk) return client.callTool(params, { ...options, toolDefinition: tool });
      return (await client.request({ method: 'tools/call', params }, anyResult, options)) as CallToolResult;
    },
    close: async () => (isOurs ? client.close() : undefined),
  };
}

async function transportFor(config: EndpointConfig, startCommand?: StartCommand): ReturnType<StartCommand> {
  if ('port' in config) return portTransport(config.port);
  if ('transport' in config) return config.transport();
  if ('url' in config) {
    const { url, headers, authProvider } = config;
    return new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers }, authProvider });
  }
  if (startCommand && 'command' in config) return startCommand(config);
  throw new SkillhelmError('INVALID_ENDPOINT', 'A command cannot be started here.', {
    remedy: 'Give a url or a port.',
  });
}

function createClient(mode: 'auto' | 'legacy', events: LinkEvents): Client {
  const changed = (list: 'tools' | 'skills'): { autoRefresh: false; debounceMs: number; onChanged(): void } => ({
    autoRefresh: false,
    debounceMs: 0,
    onChanged: () => events.onChange(list),
  });
  const client = new Client(implementation, {
    capabilities: { elicitation: { form: { applyDefaults: true } } },
    versionNegotiation: { mode },
    listMaxPages: mostPages,
    listChanged: { tools: changed('tools'), resources: changed('skills') },
  });
  client.setRequestHandler('elicitation/create', ({ params }) =>
    'requestedSchema' in params ? events.onForm(params) : { action: 'decline' },
  );
  return client;
}

export async function openLink(config: EndpointConfig, events: LinkEvents, startCommand?: StartCommand): Promise<Link> {
  const timeout = (config.connectSeconds ?? 30) * 1000;
  if ('client' in config) return linkOver(config.client as unknown as Client, timeout, false);

  async function connect(mode: 'auto' | 'legacy'): Promise<Link> {
    const transport = await transportFor(config, startCommand);
    const client = createClient(mode, events);
    try {
      await client.connect(transport as Transport, { timeout });
    } catch (error) {
      await transport.close();
      const words = transport.lastWords?.();
      if (words && error instanceof Error) error.message += `. It printed: ${words}`;
      throw error;
    }
    client.onclose = () => events.onClose();
    // A listening stream that ends is the only sign that an HTTP server of 2026 has gone, with its news of changes.
    void client.autoOpenedSubscription?.closed.then((how) => (how === 'local' ? undefined : events.onDeaf()));
    return linkOver(client, timeout, true);
  }

  if ('url' in config || 'port' in config) return connect('auto');
  // Asking a command for its revision means starting it twice, so only one that refuses the older ones is asked.
  return connect('legacy').catch((error: { data?: { supported?: unknown } }) => {
    if (!Array.isArray(error.data?.supported)) throw error;
    return connect('auto');
  });
}
