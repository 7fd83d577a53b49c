import type { FileContent } from '@skillhelm/core';
import { loadDraft, saveText } from '../drafts.ts';
import { loadFiles, saveFiles } from '../file-drafts.ts';
import { createStore, type WritableStore } from '../store.ts';
import { alertLine, button, inputOf, noTask, runTask, type Task } from '../view/controls.ts';
import type { PartProps } from '../view/props.ts';
import { h, type Part } from '../view/tree.ts';

interface Composing extends Task {
  /** What was last typed, and under which `draftKey`. Without one, it stays whatever the key. */
  typed: { text: string; draftKey?: string } | undefined;
  /** The files under one `draftKey`, and the names of those that a reload lost. */
  attached: { files: File[]; lost: string[]; draftKey?: string } | undefined;
  /** Until then no stored draft shows, so that the page matches what a server rendered. */
  isMounted: boolean;
}

function createComposing(): WritableStore<Composing> {
  const store: WritableStore<Composing> = createStore<Composing>(
    { ...noTask, typed: undefined, attached: undefined, isMounted: false },
    () => store.update({ isMounted: true }),
  );
  return store;
}

function textOf({ typed, isMounted }: Composing, draftKey: string | undefined): string {
  if (typed && (typed.draftKey ?? draftKey) === draftKey) return typed.text;
  return (isMounted && loadDraft<string>(draftKey)) || '';
}

// So that stored files are decoded once, and not at each view.
const restored = new WeakMap<object, NonNullable<Composing['attached']>>();

function attachedOf(store: WritableStore<Composing>, draftKey: string | undefined): { files: File[]; lost: string[] } {
  const { attached, isMounted } = store.getSnapshot();
  if (attached && attached.draftKey === draftKey) return attached;
  if (!isMounted) return { files: [], lost: [] };
  const known = restored.get(store);
  const found = known && known.draftKey === draftKey ? known : { ...loadFiles(draftKey), draftKey };
  restored.set(store, found);
  return found;
}

async function toContent(file: File): Promise<FileContent> {
  return { name: file.name, content: new Uint8Array(await file.arrayBuffer()) };
}

export const Composer: Part<PartProps['Composer'], WritableStore<Composing>> = {
  model: createComposing,
  view({ onSend, onStop, disabled, draftKey, placeholder = 'Send a message' }, store) {
    const { pending, failure } = store.getSnapshot();
    const { files, lost } = attachedOf(store, draftKey);
    const text = textOf(store.getSnapshot(), draftKey);
    const canSend = !disabled && !pending && text.trim() !== '';

    function setFiles(next: File[], stillLost = lost.filter((name) => !next.some((file) => file.name === name))): void {
      restored.delete(store);
      void saveFiles(draftKey, next);
      store.update({ attached: { files: next, lost: stillLost, draftKey } });
    }
    function send(event: Event): void {
      event.preventDefault();
      if (!canSend) return;
      void runTask(store, async () => {
        if (!(await onSend(text, { files: await Promise.all(files.map(toContent)) }))) return;
        // What was typed in the meantime stays, also when the message has started a run and so changed the key.
        const now = textOf(store.getSnapshot(), draftKey);
        const rest = now.startsWith(text) ? now.slice(text.length) : now;
        saveText(draftKey, '');
        setFiles([], []);
        if (now !== '') store.update({ typed: rest === '' ? undefined : { text: rest } });
      });
    }
    function onInput(event: Event): void {
      saveText(draftKey, inputOf(event).value);
      store.update({ typed: { text: inputOf(event).value, draftKey } });
    }
    function attach(event: Event): void {
      const added = [...(inputOf(event).files ?? [])];
      setFiles([...files.filter(({ name }) => !added.some((file) => file.name === name)), ...added]);
      inputOf(event).value = '';
    }
    const chips = files.map((file) =>
      button(`${file.name} ×`, () => setFiles(files.filter((other) => other !== file)), {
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
        onInput,
        onKeydown: (event: KeyboardEvent) =>
          event.key === 'Enter' && !event.shiftKey && !event.isComposing && send(event),
      }),
      lost.length > 0 && h('p', { class: 'sh-warning', role: 'status' }, `Attach again: ${lost.join(', ')}`),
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
