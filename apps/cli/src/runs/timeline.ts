import type { ToolCall, ToolResult, Usage } from '@skillhelm/core';
import type { RunEvent } from '@skillhelm/state-journal';
import { oneLine, table } from '../terminal.ts';
import { describeDuration, describeInput } from './steps.ts';
import { count, describeCost, describeUsage } from './usage.ts';

type Row = [label: string, text: string, tokens?: string, durationMs?: number];

const plain = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

function describeResult(result: ToolResult): string {
  if (result.status !== 'ok') return `${result.error.code}: ${result.error.message}`;
  const files = (result.artifacts ?? []).map(({ name }) => name).join(', ');
  return `${files && `[${files}] `}${plain(result.output)}`;
}

function describeTokens({ inputTokens, cachedInputTokens, outputTokens, cost }: Usage): string {
  const cached = cachedInputTokens ? ` (${count(cachedInputTokens)} cached)` : '';
  return `${count(inputTokens)}${cached} → ${count(outputTokens)}${cost === undefined ? '' : `, ${describeCost(cost)}`}`;
}

function rowOf(event: RunEvent, calls: ReadonlyMap<string, ToolCall>): Row | undefined {
  const call = 'callId' in event ? calls.get(event.callId) : undefined;
  switch (event.type) {
    case 'user.message':
      return ['user', [event.text, ...(event.attachments ?? []).map(({ name }) => `[${name}]`)].join(' ')];
    case 'notice':
      return ['notice', event.text];
    case 'skill.activated':
      return ['skill', `${event.skill.name} ${event.skill.digest.slice(0, 19)}, by ${event.by}`];
    case 'skill.drifted':
      return ['drift', `${event.name} is now ${event.digest?.slice(0, 19) ?? 'gone'}`];
    case 'model.replied': {
      const tokens = event.usage && describeTokens(event.usage);
      return [
        'model',
        event.text || `calls ${event.toolCalls.map(({ name }) => name).join(', ')}`,
        tokens,
        event.durationMs,
      ];
    }
    case 'tool.started': {
      const patch = event.patch ? ` patch=${plain(event.patch)}` : '';
      return ['call', `${call?.name} (${event.effect}) ${describeInput(event.input ?? call?.input ?? {})}${patch}`];
    }
    case 'tool.escalated':
      return ['external', `${call?.name} opened a connection`];
    case 'background.connected':
      return ['external', `A background process connected to ${event.host}:${event.port}`];
    case 'grant.lapsed':
      return ['lapsed', event.reason];
    case 'tool.unknown':
      return ['unknown', `${call?.name}: ${event.error.message}`];
    case 'tool.reconciled':
      return ['reconciled', `${call?.name}: ${event.outcome}`];
    case 'tool.finished': {
      const text = `${call?.name}${event.reported ? ' (reported)' : ''}: ${describeResult(event.result)}`;
      return [event.result.status === 'ok' ? '  ✓' : '  ✗', text, undefined, event.durationMs];
    }
    case 'question.asked':
      return [event.question.kind, event.question.message];
    case 'question.answered':
      return ['answer', event.answer === null ? '(declined)' : plain(event.answer)];
    case 'state.patched':
      return ['state', plain(event.patch)];
    case 'artifact.saved':
      return ['artifact', `${event.artifact.name}, ${count(event.artifact.size)} bytes`];
    case 'context.compacted':
      return [
        'compacted',
        `${event.dropped} messages summarised, ${event.cleared?.length ?? 0} cleared`,
        event.usage && describeTokens(event.usage),
        event.durationMs,
      ];
    case 'child.started':
      return ['subagent', `run ${event.childId}`];
    case 'budget.changed':
      return ['budget', JSON.stringify(event.budget)];
    case 'run.handed-over':
      return ['handoff', `to ${event.owner}. ${event.note ?? ''}`];
    case 'run.failed':
      return ['failed', `${event.error.code}: ${event.error.message}`];
    case 'run.retried':
      return ['resumed', ''];
    case 'run.cancelled':
      return ['cancelled', event.reason ?? ''];
    case 'run.completed':
      return ['completed', ''];
    default:
      return undefined;
  }
}

function offset(ms: number): string {
  const [unit, size] = (
    [
      ['d', 86_400_000],
      ['h', 3_600_000],
      ['min', 60_000],
    ] as const
  ).find(([, length]) => ms >= length) ?? ['s', 1000];
  return `+${(ms / size).toFixed(1)} ${unit}`;
}

/** A line for each event that a reader cares about, then the totals. `usage` is the run's, with its summaries and children. */
export function renderTimeline(events: readonly RunEvent[], usage: Usage): string {
  const calls = new Map<string, ToolCall>();
  const totals = { replies: 0, modelMs: 0, toolMs: 0 };
  const rows = [['REV', 'AT', 'TOOK', 'TOKENS', 'STEP', '']];

  for (const event of events) {
    if (event.type === 'tool.requested') calls.set(event.call.id, event.call);
    if (event.type === 'tool.finished') totals.toolMs += event.durationMs ?? 0;
    if (event.type === 'model.replied') {
      for (const call of event.toolCalls) calls.set(call.id, call);
      totals.replies += 1;
      totals.modelMs += event.durationMs;
    }
    const [label, text = '', tokens = '', durationMs] = rowOf(event, calls) ?? [];
    if (label === undefined) continue;
    const took = durationMs === undefined ? '' : describeDuration(durationMs);
    rows.push([
      String(event.revision),
      offset(event.at - (events[0]?.at ?? 0)),
      took,
      tokens,
      label,
      oneLine(text, 200),
    ]);
  }

  const model = `Model: ${totals.replies} ${totals.replies === 1 ? 'reply' : 'replies'} in ${describeDuration(totals.modelMs)}, ${describeUsage(usage)}.`;
  return `${table(rows)}\n\n${model} Tools: ${calls.size} ${calls.size === 1 ? 'call' : 'calls'} in ${describeDuration(totals.toolMs)}.`;
}
