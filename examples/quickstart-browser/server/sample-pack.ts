import type { RequestListener } from 'node:http';
import { fileURLToPath } from 'node:url';
import { createCatalog, folderSource } from 'skillhelm/catalog';
import { packSkills } from 'skillhelm/installer';
import { nodeFiles } from 'skillhelm/node';

/** Serves a skill for the page to install, as `skillhelm pack` would write it. */
export async function samplePack(): Promise<RequestListener> {
  const roots = [fileURLToPath(new URL('../installable', import.meta.url))];
  const catalog = await createCatalog({ sources: [folderSource({ files: nodeFiles(), roots })] });
  const { bytes } = await packSkills(catalog, ['word-count']);
  return (_request, response) => void response.setHeader('content-type', 'application/zip').end(bytes);
}
