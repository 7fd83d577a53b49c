import { button } from '../view/controls.ts';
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

const unconfirmedNote = 'The connection is back, but that may not have arrived. Try again: it will not count twice.';

function activity({ status, connection, retrying, streamingText }: RunController): [text: string, isShown: boolean] {
  if (connection === 'reconnecting') return ['Connection lost. Reconnecting…', true];
  if (connection === 'closed') return ['', false];
  if (retrying) return [`Trying again: ${retrying.message}`, true];
  const lines: Record<RunController['status'], [string, boolean]> = {
    idle: ['', false],
    loading: ['Loading…', true],
    running: ['Working…', !streamingText],
    interrupted: ['This run was interrupted. It can go on from the last step that was saved.', true],
    waiting: ['Waiting for your answer.', false],
    blocked: ['Waiting for you to say what happened.', false],
    completed: ['Done.', false],
    failed: ['', false],
    cancelled: ['This run was cancelled. What it had already done was not undone.', true],
  };
  return lines[status];
}

/** A form goes away with its answer, which would send a keyboard's user back to the top of the page. */
function keepingFocus<Value>(give: (value: Value) => Promise<boolean>): (value: Value) => Promise<boolean> {
  return async (value) => {
    const focused = document.activeElement;
    const chat = focused?.matches(':focus-visible') ? focused.closest('.sh-chat') : null;
    const isAccepted = await give(value);
    if (!isAccepted || ![focused, document.body].includes(document.activeElement)) return isAccepted;
    (
      chat?.querySelector<HTMLElement>('.sh-composer textarea') ?? chat?.querySelector<HTMLElement>('.sh-chat-scroll')
    )?.focus();
    return true;
  };
}

export const Chat: Part<PartProps['Chat']> = {
  view({ run, placeholder, emptyText = 'Send a message to start.', readOnly, keepDrafts = true }) {
    const { status, runId, question, operation, streamingText, problem, busy } = run;
    const { items, readArtifact, inspector, turns, undoRevision } = run;
    const isOpen = ['running', 'interrupted', 'waiting', 'blocked'].includes(status);
    const isLost = runId !== undefined && run.connection === 'closed';
    const [line, isShown] = activity(run);
    const lineClass = status === 'cancelled' || status === 'interrupted' ? 'sh-hint' : 'sh-activity';
    const draftKey = keepDrafts ? `run:${runId ?? ''}` : undefined;

    const content = h(
      'div',
      { class: 'sh-chat-content' },
      status === 'idle' && h('p', { class: 'sh-empty' }, emptyText),
      part(
        'Transcript',
        { items, readArtifact, inspector, turns, undoRevision, draftKey, canChange: !readOnly && !isOpen },
        `run:${runId}`,
      ),
      run.reasoning && part('Reasoning', { text: run.reasoning, streaming: !streamingText }),
      streamingText && part('StreamingText', { text: streamingText, streaming: true }),
      question &&
        part(
          'InteractionForm',
          {
            question,
            onAnswer: keepingFocus(run.answer),
            autoFocus: !readOnly,
            activeSkills: run.activeSkills,
            draftKey,
          },
          `question:${runId}:${question.id}`,
        ),
      operation &&
        !question &&
        part('ReconcileForm', { operation, onReconcile: keepingFocus(run.reconcile), draftKey }),
      run.warnings.length > 0 && h('p', { class: 'sh-hint' }, run.warnings.join(' ')),
      run.error && part('Problem', { error: run.error }),
      problem && part('Problem', { error: problem }),
      run.unconfirmed && h('p', { class: 'sh-hint', role: 'status' }, unconfirmedNote),
      status === 'failed' && !isLost && button('Try again', busy ? undefined : () => run.resume()),
      isLost && button('Reconnect', () => run.open(runId)),
      h('p', { class: isShown ? lineClass : 'sh-unseen', role: 'status' }, line),
      status === 'interrupted' && !isLost && button('Resume', busy ? undefined : () => run.resume()),
    );
    return h(
      'div',
      { class: 'sh sh-chat' },
      h('div', { class: 'sh-chat-scroll', tabindex: 0, role: 'group', 'aria-label': 'Run' }, content),
      inspector && run.revision > 0 && part('RunBar', { run, readOnly }),
      !readOnly &&
        part('Composer', {
          onSend: run.send,
          draftKey,
          placeholder,
          onStop: isOpen ? run.cancel : undefined,
          disabled: isOpen || busy || status === 'loading',
        }),
    );
  },
};
