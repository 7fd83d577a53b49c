// What compaction dropped, read back from the journal as if it were an artifact.
import type { Artifact } from '@skillhelm/core';
import { resultText, type RunEvent } from '@skillhelm/state-journal';

export const conversationReference = 'conversation';
export const callReference = (callId: string): string => `call:${callId}`;

export const isHistoryReference = (reference: string): boolean =>
  reference === conversationReference || reference.startsWith(callReference(''));

export function describeMedia(media: readonly Artifact[]): string {
  return media.map(({ id, name }) => `${JSON.stringify(name)} (artifact ${id})`).join(', ');
}

const withMedia = (text: string, media: readonly Artifact[] | undefined): string =>
  Array.isArray(media) && media.length > 0 ? `${text}\n[With ${describeMedia(media)}]` : text;

/** It only grows, so an offset holds. The calls that read it are left out, or a search would find itself. */
function conversation(events: readonly RunEvent[], reader: string): string {
  const reads = new Set<string>();
  const entries = events.flatMap((event): string[] => {
    switch (event.type) {
      case 'user.message':
        return [`[user]\n${withMedia(event.text, event.attachments)}`];
      case 'notice':
        return [`[notice]\n${event.text}`];
      case 'model.replied':
      case 'tool.requested': {
        const { text = '', toolCalls = [] } = event.type === 'model.replied' ? event : { toolCalls: [event.call] };
        for (const { id, name } of toolCalls) if (name === reader) reads.add(id);
        const calls = toolCalls.filter(({ id }) => !reads.has(id));
        return [
          ...(text && (calls.length > 0 || toolCalls.length === 0) ? [`[assistant]\n${text}`] : []),
          ...calls.map(({ id, name, input }) => `[${callReference(id)}]\n${name} ${JSON.stringify(input)}`),
        ];
      }
      case 'tool.finished': {
        const { callId, result } = event;
        return reads.has(callId)
          ? []
          : [`[result of ${callReference(callId)}]\n${withMedia(resultText(result), result.media)}`];
      }
      default:
        return [];
    }
  });
  return entries.join('\n\n');
}

/** The whole conversation, or one call's result. `reader` is the name of the tool that asks. */
export function historyText(events: readonly RunEvent[], reference: string, reader: string): string | undefined {
  if (reference === conversationReference) return conversation(events, reader);
  for (const event of events) {
    if (event.type === 'tool.finished' && callReference(event.callId) === reference)
      return withMedia(resultText(event.result), event.result.media);
  }
  return undefined;
}
