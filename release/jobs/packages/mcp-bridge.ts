import assert from 'node:assert/strict';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { createSkillServer } from '@skillhelm/mcp-bridge';
import { serveHttp } from '@skillhelm/mcp-bridge/node';

const server = await createSkillServer({
  name: 'refunds',
  description: 'Handles refunds.',
  body: 'Ask for the receipt.',
});
const listening = await serveHttp(server, { port: 0 });
const client = new Client({ name: 'job', version: '1.0.0' });
const headers = { Authorization: `Bearer ${listening.token}` };
await client.connect(new StreamableHTTPClientTransport(new URL(listening.url), { requestInit: { headers } }));
const { content } = await client.callTool({ name: 'activate_skill', arguments: { name: 'refunds' } });
await client.close();
await listening.close();

assert.match(JSON.stringify(content), /Ask for the receipt/);
