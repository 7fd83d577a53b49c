// What a host's model may read of state runs: which are open, the context of one, and its artifacts.
import { SkillhelmError, toBase64, toBytes, type Limits } from '@skillhelm/core';
import type { HostedContext, Journal } from '@skillhelm/state-journal';

export interface StateReader {
  /** Refuses a conversation with a model of ours, which shares the journal and is no client's business. */
  contextOf(this: void, runId: string): Promise<HostedContext>;
  read(this: void, input: { runId?: string; artifact?: string; offset?: number }): Promise<object>;
}

const openStatuses = new Set(['running', 'waiting', 'blocked']);
const mostRunsListed = 50;

async function openRuns(journal: Journal): Promise<object> {
  const listed: object[] = [];
  for (const { runId, status, title, owner } of await journal.list()) {
    if (!openStatuses.has(status)) continue;
    const [first] = await journal.events(runId, { limit: 1 });
    if (first?.type !== 'run.started' || !first.state) continue;
    if (listed.length === mostRunsListed) return { runs: listed, more: 'Older ones are listed by "skillhelm runs".' };
    listed.push({ runId, status, title, owner });
  }
  return { runs: listed };
}

/** Adds who saw the last result, and the note of the last hand-over. */
async function withProvenance(journal: Journal, context: HostedContext): Promise<object> {
  const events = await journal.events(context.runId);
  const finished = events.findLast((event) => event.type === 'tool.finished');
  const source = finished && (finished.reported ? 'reported' : 'observed');
  const note = events.findLast((event) => event.type === 'run.handed-over')?.note;
  return { ...context, usage: undefined, observation: context.observation && { ...context.observation, source }, note };
}

function artifactPage(bytes: Uint8Array, offset: number, isCut: boolean): object {
  const after = (length: number): object => (isCut ? { nextOffset: offset + length } : {});
  try {
    // A character that the page's end cuts in two is left to the next page.
    const content = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes, { stream: isCut });
    return { content, ...after(toBytes(content).length) };
  } catch {
    return { content: toBase64(bytes), base64: true, ...after(bytes.length) };
  }
}

export function createStateReader(
  journal: Journal,
  runs: { context(runId: string): Promise<HostedContext> },
  { readBytes }: Limits,
): StateReader {
  async function contextOf(runId: string): Promise<HostedContext> {
    const context = await runs.context(runId);
    if (context.schema) return context;
    throw new SkillhelmError('RUN_NOT_OPEN', `Run ${runId} has no state.`, { remedy: 'Start a new state run.' });
  }

  return {
    contextOf,
    async read({ runId, artifact, offset = 0 }) {
      if (runId === undefined) return openRuns(journal);
      const context = await contextOf(runId);
      if (artifact === undefined) return withProvenance(journal, context);
      const bytes = await journal.readArtifact(runId, artifact, { offset, length: readBytes });
      return artifactPage(bytes, offset, bytes.length === readBytes);
    },
  };
}
