import type { Question } from '@skillhelm/core';
import { expect, test } from 'vitest';
import { toAnswer, toForm } from '../src/serve/elicitation.ts';

const diff = `@@ -0,0 +1,1 @@\n+${'long '.repeat(1000)}end\u202E\n`;
const question: Question = {
  kind: 'authorize',
  message: 'Change AGENTS.md?',
  tool: 'write_file',
  input: {},
  scopes: ['once', 'run'],
  permissions: [{ kind: 'protected-file', path: 'AGENTS.md', diff, summary: 'Change AGENTS.md' }],
};

test('an authorization with scopes is a choice, below the whole diff', () => {
  const { message, requestedSchema } = toForm(question);
  const { oneOf } = requestedSchema.properties.answer as { oneOf: { const: string; title: string }[] };
  expect(oneOf.map((choice) => [choice.title, toAnswer(question, { answer: choice.const })])).toEqual([
    ['Deny', false],
    ['Allow once', 'once'],
    ['Allow for this run', 'run'],
  ]);
  expect(message).toContain(`+${'long '.repeat(1000)}end\\u{202e}`);
});

test('one without scopes is a plain Allow', () => {
  const { requestedSchema } = toForm({ ...question, scopes: undefined });
  expect(requestedSchema.properties).toEqual({ answer: { type: 'boolean', title: 'Allow' } });
});
