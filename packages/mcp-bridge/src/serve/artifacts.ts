// A run's artifacts as MCP shows them: a block in a result, and the resource that it points to.
import { ResourceNotFoundError, ResourceTemplate } from '@modelcontextprotocol/server';
import type { ContentBlock, McpServer } from '@modelcontextprotocol/server';
import { isSkillhelmError, type Artifact } from '@skillhelm/core';
import { toBase64 } from '@skillhelm/core/internal';
import type { Journal } from '@skillhelm/state-journal';
import { isServable } from './calls.ts';

const largestInlineImage = 1024 * 1024;
const shownImages = /^image\/(png|jpeg|gif|webp)$/;

export async function artifactBlock(journal: Journal, runId: string, artifact: Artifact): Promise<ContentBlock> {
  const { id, name, mimeType, size } = artifact;
  if (shownImages.test(mimeType) && size <= largestInlineImage) {
    return { type: 'image', mimeType, data: toBase64(await journal.readArtifact(runId, id)) };
  }
  return { type: 'resource_link', uri: `skillhelm://runs/${runId}/artifacts/${id}`, name, mimeType, size };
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
