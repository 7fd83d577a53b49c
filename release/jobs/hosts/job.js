// What must hold under any runtime and in any bundle: scripts run, and the network rules and the journal's lock hold.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { defineTool } from 'skillhelm';
import { createRuntime } from 'skillhelm/node';
import { scriptedModel, toolCall } from 'skillhelm/testing';
import { toUIMessages } from 'skillhelm/ui';

async function serve() {
  const facts = { url: '', requests: 0 };
  const server = createServer((_, response) => response.end(`served ${++facts.requests}`));
  // A session takes this address for another machine.
  await once(server.listen(0, '127.0.0.2').unref(), 'listening');
  return Object.assign(facts, { url: `http://127.0.0.2:${/** @type {any} */ (server.address()).port}` });
}

/** @param {any} sandbox */
async function job(sandbox) {
  const [allowed, other] = [await serve(), await serve()];
  /** @type {import('skillhelm/node').RuntimeOptions} */
  const options = { roots: ['./skills'], sandbox, allowNet: [allowed.url], unlistedHosts: 'deny' };
  const second = await createRuntime(options);
  /** @type {import('skillhelm').Tool['execute']} */
  const execute = (_, { runId }) => second.resume(runId).catch(({ code }) => code);
  /** @type {[import('skillhelm').ModelReply, RegExp][]} */
  const steps = [
    [toolCall('activate_skill', { name: 'greet' }), /scripts/],
    [toolCall('greet__hello', { name: 'Ada' }), /Hello, Ada/],
    [toolCall('run_skill_script', { skill: 'greet', script: 'scripts/hello.sh', args: ['Bob'] }), /Hello, Bob/],
    [toolCall('fetch_url', { url: allowed.url }), /served 1/],
    [toolCall('fetch_url', { url: other.url }), /NETWORK_DENIED/],
    [toolCall('shell', { command: `curl -s ${other.url}; curl -s ${allowed.url} | tee got.txt` }), /served 2/],
    [toolCall('intrude'), /RUN_BUSY/],
  ];
  const model = scriptedModel([...steps.map(([call]) => call), 'Done.']);
  const tools = [defineTool({ name: 'intrude', description: 'Takes the run.', effect: 'read', execute })];
  const runtime = await createRuntime({ ...options, model, tools, prompter: { ask: async () => true } });

  const { runId, output } = await runtime.run('Go');
  for (const [index, [, wanted]] of steps.entries())
    assert.match(model.requests[index + 1]?.messages.at(-1)?.text ?? '', wanted);
  assert.deepEqual([output, other.requests], ['Done.', 0]);
  assert.match(JSON.stringify(await runtime.diff(runId)), /got\.txt/);
  assert.equal((await toUIMessages(runtime, runId)).length, 2);
  await Promise.all([runtime.close(), second.close()]);
  console.log(runtime.sandbox.isolation.tier);
}

// A CommonJS bundle can have no top-level await.
void job(process.argv[2]);
