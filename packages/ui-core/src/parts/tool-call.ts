// One call in the conversation: a line that opens, its live output, and what it gave.
import { clip, isRecord, type Json } from '@skillhelm/core';
import { terminalText } from '../blocks/terminal-text.ts';
import { describeUsage, formatDuration, toText } from '../format.ts';
import type { ToolItem } from '../run/conversation.ts';
import { failureWord } from '../run/describe.ts';
import type { RunStore } from '../run/store.ts';
import { createToggle, disclosure, scrollable, type Toggle } from '../view/controls.ts';
import type { PartProps } from '../view/props.ts';
import { h, part, type Child, type Part } from '../view/tree.ts';

const tailLines = 8;

function toolStatus({ phase, result, durationMs }: ToolItem): [text: string, tone: string] {
  if (phase === 'unknown' || result?.status === 'unknown') return ['Outcome unknown', 'warning'];
  if (!result) return phase === 'running' ? ['Running', 'busy'] : ['Waiting', 'plain'];
  if (result.status !== 'ok') {
    const word = failureWord(result.error);
    return [word, word === 'Failed' ? 'bad' : 'plain'];
  }
  return [durationMs === undefined || durationMs < 100 ? 'Done' : `Done in ${formatDuration(durationMs)}`, 'good'];
}

const textIn = (value: Json | undefined, name: string): string | undefined =>
  isRecord(value) && typeof value[name] === 'string' ? value[name] : undefined;

const section = (title: string, content: Child): Child => [h('p', { class: 'sh-eyebrow' }, title), content];

/** A program's streams read best as text. The rest of its result stays JSON. */
function outputView(output: Json): Child {
  if (typeof output === 'string') return section('Result', part('Code', { code: output }));
  if (!isRecord(output) || textIn(output, 'stdout') === undefined)
    return section('Result', part('Json', { value: output }));
  const { stdout, stderr, ...rest } = output;
  const stream = (title: string, text: string): Child =>
    text && section(title, part('Code', { code: terminalText(text) }));
  return [
    stream('Output', toText(stdout)),
    stream('Standard error', toText(stderr)),
    section('Result', part('Json', { value: rest })),
  ];
}

/** The end of what it prints while it runs, and of what it printed if it failed. */
function tailOf({ progress, result }: ToolItem): string {
  const printed =
    result?.status === 'failed' ? textIn(result.output, 'stderr') || textIn(result.output, 'stdout') : progress;
  return terminalText(printed ?? '')
    .split('\n')
    .slice(-tailLines)
    .join('\n');
}

export const ToolCall: Part<PartProps['ToolCall'], Toggle> = {
  model: createToggle,
  view({ item, readArtifact, inspector }, toggle) {
    const { call, result, child, replaced = [] } = item;
    const [status, tone] = toolStatus(item);
    const command = textIn(call.input, 'command');
    const texts = (isRecord(call.input) ? Object.values(call.input) : []).filter((value) => typeof value === 'string');
    const summary = [
      h('span', { class: 'sh-event-label' }, child ? 'Subagent' : call.name),
      h(
        'span',
        { class: command ? 'sh-event-detail sh-mono' : 'sh-event-detail' },
        clip(child?.task ?? command ?? texts.join(' · '), 120),
      ),
      h('span', { class: 'sh-event-cost' }, status),
    ];
    const { blocks, artifacts = [], media = [], output = null } = result ?? {};
    const made = artifacts.filter(({ id }) => !media.some((seen) => seen.id === id));
    const [stale, current] = [true, false].map((isStale) => made.filter(({ id }) => replaced.includes(id) === isStale));
    const files = inspector?.artifacts;

    function details(): Child {
      if (child && inspector) return part('ChildRun', { runId: child.runId, inspector });
      const hasOnlyCommand = command !== undefined && Object.keys(call.input ?? {}).length === 1;
      return [
        command && section('Command', part('Code', { code: command, language: 'shell' })),
        !hasOnlyCommand && section('Arguments', part('Json', { value: call.input })),
        output !== null && outputView(output),
        Boolean(stale?.length) &&
          section('Files that were written again later', part('ResultBlocks', { artifacts: stale, readArtifact })),
      ];
    }

    const isSaidInDetails = toggle.getSnapshot().open && (child !== undefined || result !== undefined);
    const tail = isSaidInDetails ? '' : tailOf(item);
    return h(
      'div',
      { class: 'sh-tool' },
      disclosure(toggle, `sh-event sh-tone-${tone}`, summary, details),
      tail && h('div', { 'aria-live': 'off' }, scrollable('pre', 'sh-code sh-wrap', 'Latest output', tail)),
      result &&
        result.status !== 'ok' &&
        h('p', { class: tone === 'plain' ? 'sh-hint' : 'sh-error' }, result.error.message),
      media.length > 0 && section('The model saw', part('ResultBlocks', { artifacts: media, readArtifact })),
      Boolean(blocks?.length || current?.length) &&
        part('ResultBlocks', { blocks, artifacts: current, readArtifact, files }),
    );
  },
};

/** It follows the child only while it is shown and at work, since a browser has few connections to one server. */
export const ChildRun: Part<PartProps['ChildRun'], RunStore> = {
  identity: ({ runId }) => runId,
  model({ runId, inspector }) {
    const store = inspector.storeOf(runId);
    return {
      ...store,
      subscribe(notify) {
        const unsubscribe = store.subscribe(() => {
          notify();
          if (['completed', 'failed', 'cancelled'].includes(store.getSnapshot().status)) unsubscribe();
        });
        return unsubscribe;
      },
    };
  },
  view(_props, { getSnapshot, actions: { readArtifact, inspector } }) {
    const { items, status, streamingText, reasoning, usage, problem } = getSnapshot();
    return h(
      'div',
      { class: 'sh-child', role: 'group', 'aria-label': 'Subagent' },
      status === 'loading' && !problem && h('p', { class: 'sh-activity' }, 'Loading…'),
      part('Transcript', { items, readArtifact, inspector }),
      reasoning && part('Reasoning', { text: reasoning, streaming: !streamingText }),
      streamingText && part('StreamingText', { text: streamingText, streaming: true }),
      problem && part('Problem', { error: problem }),
      h('p', { class: 'sh-usage' }, describeUsage(usage)),
    );
  },
};
