import { defineTool, type Limits, type Tool } from '@skillhelm/core';
import { toBase64 } from '@skillhelm/core/internal';

const isContinuationByte = (byte: number | undefined): boolean => byte !== undefined && (byte & 0xc0) === 0x80;

export function readArtifactTool(name: string, limits: Limits): Tool {
  // Escaping and base64 make a page longer than its bytes, and it must not become an artifact in turn.
  const pageBytes = Math.max(
    4,
    Math.floor(Math.min(limits.inlineResultBytes, limits.readBytes, limits.contextTokens / 2)),
  );
  return defineTool<{ artifact: string; offset?: number; length?: number }>({
    name,
    description: 'Reads a range of a stored result or an attached file.',
    inputSchema: {
      type: 'object',
      properties: {
        artifact: { type: 'string', description: "The result's id, or the file's name." },
        offset: { type: 'integer', minimum: 0, description: 'In bytes.' },
        length: { type: 'integer', minimum: 4, description: `In bytes, at most ${pageBytes}.` },
      },
      required: ['artifact'],
    },
    effect: 'read',
    inlineResult: true,
    missingArguments: 'model',
    async execute({ artifact, offset = 0, length = pageBytes }, context) {
      const wanted = Math.min(length, pageBytes);
      const { bytes, mimeType, size } = await context.readArtifact(artifact, { offset, length: wanted + 1 });
      const isText = /^text\/|json|xml|yaml|javascript/.test(mimeType);
      let end = Math.min(wanted, bytes.length);
      // A page of text ends between characters.
      if (isText) while (end > wanted - 3 && isContinuationByte(bytes[end])) end--;
      const page = bytes.subarray(0, end);
      const content = isText ? { text: new TextDecoder().decode(page) } : { base64: toBase64(page) };
      return { mimeType, size, ...content, ...(offset + end < size && { nextOffset: offset + end }) };
    },
  });
}
