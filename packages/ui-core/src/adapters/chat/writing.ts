// A reply is streamed and then stored, and a reader may get either or both. This gives each of its words once.
import type { Run } from '@skillhelm/state-journal';
import type { AgentEvent } from '../../client/port.ts';

export type Kind = 'reasoning' | 'text';

/** A change to a streamed reply. `step` is the revision at which the reply began. `discard` drops its text so far. */
export type TextChange = { step: number } & (
  | { type: 'begin' | 'discard' }
  | { type: 'open' | 'close'; kind: Kind }
  | { type: 'add'; kind: Kind; delta: string }
);

export interface Writing {
  /** Takes an event before `run` does. */
  add(event: AgentEvent): Generator<TextChange>;
  close(): Generator<TextChange>;
}

export function createWriting(run: Run): Writing {
  let step: number | undefined;
  let written = { reasoning: '', text: '' };
  const open = new Set<Kind>();

  function* close(kinds: Kind[] = ['reasoning', 'text']): Generator<TextChange> {
    for (const kind of kinds) if (open.delete(kind)) yield { type: 'close', kind, step: step! };
  }

  function* write(kind: Kind, delta: string): Generator<TextChange> {
    if (step === undefined) yield { type: 'begin', step: (step = run.revision) };
    if (delta === '') return;
    if (kind === 'text') yield* close(['reasoning']);
    if (!open.has(kind)) yield { type: 'open', kind, step };
    open.add(kind);
    written[kind] += delta;
    yield { type: 'add', kind, delta, step };
  }

  function* discard(): Generator<TextChange> {
    yield* close();
    if (written.reasoning + written.text !== '') yield { type: 'discard', step: step! };
    written = { reasoning: '', text: '' };
  }

  function* add(event: AgentEvent): Generator<TextChange> {
    if (event.type === 'model.text') yield* write('text', event.text);
    if (event.type === 'model.reasoning') yield* write('reasoning', event.text);
    if (event.type === 'model.started' || event.type === 'model.retrying') yield* discard();
    if (event.type !== 'model.replied') return;
    const { text, reasoning = '' } = event;
    if (!text.startsWith(written.text) || !reasoning.startsWith(written.reasoning)) yield* discard();
    yield* write('reasoning', reasoning.slice(written.reasoning.length));
    yield* write('text', text.slice(written.text.length));
    yield* close();
    [step, written] = [undefined, { reasoning: '', text: '' }];
  }

  return { add, close };
}
