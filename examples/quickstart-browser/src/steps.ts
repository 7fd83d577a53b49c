import type { AgentEvent, JsonObject, ToolCall } from 'skillhelm/browser';
import { byId, element } from '../../shared/dom.ts';

function subjectOf({ input }: ToolCall): string {
  const { name, script, args, path, title, question, command } = (input ?? {}) as JsonObject;
  const parts = [name ?? script ?? path ?? title ?? question ?? command, args].flat();
  return parts.filter((part) => typeof part === 'string').join(' ');
}

function callRow(call: ToolCall): HTMLElement {
  const summary = element('summary', {}, element('code', {}, call.name), element('span', {}, subjectOf(call)));
  const details = element('details', {}, summary, element('pre', {}, JSON.stringify(call.input, null, 2)));
  return element('li', { id: `call-${call.id}`, className: 'call' }, details);
}

/** Live events and those read back from the journal are the same, so one function shows both. */
export function showEvent(event: AgentEvent): void {
  if (event.type === 'model.replied') {
    if (event.text) byId('steps').append(element('li', { className: 'said' }, event.text));
    byId('steps').append(...event.toolCalls.map(callRow));
  }
  if (event.type === 'tool.finished') {
    const { result } = event;
    const row = document.getElementById(`call-${event.callId}`);
    const outcome = result.status === 'ok' ? result.output : result.error;
    row?.classList.add(result.status);
    row?.firstElementChild?.append(
      element('pre', {}, typeof outcome === 'string' ? outcome : JSON.stringify(outcome, null, 2)),
    );
  }
}
