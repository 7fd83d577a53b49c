import {
  baseName,
  binaryNote,
  limitExceeded,
  mediaResult,
  mediaTypeOf,
  mimeTypeOf,
  readTextRange,
  signatureBytes,
  type Tool,
} from '@skillhelm/core';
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
    description:
      'Read a text file, or look at an image or a PDF. For a long text, call again with the nextOffset that it gives.',
    effect: 'read',
    inlineResult: true,
    execute: ({ path, offset = 0, length = limits.inlineResultBytes }, context) =>
      withFiles(settings, context, async (scope) => {
        const file = await find(scope, path);
        refuseFolder(scope, file);
        const { size } = file.info;
        const mimeType = mediaTypeOf(await scope.files.read(file.real, { length: signatureBytes }));
        if (mimeType) {
          if (size > limits.artifactBytes) throw limitExceeded('artifactBytes', limits.artifactBytes, file.shown);
          const content = await scope.files.read(file.real);
          return mediaResult(context, { name: file.relative ?? baseName(file.real), mimeType, content }, { path });
        }
        const range = { offset, length: Math.min(length, limits.readBytes) };
        const text = await readTextRange(scope.files, file.real, range, scope.secrets);
        if (text) return { path, size, ...text };
        return { path, size, mimeType: mimeTypeOf(path), note: binaryNote };
      }),
  };
}
