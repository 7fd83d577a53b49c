import { isDenial, isRecord, type Json, type ToolCall, type ToolResult } from '@skillhelm/core';
import type { AgentEvent } from '@skillhelm/runtime';
import type { Output } from '../output.ts';
import { oneLine } from '../terminal.ts';
import { liveOutput, type LiveOutput } from './live-output.ts';

export function describeInput(input: Json): string {
  if (!isRecord(input)) return JSON.stringify(input);
  return Object.entries(input)
    .map(
      ([name, value]) => `${name}=${typeof value === 'string' && /^\S+$/.test(value) ? value : JSON.stringify(value)}`,
    )
    .join(' ');
}

export function describeDuration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/**
 * A listener that streams the model's text to standard output, and shows each step on standard error.
 * `calls` holds the calls by id, and may be given those that an earlier process left open.
 */
export function showSteps(
  output: Output,
  isLive = process.stderr.isTTY,
  calls = new Map<string, ToolCall>(),
): (event: AgentEvent) => void {
  const announced = new Set<string>();
  const warned = new Set<string>();
  const outputs = new Map<string, LiveOutput>();
  const children = new Set<string>();
  let streamed = false;
  let isReasoning = false;

  function step(text: string, style: Parameters<Output['note']>[1]): void {
    const [, indent = '', rest = ''] = /^( *)(.*)/s.exec(text) ?? [];
    output.note(indent + oneLine(rest, (process.stderr.columns || 160) - indent.length), style);
  }

  // A call that is refused never starts, and one that is resumed was made in another process.
  function announce(callId: string): void {
    const call = calls.get(callId);
    if (!announced.has(callId))
      step(`→ ${call ? `${call.name} ${describeInput(call.input)}` : 'the call that was open'}`, 'cyan');
    announced.add(callId);
  }

  function showResult(result: ToolResult, durationMs = 0): void {
    if (result.status !== 'ok' && isDenial(result.error)) return step(`  Denied. ${result.error.message}`, 'yellow');
    if (result.status !== 'ok') return step(`  ✗ ${result.error.code}: ${result.error.message}`, 'red');
    const isSeen = (id: string): boolean => result.media?.some((seen) => seen.id === id) ?? false;
    const files = (result.artifacts ?? []).map(({ id, name }) => (isSeen(id) ? `the model saw ${name}` : name));
    step(`  ✓ ${[describeDuration(durationMs), ...files].join(', ')}`, 'dim');
  }

  /** A child's progress is its calls, which a log wants too. A program's output is for someone who watches. */
  function showProgress(callId: string, text: string): void {
    if (children.has(callId)) return step(`    → ${text.trim()}`, 'cyan');
    if (!isLive) return;
    const live = outputs.get(callId) ?? liveOutput((line) => step(`  │ ${line}`, 'dim'));
    outputs.set(callId, live);
    live.write(text);
  }

  /** Reasoning and text go to two streams, which a terminal shows as one. */
  function showReasoning(text: string | undefined): void {
    if (isReasoning && text === undefined) output.progress('\n');
    isReasoning = text !== undefined;
    if (text !== undefined) output.progress(text, 'dim');
  }

  return (event) => {
    showReasoning(event.type === 'model.reasoning' ? event.text : undefined);
    switch (event.type) {
      case 'run.started':
        return step(`Run ${event.runId}`, 'dim');
      case 'model.started':
        streamed = false;
        return;
      case 'model.text':
        streamed = true;
        return output.write(event.text);
      case 'model.replied':
        if (!streamed) output.write(event.text);
        if (event.text !== '' && !event.text.endsWith('\n')) output.write('\n');
        for (const call of event.toolCalls) calls.set(call.id, call);
        return;
      case 'model.warning':
        // A provider repeats it with each reply.
        if (!warned.has(event.text)) output.warn(event.text);
        warned.add(event.text);
        return;
      case 'model.retrying':
        return step(`Trying again in ${describeDuration(event.delayMs)}: ${event.error.message}`, 'yellow');
      case 'tool.started':
        return announce(event.callId);
      case 'child.started':
      case 'child.progressed':
        return void children.add(event.callId);
      case 'tool.progress':
        return showProgress(event.callId, event.text);
      case 'tool.finished':
        announce(event.callId);
        outputs.get(event.callId)?.end();
        outputs.delete(event.callId);
        return showResult(event.result, event.durationMs);
      case 'skill.activated':
        return event.by === 'model' ? undefined : step(`→ skill ${event.skill.name}`, 'cyan');
      case 'skill.drifted':
        return output.warn(
          `${event.name} has changed since this run activated it. The run keeps the old instructions.`,
        );
      case 'context.compacted':
        if (event.dropped === 0) return step('Cleared old images or output to make room.', 'dim');
        return step(`Summarised ${event.dropped} earlier messages to make room.`, 'dim');
      default:
        return;
    }
  };
}
