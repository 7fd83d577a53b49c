import { isDenial, isRecord, type ErrorInfo, type Json, type Question } from '@skillhelm/core';
import type { RunEvent } from '@skillhelm/state-journal';
import { count, formatDuration, formatNumber, toText } from '../format.ts';

export interface EventSummary {
  label: string;
  detail?: string;
  /** Tokens and time. */
  cost?: string;
  tone?: 'good' | 'warning' | 'bad';
}

const allowedFor: Record<string, string> = {
  once: 'Allowed once',
  run: 'Allowed for this run',
  always: 'Always allowed in this project',
};

/** The word for a call that did not succeed. One that was denied or cancelled did not "fail". */
export function failureWord(error: ErrorInfo): 'Denied' | 'Cancelled' | 'Failed' {
  if (isDenial(error)) return 'Denied';
  return error.code === 'RUN_CANCELLED' ? 'Cancelled' : 'Failed';
}

export function describeAnswer(question: Question, answer: Json): string {
  if (answer === null) return 'Declined';
  switch (question.kind) {
    case 'authorize':
      return answer ? (allowedFor[toText(answer)] ?? 'Allowed') : 'Denied';
    case 'confirm':
      return answer ? 'Yes' : 'No';
    case 'select':
      return (
        [answer]
          .flat()
          .map((value) => question.options.find((option) => option.value === value)?.label ?? toText(value))
          .join(', ') || 'None'
      );
    case 'file':
      return isRecord(answer) ? toText(answer.name) : '';
    case 'form':
      return 'Submitted';
    case 'ask':
      return toText(answer);
  }
}

/** One line for an event. `tool` is the name of the call that it is about. */
export function describeEvent(event: RunEvent, tool = 'Tool'): EventSummary {
  switch (event.type) {
    case 'run.started':
      return { label: 'Run started', detail: event.state?.name };
    case 'user.message':
      return { label: 'Message', detail: event.text };
    case 'notice':
      return { label: 'Notice', detail: event.text, tone: 'warning' };
    case 'catalog.shown':
      return { label: 'Catalog shown', detail: count(event.skills.length, 'skill') };
    case 'skill.activated':
      return { label: 'Skill activated', detail: `${event.skill.name}, by the ${event.by}` };
    case 'skill.drifted':
      return { label: 'Skill changed', detail: event.name, tone: 'warning' };
    case 'model.replied': {
      const { text, toolCalls, usage, durationMs } = event;
      const tokens = usage ? `${formatNumber(usage.inputTokens)} in · ${formatNumber(usage.outputTokens)} out · ` : '';
      const calls = toolCalls.length > 0 ? `Calls ${toolCalls.map(({ name }) => name).join(', ')}` : '';
      return { label: 'Model replied', detail: text || calls, cost: tokens + formatDuration(durationMs) };
    }
    case 'tool.requested':
      return { label: `${event.call.name} requested`, detail: toText(event.call.input) };
    case 'tool.started':
      return {
        label: `${tool} started`,
        detail: event.patch ? `Changes ${event.patch.map(({ path }) => path).join(', ')}` : event.effect,
      };
    case 'tool.escalated':
      return { label: `${tool} reached outside`, tone: 'warning' };
    case 'prompt.recorded':
      return { label: 'Tools offered', detail: event.tools.map(({ name }) => name).join(', ') };
    case 'child.started':
      return { label: 'Subagent started', detail: `Run ${event.childId}: ${event.task}` };
    case 'child.progressed': {
      const { inputTokens, outputTokens } = event.usage;
      return { label: 'Subagent at work', detail: `${formatNumber(inputTokens + outputTokens)} tokens so far` };
    }
    case 'background.changed':
      return { label: event.running ? 'Background processes started' : 'Background processes ended' };
    case 'background.connected':
      return { label: 'A background process connected', detail: `${event.host}:${event.port}`, tone: 'warning' };
    case 'grant.lapsed':
      return { label: 'Grant lapsed', detail: event.reason, tone: 'warning' };
    case 'tool.parked':
      return { label: `${tool} paused`, detail: 'Waits for an answer' };
    case 'tool.unknown':
      return { label: `${tool}: outcome unknown`, detail: event.error.message, tone: 'warning' };
    case 'tool.reconciled':
      return { label: `${tool} reconciled`, detail: event.outcome };
    case 'tool.finished': {
      const { result, durationMs } = event;
      const cost = durationMs === undefined ? undefined : formatDuration(durationMs);
      if (result.status === 'ok')
        return { label: `${tool} finished`, detail: toText(result.output), cost, tone: 'good' };
      return {
        label:
          result.status === 'failed'
            ? `${tool} ${failureWord(result.error).toLowerCase()}`
            : `${tool}: outcome unknown`,
        detail: result.error.message,
        cost,
        tone: 'bad',
      };
    }
    case 'question.asked':
      return { label: 'Question asked', detail: event.question.message, tone: 'warning' };
    case 'question.answered':
      return {
        label: 'Question answered',
        detail: isRecord(event.answer) ? Object.keys(event.answer).join(', ') : toText(event.answer ?? 'Declined'),
      };
    case 'state.patched':
      return { label: 'State changed', detail: event.patch.map(({ op, path }) => `${op} ${path}`).join(', ') };
    case 'artifact.saved':
      return { label: 'File saved', detail: event.artifact.name };
    case 'context.compacted':
      return { label: 'Context compacted', detail: count(event.dropped + (event.cleared?.length ?? 0), 'message') };
    case 'budget.changed':
      return { label: 'Budget changed' };
    case 'run.handed-over':
      return { label: 'Handed over', detail: event.owner };
    case 'run.completed':
      return { label: 'Completed', tone: 'good' };
    case 'run.failed':
      return { label: 'Failed', detail: event.error.message, tone: 'bad' };
    case 'run.retried':
      return { label: 'Retried' };
    case 'run.cancelled':
      return { label: 'Cancelled', detail: event.reason, tone: 'bad' };
    default:
      return { label: (event satisfies never as RunEvent).type };
  }
}
