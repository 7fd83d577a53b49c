import { defineTool, limitExceeded, toBytes, type Tool } from '@skillhelm/core';
import { createMemories } from '@skillhelm/state-journal';
import type { Setup } from '../lease.ts';

/** The memory tools. The model names a scope by its label, so it cannot reach one that the host did not give this run. */
export function memoryTools({ journal, toolNames, limits }: Setup, scopes: Record<string, string>): Tool[] {
  if (Object.keys(scopes).length === 0) return [];
  const memories = createMemories(journal.store);
  return [
    defineTool({
      name: toolNames.recall,
      description: 'Gives the notes that earlier conversations left.',
      effect: 'read',
      async execute() {
        const notes = Object.entries(scopes).map(
          async ([label, scope]) => [label, await memories.list(scope)] as const,
        );
        return Object.fromEntries(await Promise.all(notes));
      },
    }),
    defineTool<{ scope: string; key: string; text: string }>({
      name: toolNames.remember,
      description: 'Keeps a note for later conversations, replacing one with the same key. Empty text forgets it.',
      inputSchema: {
        type: 'object',
        properties: {
          scope: { type: 'string', enum: Object.keys(scopes) },
          key: { type: 'string', minLength: 1, maxLength: 200 },
          text: { type: 'string' },
        },
        required: ['scope', 'key', 'text'],
      },
      effect: 'idempotent',
      missingArguments: 'model',
      async execute({ scope: label, key, text }, { owner }) {
        if (toBytes(text).length > limits.stateBytes) throw limitExceeded('stateBytes', limits.stateBytes, 'The note');
        const scope = scopes[label] as string;
        await (text ? memories.set(scope, key, text, { owner }) : memories.delete(scope, key));
        return text ? 'Remembered.' : 'Forgotten.';
      },
    }),
  ];
}
