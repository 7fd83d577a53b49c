import { clip, type Json } from '@skillhelm/core';
import type { RunEvent } from '@skillhelm/state-journal';
import { count, formatDuration } from '../format.ts';
import { describeEvent } from '../run/describe.ts';
import { createStore, type WritableStore } from '../store.ts';
import { createToggle, disclosure, inputOf, pager, type Toggle } from '../view/controls.ts';
import type { PartProps } from '../view/props.ts';
import { h, part, type Part } from '../view/tree.ts';

const filters: Record<string, (event: RunEvent) => boolean> = {
  'All events': () => true,
  Messages: ({ type }) => type === 'user.message' || type === 'model.replied',
  Tools: ({ type }) => type.startsWith('tool.'),
  Questions: ({ type }) => type.startsWith('question.'),
  State: (event) => event.type === 'state.patched' || (event.type === 'tool.started' && event.patch !== undefined),
  Problems: (event) =>
    ['run.failed', 'tool.unknown', 'skill.drifted', 'notice'].includes(event.type) ||
    (event.type === 'tool.finished' && event.result.status !== 'ok'),
};

function toolNames(events: readonly RunEvent[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const event of events) {
    if (event.type === 'tool.requested') names.set(event.call.id, event.call.name);
    if (event.type === 'model.replied') for (const { id, name } of event.toolCalls) names.set(id, name);
  }
  return names;
}

export const TimelineEvent: Part<PartProps['TimelineEvent'], Toggle> = {
  model: createToggle,
  view({ event, startedAt, tool }, toggle) {
    const { label, detail, cost, tone = 'plain' } = describeEvent(event, tool);
    const summary = [
      h('span', { class: 'sh-event-label' }, label),
      h('span', { class: 'sh-event-detail' }, detail && clip(detail, 160)),
      cost && h('span', { class: 'sh-event-cost' }, cost),
      h(
        'time',
        { datetime: new Date(event.at).toISOString() },
        `+${formatDuration(Math.max(event.at - startedAt, 0))}`,
      ),
    ];
    return disclosure(toggle, `sh-event sh-tone-${tone}`, summary, () =>
      part('Json', { value: event as unknown as Json }),
    );
  },
};

/** With no `start` it shows the newest events, and moves on with the run. */
export const RunTimeline: Part<PartProps['RunTimeline'], WritableStore<{ filter: string; start?: number }>> = {
  identity: ({ events }) => events[0]?.runId,
  model: () => createStore({ filter: 'All events' }),
  view({ events, pageSize: size = 50 }, store) {
    const { filter, start: chosenStart } = store.getSnapshot();
    const matching = events.filter((event) => filters[filter]?.(event));
    const newest = Math.max(matching.length - size, 0);
    const start = Math.min(chosenStart ?? newest, newest);
    const names = toolNames(events);
    const startedAt = events[0]?.at ?? 0;
    const rows = matching.slice(start, start + size).map((event) => {
      const tool = 'callId' in event ? names.get(event.callId) : undefined;
      return h('li', { key: event.revision }, part('TimelineEvent', { event, startedAt, tool }));
    });
    const onInput = (event: Event): void => store.update({ filter: inputOf(event).value, start: undefined });
    const go = (to: number): void => store.update({ start: to >= newest ? undefined : to });
    return h(
      'div',
      { class: 'sh sh-timeline', role: 'group', 'aria-label': 'Timeline' },
      h(
        'div',
        { class: 'sh-toolbar' },
        h(
          'select',
          { class: 'sh-input', 'aria-label': 'Show', value: filter, onInput },
          Object.keys(filters).map((name) => h('option', { value: name }, name)),
        ),
        pager('events', { start, size, total: matching.length }, go) || h('span', {}, count(matching.length, 'event')),
      ),
      rows.length > 0
        ? h('ol', {}, rows)
        : h('p', { class: 'sh-empty' }, events.length > 0 ? 'No events of this kind.' : 'No events yet.'),
    );
  },
};
