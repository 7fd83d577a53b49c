import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/server';
import type { CatalogTool } from '@skillhelm/catalog';
import { isToolResult, toBytes, type Artifact, type FileContent } from '@skillhelm/core';
import { mediaBlock } from './artifacts.ts';
import { resultOf } from './tool-format.ts';

/** Calls a catalog's tool outside any run. With no journal to keep an image or a PDF, it goes straight into the result. */
export async function callCatalogTool(tool: CatalogTool, input: unknown): Promise<CallToolResult> {
  const media: ContentBlock[] = [];
  function saveArtifact({ name, content, mimeType = '' }: FileContent): Artifact {
    const bytes = toBytes(content);
    const block = mediaBlock(bytes, `skillhelm://files/${encodeURIComponent(name)}`);
    media.push(block ?? { type: 'text', text: 'The file is too large to send.' });
    return { id: name, name, mimeType, size: bytes.length };
  }
  const result = await resultOf(async () => {
    const value = await tool.execute(input, { saveArtifact });
    return isToolResult(value) ? value.output : value;
  });
  return media.length > 0 ? { content: [...result.content, ...media] } : result;
}
