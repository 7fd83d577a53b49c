import { defineTool, type Tool } from '@skillhelm/core';
import type { Lease, Setup } from '../lease.ts';
import type { ReadInput } from './stored-content.ts';

const inputSchema = {
  type: 'object',
  properties: {
    artifact: { type: 'string', description: "The result's id, or the file's name." },
    offset: { type: 'integer', minimum: 0, description: 'In bytes.' },
    length: { type: 'integer', minimum: 4, description: 'In bytes.' },
    find: { type: 'string', description: 'Gives the places that hold this text, in place of a range.' },
  },
  required: ['artifact'],
};

export function readArtifactTool(setup: Setup, lease: Pick<Lease, 'run' | 'contextTokens'>): Tool {
  return defineTool<ReadInput>({
    name: setup.toolNames.readArtifact,
    description: 'Reads a stored result that a message points you to, or an attached file.',
    inputSchema,
    effect: 'read',
    inlineResult: true,
    missingArguments: 'model',
    execute: async (input, context) => (await import('./stored-content.ts')).readStored(setup, lease, input, context),
  });
}
