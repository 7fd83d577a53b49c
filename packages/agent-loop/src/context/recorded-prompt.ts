// Providers bind their caches and their signed reasoning to the instructions and the tools, so a run records both.
import type { ToolDefinition } from '@skillhelm/core';
import { workspacePlace, type Run } from '@skillhelm/state-journal';
import type { Lease } from '../lease.ts';
import { renderCatalog } from './catalog-news.ts';

type RecordedPrompt = NonNullable<Run['prompt']>;

/** The offered tools that were found in each record, so that a step need not compare them. */
const matched = new WeakMap<RecordedPrompt, WeakSet<ToolDefinition>>();

export async function instructionsFor({ run, setup }: Lease): Promise<string> {
  const namedFolder = workspacePlace(run).folder;
  const parts = setup.tools.map(async (entry) => ('execute' in entry ? '' : entry.instructions?.({ namedFolder })));
  return [...(await Promise.all(parts)), renderCatalog(setup).text].filter(Boolean).join('\n\n');
}

function unrecorded(prompt: RecordedPrompt, offered: readonly ToolDefinition[]): ToolDefinition[] {
  const found = matched.get(prompt) ?? new WeakSet();
  matched.set(prompt, found);
  return offered.filter((tool) => {
    if (found.has(tool)) return false;
    const recorded = prompt.tools.find(({ name }) => name === tool.name);
    if (JSON.stringify(recorded?.inputSchema) !== JSON.stringify(tool.inputSchema)) return true;
    found.add(tool);
    return false;
  });
}

/**
 * The record changes only for a tool that could not be called otherwise: a new one joins at the end, and one that
 * takes other arguments is replaced. A tool that is withdrawn stays listed, and its calls are refused.
 */
export async function recordPrompt(lease: Lease, offered: readonly ToolDefinition[]): Promise<RecordedPrompt> {
  const { run, writer } = lease;
  const news = run.prompt ? unrecorded(run.prompt, offered) : offered;
  if (run.prompt && news.length === 0) return run.prompt;
  const instructions = run.prompt ? undefined : await instructionsFor(lease);
  const tools = news.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  writer.record({ type: 'prompt.recorded', instructions, tools });
  return run.prompt as RecordedPrompt;
}
