import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as OldHttpTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema, ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { createAgent, type AgentOptions } from '@skillhelm/agent-loop';
import { createCatalog, memorySource, type MemorySkill } from '@skillhelm/catalog';
import { createJournal, memoryStore } from '@skillhelm/state-journal';
import { onTestFinished } from 'vitest';
import { createEndpoints, createSkillServer, portTransport, type SkillServer } from '../src/index.ts';
import { serveHttp } from '../src/node/index.ts';

export const info = { name: 'test', version: '1' };

export async function testRuntime(skills: MemorySkill[] = [], options: Partial<AgentOptions> = {}) {
  const source = memorySource(skills);
  const catalog = await createCatalog({ sources: [source] });
  const journal = createJournal(memoryStore());
  const endpoints = createEndpoints({ catalog });
  onTestFinished(() => endpoints.close());
  const agent = createAgent({ catalog, journal, ...options, tools: [...(options.tools ?? []), endpoints] });
  return { ...agent, catalog, journal, source, endpoints };
}

export async function serve(...args: Parameters<typeof createSkillServer>) {
  const server = await createSkillServer(...args);
  onTestFinished(() => server.close());
  return server;
}

export function portTo(server: SkillServer) {
  const { port1, port2 } = new MessageChannel();
  void server.connect(portTransport(port1));
  return port2;
}

/** Without a token, unless one is given. */
export async function urlOf(...[server, options]: Parameters<typeof serveHttp>) {
  const listening = await serveHttp(server, { token: false, ...options });
  onTestFinished(() => listening.close());
  return listening.url;
}

export const clientKinds = ['1.x on a port', '1.x on HTTP', '2026 on a port', '2026 on HTTP'] as const;

/** A real client. `onForm` makes it one with elicitation. */
export async function connect(
  server: SkillServer,
  kind: (typeof clientKinds)[number],
  { onForm, onToolsChanged = () => {} }: { onForm?: (form: any) => any; onToolsChanged?: () => void } = {},
): Promise<Client> {
  const capabilities = onForm ? { elicitation: {} } : {};
  const url = kind.endsWith('HTTP') ? new URL(await urlOf(server)) : undefined;
  if (kind.startsWith('1.x')) {
    const client = new OldClient(info, { capabilities });
    if (onForm) client.setRequestHandler(ElicitRequestSchema, ({ params }) => onForm(params));
    client.setNotificationHandler(ToolListChangedNotificationSchema, onToolsChanged);
    await client.connect(url ? new OldHttpTransport(url) : portTransport(portTo(server)));
    onTestFinished(() => client.close());
    return client as unknown as Client;
  }
  const client = new Client(info, {
    capabilities,
    versionNegotiation: { mode: { pin: '2026-07-28' } },
    listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: onToolsChanged } },
  });
  if (onForm) client.setRequestHandler('elicitation/create', ({ params }) => onForm(params));
  await client.connect(url ? new StreamableHTTPClientTransport(url) : portTransport(portTo(server)));
  onTestFinished(() => client.close());
  return client;
}

/** A tool's structured result, or else its text. */
export async function call(client: Pick<Client, 'callTool'>, name: string, input: object = {}): Promise<any> {
  const { structuredContent, content } = await client.callTool({ name, arguments: { ...input } });
  return structuredContent ?? (content[0] as { text: string }).text;
}

export const accept = (content: object) => ({ action: 'accept', content });
