import type { Tool } from '@skillhelm/core';
import { closedArguments } from '../arguments.ts';
import type { Settings } from '../options.ts';
import { changeFile } from './change.ts';
import { notFound } from './find.ts';
import { pathSchema } from './locate.ts';
import { replaceInFile, type Edit } from './replace.ts';

export function editTool(settings: Settings): Tool<Edit> {
  const properties = {
    path: pathSchema,
    old: { type: 'string', minLength: 1, description: 'The exact text to replace. It must occur once.' },
    new: { type: 'string', description: 'What takes its place.' },
    all: { type: 'boolean', description: 'Replace every occurrence.' },
  };
  return {
    ...closedArguments(settings.toolNames.edit, properties, ['path', 'old', 'new']),
    description: 'Replace text in a file. Its line ends and encoding are kept.',
    // Not idempotent: the new text may hold the old.
    effect: 'workspace',
    ...changeFile<Edit>(settings, async (edit, { scope, file, read }) => {
      const bytes = await read();
      if (!bytes) throw await notFound(scope, file);
      return replaceInFile(bytes, edit, scope.secrets);
    }),
  };
}
