import assert from 'node:assert/strict';
import { createAgent } from '@skillhelm/agent-loop';
import { openCatalog } from '@skillhelm/catalog/node';
import { createJournal, memoryStore } from '@skillhelm/state-journal';

const agent = createAgent({
  async model({ messages }) {
    if (messages.length === 1) return { toolCalls: [{ name: 'activate_skill', input: { name: 'greet' } }] };
    return { text: messages.at(-1)?.text };
  },
  catalog: await openCatalog({ roots: ['./skills'] }),
  journal: createJournal(memoryStore()),
});
const { status, output } = await agent.run('Say hello');

assert.equal(status, 'completed');
assert.match(JSON.stringify(output), /scripts\/hello\.py/);
