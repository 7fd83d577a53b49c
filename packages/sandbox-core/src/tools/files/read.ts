import type { Tool } from '@skillhelm/core';
import { mimeTypeOf, readTextRange } from '@skillhelm/core/internal';
import { closedArguments } from '../arguments.ts';
import type { Settings } from '../options.ts';
import { find, refuseFolder } from './find.ts';
import { pathSchema, withFiles } from './locate.ts';

export function readTool(settings: Settings): Tool<{ path: string; offset?: number; length?: number }> {
  const { toolNames, limits } = settings;
  const properties = {
    path: pathSchema,
    offset: { type: 'integer', minimum: 0, description: 'The first byte to read.' },
    length: { type: 'integer', minimum: 1, description: 'How many bytes to read.' },
  };
  return {
    ...closedArguments(toolNames.read, properties, ['path']),
    description: 'Read a text file. For a long one, call again with the nextOffset that it gives.',
    effect: 'read',
    inlineResult: true,
    execute: ({ path, offset = 0, length = limits.inlineResultBytes }, context) =>
      withFiles(settings, context, async (scope) => {
        const file = await find(scope, path);
        refuseFolder(scope, file);
        const { size } = file.info;
        const range = { offset, length: Math.min(length, limits.readBytes) };
        const text = await readTextRange(scope.files, file.real, range, scope.secrets);
        if (text) return { path, size, ...text };
        const note = 'This is not UTF-8 text, nor UTF-16 with a byte-order mark. Use a script.';
        return { path, size, mimeType: mimeTypeOf(path), note };
      }),
  };
}
