// A runtime finds the tools of an MCP server over HTTP.
import assert from 'node:assert/strict';
import { createSkillServer } from 'skillhelm/mcp';
import { serveHttp } from 'skillhelm/mcp/node';
import { createRuntime } from 'skillhelm/node';

const server = await createSkillServer({
  name: 'refunds',
  description: 'Handles refunds.',
  body: 'Ask for the receipt.',
});
const listening = await serveHttp(server, { port: 0 });
const runtime = await createRuntime({ roots: ['./skills'], model: null });
await runtime.endpoints.add('shop', { url: listening.url, headers: { Authorization: `Bearer ${listening.token}` } });
const [shop] = runtime.endpoints.list();
await runtime.close();
await listening.close();

assert.match(JSON.stringify(shop?.tools), /activate_skill/);
