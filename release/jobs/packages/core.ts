import assert from 'node:assert/strict';
import { defineTool } from '@skillhelm/core';
import { checkSchema } from '@skillhelm/core/schema';

const mail = defineTool({
  name: 'mail',
  description: 'Sends a mail.',
  inputSchema: { type: 'object', properties: { to: { type: 'string' } }, required: ['to'] },
  effect: 'external',
  execute: () => 'sent',
});

assert.deepEqual(checkSchema(mail.inputSchema, { to: 'ada' }), []);
assert.equal(checkSchema(mail.inputSchema, { to: 7 })[0]?.path, '/to');
