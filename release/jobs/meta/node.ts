// A model calls a skill's script and a tool of the app. The run is then read through the other entries.
import assert from 'node:assert/strict';
import { defineTool } from 'skillhelm';
import { createGovernance } from 'skillhelm/governance';
import { createRuntime } from 'skillhelm/node';
import { scriptedModel, toolCall } from 'skillhelm/testing';
import { createHandler, httpClient } from 'skillhelm/ui';

const sent: unknown[] = [];
const mail = defineTool({
  name: 'mail',
  description: 'Sends a mail.',
  effect: 'external',
  execute: (input) => sent.push(input),
});
const model = scriptedModel([
  toolCall('activate_skill', { name: 'greet' }),
  toolCall('greet__hello', { name: 'Ada' }),
  ({ messages }) => toolCall('mail', { text: messages.at(-1)!.text }),
  'Sent.',
]);
const runtime = await createRuntime({ roots: ['./skills'], model, tools: [mail] });
const { runId, status } = await runtime.run('Mail Ada a greeting');
assert.equal(status, 'completed');
assert.match(JSON.stringify(sent), /Hello, Ada/);

const handler = createHandler(runtime, { authorize: () => true });
const client = httpClient('http://localhost/api', { fetch: (url, init) => handler(new Request(url, init)) });
assert.equal((await client.listRuns())[0]?.runId, runId);

assert.deepEqual(await createGovernance(runtime).scan('greet'), []);
await runtime.close();
