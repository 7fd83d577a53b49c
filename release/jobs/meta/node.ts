// A model calls a skill's script and a tool of the app. The run is then read through the other entries.
import assert from 'node:assert/strict';
import { defineTool } from 'skillhelm';
import { createGovernance } from 'skillhelm/governance';
import { createRuntime } from 'skillhelm/node';
import { startStudio } from 'skillhelm/studio';
import { scriptedModel, toolCall } from 'skillhelm/testing';
import { createRunHandler, httpClient } from 'skillhelm/ui';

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

const handler = createRunHandler(runtime, { authorize: () => true });
const client = httpClient('http://localhost/api', { fetch: (url, init) => handler(new Request(url, init)) });
assert.equal((await client.listRuns())[0]?.runId, runId);

assert.deepEqual(await createGovernance(runtime).scan('greet'), []);

const studio = await startStudio(runtime, { port: 0 });
assert.match(await (await fetch(new URL('/', studio.url))).text(), /<title>.*Studio/);
await studio.close();
await runtime.close();
