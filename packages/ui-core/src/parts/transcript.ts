import { loadDraft, saveText } from '../drafts.ts';
import { answerLines } from '../forms/answers.ts';
import type { ConversationItem } from '../run/conversation.ts';
import { describeAnswer } from '../run/describe.ts';
import type { Turn } from '../run/turns.ts';
import { createStore, type WritableStore } from '../store.ts';
import { alertLine, button, inputOf, runTask } from '../view/controls.ts';
import { createLoader, type Loader } from '../view/loading.ts';
import type { PartProps } from '../view/props.ts';
import { h, part, type Child, type Part } from '../view/tree.ts';

const pageSize = 40;

export const Message: Part<PartProps['Message']> = {
  view({ item, readArtifact, files }) {
    const speaker = h('span', { class: 'sh-unseen' }, item.kind === 'assistant' ? 'Assistant: ' : 'You: ');
    if (item.kind === 'assistant')
      return h('div', { class: 'sh-message sh-assistant' }, speaker, part('Markdown', { text: item.text, files }));
    if (item.kind === 'answer') {
      const { question, answer } = item;
      const lines = question.kind === 'form' && answer !== null ? answerLines(question.schema, answer) : [];
      const facts = lines.map(([label, value]) =>
        h('div', {}, h('dt', {}, label), h('dd', { class: 'sh-verbatim' }, value)),
      );
      return h(
        'div',
        { class: 'sh-message sh-answer' },
        h('span', { class: 'sh-muted' }, question.message),
        speaker,
        facts.length > 0 ? h('dl', {}, facts) : h('strong', {}, describeAnswer(question, answer)),
      );
    }
    const attached = item.attachments.length > 0 && part('ResultBlocks', { artifacts: item.attachments, readArtifact });
    return h('div', { class: 'sh-message sh-user' }, speaker, h('p', { class: 'sh-verbatim' }, item.text), attached);
  },
};

const focus = (element: HTMLElement): void => element.focus();

export const Retry: Part<PartProps['Retry'], Loader<boolean, { draft?: string; isOpen?: boolean }>> = {
  model: ({ inspector }) => createLoader(inspector.hasWorkspace),
  view({ inspector, turn, text, draftKey }, store) {
    const key = draftKey && `${draftKey}:retry:${turn.revision}`;
    const { value: canFork, pending, failure, ...typed } = store.getSnapshot();
    // `canFork` comes after mounting, so the page first matches what a server rendered.
    const kept = canFork ? loadDraft<string>(key) : undefined;
    const { draft = kept ?? text, isOpen = kept !== undefined } = typed;
    if (!isOpen) {
      const open = button('Try again from here', () => store.update({ isOpen: true }), { class: 'sh-button sh-quiet' });
      return h('div', { class: 'sh-retry', hidden: !canFork }, canFork && open);
    }
    const outside = inspector.outsideEffects(turn);
    const isReady = !pending && draft.trim() !== '';
    function onSubmit(event: Event): void {
      event.preventDefault();
      if (isReady) void runTask(store, () => inspector.retry(turn, draft).then(() => saveText(key, '')));
    }
    function onInput(event: Event): void {
      saveText(key, inputOf(event).value);
      store.update({ draft: inputOf(event).value, isOpen: true });
    }
    function cancel(): void {
      saveText(key, '');
      store.update({ isOpen: false });
    }
    return h(
      'form',
      { class: 'sh-card sh-form', 'aria-label': 'Try again from here', onSubmit },
      h('textarea', {
        class: 'sh-input',
        rows: 3,
        value: draft,
        'aria-label': 'Message to try',
        onInput,
        onMount: focus,
      }),
      h(
        'p',
        { class: 'sh-hint' },
        'A new run starts from the conversation and a copy of the files, as they were before this message. This run and its files stay as they are.',
      ),
      outside.length > 0 &&
        h(
          'p',
          { class: 'sh-warning' },
          `What ${outside.join(', ')} did outside the workspace is not taken back, and the new run may do it again.`,
        ),
      alertLine(failure),
      h(
        'div',
        { class: 'sh-actions' },
        h(
          'button',
          { type: 'submit', class: 'sh-button sh-primary', 'aria-disabled': isReady ? undefined : 'true' },
          'Start the new run',
        ),
        button('Cancel', cancel),
      ),
    );
  },
};

export const Transcript: Part<PartProps['Transcript'], WritableStore<{ shown: number }>> = {
  model: () => createStore({ shown: pageSize }),
  view({ items, readArtifact, inspector, turns = [], undoRevision: version, canChange, draftKey }, store) {
    const { shown } = store.getSnapshot();
    const turnAt = (item: ConversationItem | undefined): number =>
      item?.kind === 'user' ? turns.findLastIndex(({ revision }) => String(revision) === item.key) : -1;
    const lastWriter = turns.findLast(({ mayHaveWritten }) => mayHaveWritten);

    function changesOf(turn: Turn | undefined): Child {
      if (!inspector || turn?.end === undefined || !turn.mayHaveWritten) return [];
      const undoLabel = turn === lastWriter ? 'Undo' : 'Undo from here on';
      return part(
        'Changes',
        { inspector, turn, version, undoLabel: canChange ? undoLabel : undefined },
        `changes:${turn.revision}`,
      );
    }

    function entriesOf(item: ConversationItem, place: number): Child {
      const { key } = item;
      const thought =
        'reasoning' in item && item.reasoning ? part('Reasoning', { text: item.reasoning }, `reasoning:${key}`) : [];
      if (item.kind === 'tool') return [thought, part('ToolCall', { item, readArtifact, inspector }, key)];
      const message = part('Message', { item, readArtifact, files: inspector?.artifacts }, key);
      const index = turnAt(item);
      const turn = turns[index];
      if (!turn || item.kind !== 'user') return [thought, message];
      const retry =
        inspector && canChange ? part('Retry', { inspector, turn, text: item.text, draftKey }, `retry:${key}`) : [];
      return [place > 0 ? changesOf(turns[index - 1]) : [], message, retry];
    }

    const more =
      items.length > shown && button('Show earlier messages', () => store.update({ shown: shown + pageSize }));
    return h(
      'div',
      { class: 'sh-transcript', role: 'log', 'aria-label': 'Conversation' },
      more,
      items.slice(-shown).map(entriesOf),
      changesOf(turns.at(-1)),
    );
  },
};
