import { clip, isRecord } from '@skillhelm/core/internal';
import { formatDuration, toText } from '../format.ts';
import type { ToolItem } from '../run/conversation.ts';
import { describeAnswer } from '../run/describe.ts';
import { createStore, type WritableStore } from '../store.ts';
import { button, createToggle, disclosure, type Toggle } from '../view/controls.ts';
import type { PartProps } from '../view/props.ts';
import { h, part, type Part } from '../view/tree.ts';

const pageSize = 40;

export const Message: Part<PartProps['Message']> = {
  view({ item, readArtifact }) {
    const speaker = h('span', { class: 'sh-unseen' }, item.kind === 'assistant' ? 'Assistant: ' : 'You: ');
    if (item.kind === 'assistant')
      return h('div', { class: 'sh-message sh-assistant' }, speaker, part('Markdown', { text: item.text }));
    if (item.kind === 'answer') {
      const { question, answer } = item;
      return h(
        'div',
        { class: 'sh-message sh-answer' },
        h('span', { class: 'sh-muted' }, question.message),
        speaker,
        h('strong', {}, describeAnswer(question, answer)),
      );
    }
    const files = item.attachments.length > 0 && part('ResultBlocks', { artifacts: item.attachments, readArtifact });
    return h('div', { class: 'sh-message sh-user' }, speaker, h('p', { class: 'sh-verbatim' }, item.text), files);
  },
};

function toolStatus({ phase, result, durationMs }: ToolItem): [text: string, tone: string] {
  if (phase === 'unknown' || result?.status === 'unknown') return ['Outcome unknown', 'warning'];
  if (!result) return phase === 'running' ? ['Running', 'busy'] : ['Waiting', 'plain'];
  if (result.status !== 'ok') return ['Failed', 'bad'];
  return [durationMs === undefined || durationMs < 100 ? 'Done' : `Done in ${formatDuration(durationMs)}`, 'good'];
}

export const ToolCall: Part<PartProps['ToolCall'], Toggle> = {
  model: createToggle,
  view({ item, readArtifact }, toggle) {
    const { call, result, progress } = item;
    const [status, tone] = toolStatus(item);
    const gist = (isRecord(call.input) ? Object.values(call.input) : [])
      .filter((value) => typeof value === 'string')
      .join(' · ');
    const summary = [
      h('span', { class: 'sh-event-label' }, call.name),
      h('span', { class: 'sh-event-detail' }, clip(gist, 120)),
      h('span', { class: 'sh-event-cost' }, status),
    ];
    const output = result?.output ?? undefined;
    const { blocks, artifacts } = result ?? {};
    return h(
      'div',
      { class: 'sh-tool' },
      disclosure(toggle, `sh-event sh-tone-${tone}`, summary, () => [
        h('p', { class: 'sh-eyebrow' }, 'Arguments'),
        part('Json', { value: call.input }),
        output !== undefined && [
          h('p', { class: 'sh-eyebrow' }, 'Result'),
          typeof output === 'string' ? part('Code', { code: toText(output) }) : part('Json', { value: output }),
        ],
      ]),
      progress &&
        h('div', { 'aria-live': 'off' }, part('Code', { code: progress.trimEnd().split('\n').slice(-8).join('\n') })),
      result && result.status !== 'ok' && h('p', { class: 'sh-error' }, result.error.message),
      Boolean(blocks?.length || artifacts?.length) && part('ResultBlocks', { blocks, artifacts, readArtifact }),
    );
  },
};

export const Transcript: Part<PartProps['Transcript'], WritableStore<{ shown: number }>> = {
  model: () => createStore({ shown: pageSize }),
  view({ items, readArtifact }, store) {
    const { shown } = store.getSnapshot();
    const entries = items
      .slice(-shown)
      .map((item) =>
        item.kind === 'tool'
          ? part('ToolCall', { item, readArtifact }, item.key)
          : part('Message', { item, readArtifact }, item.key),
      );
    const more =
      items.length > shown && button('Show earlier messages', () => store.update({ shown: shown + pageSize }));
    return h('div', { class: 'sh-transcript', role: 'log', 'aria-label': 'Conversation' }, more, entries);
  },
};
