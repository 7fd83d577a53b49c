import type { Tool } from '@skillhelm/core';
import type { Settings } from '../options.ts';
import { editTool } from './edit.ts';
import { listTool } from './list.ts';
import { readTool } from './read.ts';
import { searchTool } from './search.ts';
import { writeTool } from './write.ts';

/** The tools that work on what the guest sees. */
export function fileTools(settings: Settings): Tool[] {
  const tools = { Read: readTool, Write: writeTool, Edit: editTool, Glob: listTool, Grep: searchTool };
  return Object.entries(tools).map(([standsFor, tool]) => ({ ...tool(settings), standsFor }));
}
