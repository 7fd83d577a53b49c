import {
  compareText,
  fileFailed,
  fileNotFound,
  joinPath,
  limitExceeded,
  mimeTypeOf,
  toBytes,
} from '@skillhelm/core/internal';
import type { JsonObject, Tool } from '@skillhelm/core';
import { resolveInWorkspace, workspaceAccess, type Workspace } from '../workspace.ts';
import { closedArguments } from './arguments.ts';
import type { Settings } from './options.ts';

const pathSchema = { type: 'string', description: 'Relative to the workspace.' };
const entriesShown = 500;
const unopenedFolders = new Set(['.git', 'node_modules', '__pycache__', '.venv']);

const continuesCharacter = (byte = 0): boolean => (byte & 0xc0) === 0x80;

function readTool({ toolNames, limits }: Settings): Tool<{ path: string; offset?: number; length?: number }> {
  const properties = {
    path: pathSchema,
    offset: { type: 'integer', minimum: 0, description: 'The first byte to read.' },
    length: { type: 'integer', minimum: 1, description: 'How many bytes to read.' },
  };
  return {
    ...closedArguments(toolNames.read, properties, ['path']),
    description: 'Read a text file in the workspace. For a long one, call again with the nextOffset that it gives.',
    effect: 'read',
    inlineResult: true,
    async execute({ path, offset = 0, length = limits.inlineResultBytes }, context) {
      const workspace = await context.workspace();
      const real = await resolveInWorkspace(workspace, path, 'read');
      const info = await workspace.files.stat(real);
      if (!info) throw fileNotFound(path);
      if (info.kind === 'folder') throw fileFailed(path, `is a folder, which ${toolNames.list} shows`);

      // Up to three more bytes complete a character that the range would cut.
      let end = Math.min(length, limits.readBytes);
      const bytes = await workspace.files.read(real, { offset, length: end + 3 });
      while (continuesCharacter(bytes[end])) end++;
      if (bytes.includes(0)) {
        return { path, size: info.size, mimeType: mimeTypeOf(path), note: 'This is not UTF-8 text. Use a script.' };
      }
      const content = new TextDecoder().decode(bytes.subarray(0, end));
      return { path, size: info.size, content, ...(offset + end < info.size && { nextOffset: offset + end }) };
    },
  };
}

function writeTool({ toolNames, limits }: Settings): Tool<{ path: string; content: string }> {
  return {
    ...closedArguments(toolNames.write, { path: pathSchema, content: { type: 'string' } }, ['path', 'content']),
    description: 'Create or replace a text file in the workspace.',
    effect: 'idempotent',
    async execute({ path, content }, context) {
      const bytes = toBytes(content);
      if (bytes.length > limits.artifactBytes) throw limitExceeded('artifactBytes', limits.artifactBytes, path);
      const workspace = await context.workspace();
      await workspace.files.write(await resolveInWorkspace(workspace, path, 'write'), bytes);
      context.saveArtifact({ name: joinPath(path), content: bytes });
      return { path, size: bytes.length };
    },
  };
}

/** Breadth first, so that a listing that is cut still shows the top of the tree. Links are named, not followed. */
async function listTree(workspace: Workspace, start: string): Promise<JsonObject> {
  const root = await resolveInWorkspace(workspace, '.', 'read');
  const found: { path: string; size?: number; link?: true }[] = [];
  const sorted = (): JsonObject[] => found.sort((a, b) => compareText(a.path, b.path));
  const folders = [joinPath(`./${start.slice(root.length)}`)];
  for (const folder of folders) {
    const entries = await workspace.files.list(joinPath(root, folder));
    for (const { name, kind } of entries.sort((a, b) => compareText(a.name, b.name))) {
      const path = joinPath(folder, name);
      if (workspaceAccess(workspace, path) === 'hidden') continue;
      if (found.length === entriesShown) return { files: sorted(), note: 'There are more. List one folder.' };
      if (kind === 'link') found.push({ path, link: true });
      else if (kind === 'folder') found.push({ path: `${path}/` });
      else found.push({ path, size: (await workspace.files.stat(joinPath(root, path)))?.size ?? 0 });
      if (kind === 'folder' && !unopenedFolders.has(name)) folders.push(path);
    }
  }
  return { files: sorted() };
}

function listTool({ toolNames }: Settings): Tool<{ path?: string }> {
  return {
    ...closedArguments(toolNames.list, { path: { type: 'string', description: 'A folder. By default, all.' } }, []),
    description: 'List the files in the workspace, with their sizes.',
    effect: 'read',
    async execute({ path = '.' }, context) {
      const workspace = await context.workspace();
      const folder = await resolveInWorkspace(workspace, path === '/' ? '.' : path, 'read');
      const info = await workspace.files.stat(folder);
      if (info?.kind === 'file') return { files: [{ path, size: info.size }] };
      if (info) return listTree(workspace, folder);
      // A workspace in memory has no folder until its first file.
      if (joinPath(path) === '.') return { files: [] };
      throw fileNotFound(path);
    },
  };
}

export function fileTools(settings: Settings): Tool[] {
  return [readTool(settings), writeTool(settings), listTool(settings)];
}
