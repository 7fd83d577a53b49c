import assert from 'node:assert/strict';
import { createRuntime } from '@skillhelm/runtime/node';

const calls = [
  { name: 'activate_skill', input: { name: 'greet' } },
  { name: 'greet__hello', input: { name: 'Ada' } },
];
const runtime = await createRuntime({
  roots: ['./skills'],
  async model({ messages }) {
    const call = calls.shift();
    return call ? { toolCalls: [call] } : { text: messages.at(-1)?.text };
  },
});
const { output } = await runtime.run('Greet Ada');
await runtime.close();

assert.match(JSON.stringify(output), /Hello, Ada/);
