import { createAgent } from '@skillhelm/agent-loop';
import { createCatalog } from '@skillhelm/catalog';
import { fromErrorInfo, type Limits, type Model } from '@skillhelm/core';
import { createJournal, memoryStore, type RunResult } from '@skillhelm/state-journal';

export interface AskOptions {
  model: Model;
  limits: Limits;
  signal?: AbortSignal;
}

export const tokensOf = ({ usage }: Pick<RunResult, 'usage'>): number => usage.inputTokens + usage.outputTokens;

/** One question without tools. It goes through the loop for the sake of its retries and limits. */
export async function askModel(
  { model, limits, signal }: AskOptions,
  instructions: string,
  prompt: string,
): Promise<{ text: string; tokens: number }> {
  const catalog = await createCatalog({ sources: [] });
  const agent = createAgent({
    model,
    limits,
    instructions,
    catalog,
    journal: createJournal(memoryStore()),
    askUser: false,
  });
  const result = await agent.run(prompt, { signal });
  signal?.throwIfAborted();
  if (result.error) throw fromErrorInfo(result.error);
  return { text: typeof result.output === 'string' ? result.output : '', tokens: tokensOf(result) };
}

/** Keeps the start and the end, where a text's purpose and its result are. */
export function truncateMiddle(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length * 0.7)}\n[… ${text.length - length} characters left out …]\n${text.slice(-length * 0.3)}`.toWellFormed();
}
