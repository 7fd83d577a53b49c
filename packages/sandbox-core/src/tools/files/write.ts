import { toBytes, type Tool } from '@skillhelm/core';
import { closedArguments } from '../arguments.ts';
import type { Settings } from '../options.ts';
import { changeFile } from './change.ts';
import { pathSchema } from './locate.ts';

interface Input {
  path: string;
  content: string;
}

export function writeTool(settings: Settings): Tool<Input> {
  const properties = { path: pathSchema, content: { type: 'string' } };
  return {
    ...closedArguments(settings.toolNames.write, properties, ['path', 'content']),
    description: `Create or replace a text file, as UTF-8. To change part of one, use ${settings.toolNames.edit}.`,
    effect: 'idempotent',
    ...changeFile<Input>(settings, ({ content }) => ({ bytes: toBytes(content) })),
  };
}
