import type { FileContent } from '@skillhelm/core';
import { createStore, type WritableStore } from '../store.ts';
import { alertLine, button, inputOf, noTask, runTask, type Task } from '../view/controls.ts';
import type { PartProps, RunController } from '../view/props.ts';
import { h, part, type Part } from '../view/tree.ts';

export const Problem: Part<PartProps['Problem']> = {
  view: ({ error }) =>
    h(
      'div',
      { class: 'sh-problem', role: 'alert' },
      h('p', { class: 'sh-error' }, error.message),
      error.remedy && h('p', {}, error.remedy),
    ),
};

async function toContent(file: File): Promise<FileContent> {
  return { name: file.name, content: new Uint8Array(await file.arrayBuffer()) };
}

export const Composer: Part<PartProps['Composer'], WritableStore<Task & { text: string; files: File[] }>> = {
  model: () => createStore({ ...noTask, text: '', files: [] as File[] }),
  view({ onSend, onStop, disabled, placeholder = 'Send a message' }, store) {
    const { text, files, pending, failure } = store.getSnapshot();
    const canSend = !disabled && !pending && text.trim() !== '';

    function send(event: Event): void {
      event.preventDefault();
      if (!canSend) return;
      void runTask(store, async () => {
        if (!(await onSend(text, { files: await Promise.all(files.map(toContent)) }))) return;
        // What was typed in the meantime stays.
        const now = store.getSnapshot().text;
        store.update({ text: now.startsWith(text) ? now.slice(text.length) : now, files: [] });
      });
    }
    function attach(event: Event): void {
      const added = [...(inputOf(event).files ?? [])];
      store.update({ files: [...files.filter(({ name }) => !added.some((file) => file.name === name)), ...added] });
      inputOf(event).value = '';
    }
    const chips = files.map((file) =>
      button(`${file.name} ×`, () => store.update({ files: files.filter((other) => other !== file) }), {
        class: 'sh-button sh-chip',
        'aria-label': `Remove ${file.name}`,
      }),
    );

    return h(
      'form',
      { class: 'sh sh-composer', onSubmit: send },
      h('textarea', {
        rows: 2,
        placeholder,
        value: text,
        'aria-label': 'Message',
        onInput: (event: Event) => store.update({ text: inputOf(event).value }),
        onKeydown: (event: KeyboardEvent) =>
          event.key === 'Enter' && !event.shiftKey && !event.isComposing && send(event),
      }),
      alertLine(failure),
      h(
        'div',
        { class: 'sh-actions' },
        h(
          'label',
          { class: 'sh-button sh-quiet' },
          'Attach',
          h('input', { type: 'file', class: 'sh-unseen', multiple: true, onInput: attach }),
        ),
        h('div', { class: 'sh-chips' }, chips),
        onStop && button('Cancel run', () => onStop()),
        h(
          'button',
          { type: 'submit', class: 'sh-button sh-primary', 'aria-disabled': canSend ? undefined : 'true' },
          'Send',
        ),
      ),
    );
  },
};

const reasoningShown = 300;

function endOf(text: string): string {
  return text.length > reasoningShown ? `…${text.slice(-reasoningShown).toWellFormed()}` : text;
}

function activity({ status, connection, retrying, streamingText }: RunController): [text: string, isShown: boolean] {
  if (connection === 'reconnecting') return ['Connection lost. Reconnecting…', true];
  if (connection === 'closed') return ['', false];
  if (retrying) return [`Trying again: ${retrying.message}`, true];
  const lines: Record<RunController['status'], [string, boolean]> = {
    idle: ['', false],
    loading: ['Loading…', true],
    running: ['Working…', !streamingText],
    waiting: ['Waiting for your answer.', false],
    blocked: ['Waiting for you to say what happened.', false],
    completed: ['Done.', false],
    failed: ['', false],
    cancelled: ['This run was cancelled.', true],
  };
  return lines[status];
}

/** A form goes away with its answer, which would send a keyboard's user back to the top of the page. */
function keepingFocus<Value>(give: (value: Value) => Promise<boolean>): (value: Value) => Promise<void> {
  return async (value) => {
    const focused = document.activeElement;
    const chat = focused?.matches(':focus-visible') ? focused.closest('.sh-chat') : null;
    const isAccepted = await give(value);
    if (!isAccepted || ![focused, document.body].includes(document.activeElement)) return;
    (
      chat?.querySelector<HTMLElement>('.sh-composer textarea') ?? chat?.querySelector<HTMLElement>('.sh-chat-scroll')
    )?.focus();
  };
}

export const Chat: Part<PartProps['Chat']> = {
  view({ run, placeholder, emptyText = 'Send a message to start.', readOnly }) {
    const { status, runId, question, operation, streamingText, problem, busy } = run;
    const isOpen = status === 'running' || status === 'waiting' || status === 'blocked';
    const isLost = runId !== undefined && run.connection === 'closed';
    const [line, isShown] = activity(run);
    const lineClass = status === 'cancelled' ? 'sh-hint' : 'sh-activity';
    const onSend: PartProps['Composer']['onSend'] = (text, options) => {
      if (status === 'cancelled') run.open();
      return run.send(text, options);
    };

    const content = h(
      'div',
      { class: 'sh-chat-content' },
      status === 'idle' && h('p', { class: 'sh-empty' }, emptyText),
      part('Transcript', { items: run.items, readArtifact: run.readArtifact }, `run:${runId}`),
      run.reasoning && !streamingText && h('p', { class: 'sh-hint' }, endOf(run.reasoning)),
      streamingText && part('StreamingText', { text: streamingText, streaming: true }),
      question &&
        part(
          'InteractionForm',
          { question, onAnswer: keepingFocus(run.answer), autoFocus: !readOnly, activeSkills: run.activeSkills },
          `question:${runId}:${question.id}`,
        ),
      operation && !question && part('ReconcileForm', { operation, onReconcile: keepingFocus(run.reconcile) }),
      run.warnings.length > 0 && h('p', { class: 'sh-hint' }, run.warnings.join(' ')),
      run.error && part('Problem', { error: run.error }),
      problem && part('Problem', { error: problem }),
      status === 'failed' && !isLost && button('Try again', busy ? undefined : () => run.resume()),
      isLost && button('Reconnect', () => run.open(runId)),
      h('p', { class: isShown ? lineClass : 'sh-unseen', role: 'status' }, line),
    );
    return h(
      'div',
      { class: 'sh sh-chat' },
      h('div', { class: 'sh-chat-scroll', tabindex: 0, role: 'group', 'aria-label': 'Run' }, content),
      !readOnly &&
        part('Composer', {
          onSend,
          placeholder,
          onStop: isOpen ? run.cancel : undefined,
          disabled: isOpen || busy || status === 'loading',
        }),
    );
  },
};
