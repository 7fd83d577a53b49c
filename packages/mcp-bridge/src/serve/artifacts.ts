// A run's artifacts as MCP shows them: a block in a result, and the resource that it points to.
import { ResourceNotFoundError, ResourceTemplate } from '@modelcontextprotocol/server';
import type { ContentBlock, McpServer } from '@modelcontextprotocol/server';
import { isSkillhelmError, mediaTypeOf, toBase64, type ToolResult } from '@skillhelm/core';
import type { Journal } from '@skillhelm/state-journal';
import { isServable } from './servable.ts';

const largestInlineImage = 1024 * 1024;
// Stays under the 10 MB that the SDK takes as one message on standard input, in base64.
const mediaBytesInResult = 6 * 1024 * 1024;

/** An image or a PDF as content, or `undefined` for other bytes. */
export function mediaBlock(bytes: Uint8Array, uri: string): ContentBlock | undefined {
  const mimeType = mediaTypeOf(bytes);
  if (mimeType === undefined || bytes.length > mediaBytesInResult) return undefined;
  const data = toBase64(bytes);
  return mimeType === 'application/pdf'
    ? { type: 'resource', resource: { uri, mimeType, blob: data } }
    : { type: 'image', mimeType, data };
}

/** A result's media and its small images come whole, as far as there is room. The other artifacts come as links. */
export async function artifactBlocks(
  journal: Journal,
  runId: string,
  { media = [], artifacts = [] }: Pick<ToolResult, 'media' | 'artifacts'>,
): Promise<ContentBlock[]> {
  const others = artifacts.filter(({ id }) => !media.some((shown) => shown.id === id));
  const blocks: ContentBlock[] = [];
  let room = mediaBytesInResult;
  for (const artifact of [...media, ...others]) {
    const { id, name, mimeType, size } = artifact;
    const uri = `skillhelm://runs/${runId}/artifacts/${id}`;
    const isWanted = media.includes(artifact) || (mimeType.startsWith('image/') && size <= largestInlineImage);
    const block = isWanted && size <= room ? mediaBlock(await journal.readArtifact(runId, id), uri) : undefined;
    if (block) room -= size;
    blocks.push(block ?? { type: 'resource_link', uri, name, mimeType, size });
  }
  return blocks;
}

export function attachArtifacts(mcp: McpServer, journal: Journal): void {
  const template = new ResourceTemplate('skillhelm://runs/{runId}/artifacts/{id}', { list: undefined });
  mcp.registerResource(
    'artifacts',
    template,
    { description: 'The files that runs have stored.' },
    async (uri, place) => {
      const [runId, id] = [String(place.runId), String(place.id)];
      const run = await journal.read(runId).catch((error: unknown) => {
        if (!isSkillhelmError(error, 'RUN_NOT_FOUND')) throw error;
      });
      const artifact = run && isServable(run) && run.artifacts.find((stored) => stored.id === id);
      if (!artifact) throw new ResourceNotFoundError(uri.href);
      const blob = toBase64(await journal.readArtifact(runId, id));
      return { contents: [{ uri: uri.href, mimeType: artifact.mimeType, blob }] };
    },
  );
}
