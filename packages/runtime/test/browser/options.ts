// What the runtime under test is made of, on the page and in the Worker alike.
import { memorySource } from '@skillhelm/catalog';
import { defineTool, type Model } from '@skillhelm/core';
import type { RuntimeOptions } from '../../src/browser/index.ts';

const shout = {
  name: 'shout',
  description: 'Shouts.',
  files: {
    'scripts/shout.js': `export async function run({ text }, context) {
      await context.writeArtifact('loud.txt', text.toUpperCase());
      return origin;
    }`,
    'scripts/get.js': 'export const run = async ({ url }) => (await fetch(url)).status',
  },
};

/** Makes the calls that the user's message lists as JSON, then answers with their results. */
const model: Model['reply'] = async (request) => {
  const { messages, signal } = request;
  const start = messages.findLastIndex(({ role }) => role === 'user');
  const calls = JSON.parse(messages[start]!.text.split('\n')[0]!);
  const results = messages.slice(start).filter(({ role }) => role === 'tool');
  const next = calls[results.length];
  if (next === 'instructions') return { text: request.instructions };
  if (next === 'hang') await new Promise((_, reject) => signal.addEventListener('abort', reject));
  if (next) return { toolCalls: [{ name: next[0], input: next[1] ?? {} }] };
  const last = results.at(-1);
  // The loop takes no word-for-word echo of an error for an answer.
  const isError = last?.role === 'tool' && last.failed;
  const text = isError ? JSON.stringify(JSON.parse(last.text), null, 1) : (last?.text ?? 'Nothing.');
  request.onText(text);
  return { text };
};

const mail = defineTool({
  name: 'mail',
  description: 'Mails.',
  execute() {
    throw new Error('The line went dead.');
  },
});

export const optionsFor = (name: string): RuntimeOptions => ({
  name,
  model,
  sources: [memorySource(shout)],
  tools: [mail],
});
