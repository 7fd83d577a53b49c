import type { Attributes, Span, Tracer } from '@opentelemetry/api';
import { importPeer, type ErrorInfo } from '@skillhelm/core';
import type { Run } from '@skillhelm/state-journal';
import type { Listener } from '../options.ts';

/** The spans of one lease on a run. */
interface Trace {
  agent: Span;
  tools: Map<string, Span>;
  /** A call that is refused never starts, so its name is known only from the reply. */
  toolNames: Map<string, string>;
}

/**
 * A listener that turns a run's events into spans, in OpenTelemetry's conventions for generative AI.
 * Spans hold names, counts and error codes, and never a prompt, an argument or a result.
 * @experimental
 */
export async function openTelemetryListener(options: { tracer?: Tracer } = {}): Promise<Listener> {
  const api = await importPeer('@opentelemetry/api', 'Tracing', () => import('@opentelemetry/api'));
  const tracer = options.tracer ?? api.trace.getTracer('skillhelm');
  const traces = new WeakMap<Run, Trace>();
  /** The runs at work, among which a child finds the call that it works for. */
  const held = new Map<string, { run: Run; trace: Trace }>();

  function start(
    parent: Span | undefined,
    operation: string,
    subject: string,
    attributes: Attributes,
    startTime: number,
  ): Span {
    const context = parent ? api.trace.setSpan(api.context.active(), parent) : api.context.active();
    const kind = operation === 'chat' ? api.SpanKind.CLIENT : api.SpanKind.INTERNAL;
    const all = { 'gen_ai.operation.name': operation, ...attributes };
    return tracer.startSpan(
      `${operation} ${subject}`,
      { kind, attributes: all, startTime: new Date(startTime) },
      context,
    );
  }

  function end(span: Span, at: number, error?: ErrorInfo): void {
    if (error) span.setAttribute('error.type', error.code).setStatus({ code: api.SpanStatusCode.ERROR });
    span.end(new Date(at));
  }

  function startTool({ agent, toolNames }: Trace, run: Run, callId: string, at: number): Span {
    const name = toolNames.get(callId) ?? run.pending.find(({ id }) => id === callId)?.name ?? 'unknown';
    return start(agent, 'execute_tool', name, { 'gen_ai.tool.name': name, 'gen_ai.tool.call.id': callId }, at);
  }

  function endTool(trace: Trace, run: Run, { callId, at }: { callId: string; at: number }, error?: ErrorInfo): void {
    end(trace.tools.get(callId) ?? startTool(trace, run, callId, at), at, error);
    trace.tools.delete(callId);
  }

  function delegatingSpan({ id, start: { parent } }: Run): Span | undefined {
    const above = held.get(parent ?? '');
    const call = above?.run.pending.find(({ child }) => child?.runId === id);
    return call && above?.trace.tools.get(call.id);
  }

  return (event, run) => {
    const at = 'at' in event ? event.at : Date.now();
    let trace = traces.get(run);
    if (event.type === 'run.released') {
      held.delete(run.id);
      return trace && end(trace.agent.setAttribute('skillhelm.run.status', run.status), at, run.error);
    }
    if (!trace) {
      const attributes = { 'gen_ai.agent.name': 'skillhelm', 'gen_ai.conversation.id': run.id };
      const toolNames = new Map(run.pending.map(({ id, name }) => [id, name]));
      trace = {
        agent: start(delegatingSpan(run), 'invoke_agent', 'skillhelm', attributes, at),
        tools: new Map(),
        toolNames,
      };
      traces.set(run, trace);
      held.set(run.id, { run, trace });
    }

    switch (event.type) {
      case 'model.replied': {
        const [provider = '', ...id] = event.model.split('/');
        const model = id.join('/') || provider;
        const attributes = {
          'gen_ai.provider.name': provider,
          'gen_ai.request.model': model,
          'gen_ai.usage.input_tokens': event.usage?.inputTokens,
          'gen_ai.usage.output_tokens': event.usage?.outputTokens,
        };
        trace.toolNames = new Map(event.toolCalls.map((call) => [call.id, call.name]));
        return end(start(trace.agent, 'chat', model, attributes, at - event.durationMs), at);
      }
      case 'tool.requested':
        return trace.toolNames.set(event.call.id, event.call.name);
      case 'tool.started':
        return trace.tools.set(event.callId, startTool(trace, run, event.callId, at));
      case 'tool.finished':
        return endTool(trace, run, event, event.result.status === 'ok' ? undefined : event.result.error);
      case 'tool.unknown':
        return endTool(trace, run, event, event.error);
      case 'tool.parked':
        return endTool(trace, run, event);
      case 'skill.activated':
        return trace.agent.addEvent(event.type, {
          'skillhelm.skill.name': event.skill.name,
          'skillhelm.skill.digest': event.skill.digest,
        });
      default:
        return undefined;
    }
  };
}
