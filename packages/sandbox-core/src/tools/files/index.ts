import type { Tool } from '@skillhelm/core';
import type { Settings } from '../options.ts';
import { editTool } from './edit.ts';
import { listTool } from './list.ts';
import { readTool } from './read.ts';
import { searchTool } from './search.ts';
import { writeTool } from './write.ts';

/** The tools that work on what the guest sees. */
export function fileTools(settings: Settings): Tool[] {
  return [readTool, writeTool, editTool, listTool, searchTool].map((tool) => tool(settings));
}
