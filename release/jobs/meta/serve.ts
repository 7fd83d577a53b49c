// A runtime starts the installed command as an MCP server on standard input and output.
import assert from 'node:assert/strict';
import { createRuntime } from 'skillhelm/node';

const runtime = await createRuntime({ roots: ['./skills'], model: null });
await runtime.endpoints.add('own', { command: 'node_modules/.bin/skillhelm', args: ['serve'] });
const [own] = runtime.endpoints.list();
await runtime.close();

assert.match(JSON.stringify(own?.tools), /activate_skill/);
