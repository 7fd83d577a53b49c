import { irreversibleReasons, protectedDiffs, type Json, type Question } from '@skillhelm/core';
import { loadDraft, saveText } from '../drafts.ts';
import { count, reveal } from '../format.ts';
import { buttonsOf, describeCaller, describeOrigin, permissionFacts } from '../forms/authorization.ts';
import { createForm, type Form } from '../forms/form.ts';
import { createStore, type WritableStore } from '../store.ts';
import { alertLine, button, inputOf, noTask, runTask, type Task } from '../view/controls.ts';
import type { PartProps } from '../view/props.ts';
import { h, part, type Child, type Part } from '../view/tree.ts';
import { diffView } from './changes.ts';
import { focusField } from './field.ts';

const fact = (term: string, ...value: Child[]): Child => h('div', {}, h('dt', {}, term), h('dd', {}, value));

// Never cut short, and wrapped so that nothing hides past the edge.
const exactly = (input: Json): Child => h('pre', { class: 'sh-code sh-wrap' }, reveal(JSON.stringify(input, null, 2)));

export const Authorization: Part<PartProps['Authorization']> = {
  view({ question, activeSkills }) {
    const { skill, tool, input, permissions } = question;
    const asked = permissions.map((permission) => {
      const { facts, warning } = permissionFacts(permission);
      return h(
        'li',
        {},
        h('div', {}, reveal(permission.summary)),
        facts && h('div', { class: 'sh-muted' }, reveal(facts)),
        warning && h('div', { class: 'sh-warning' }, reveal(warning)),
      );
    });
    const asker = skill && [
      h('strong', {}, reveal(skill.name)),
      ` (${describeOrigin(skill)})`,
      h('div', { class: 'sh-muted sh-mono' }, skill.digest),
    ];
    return h(
      'dl',
      { class: 'sh-facts' },
      fact('Asked by', asker ?? describeCaller(activeSkills)),
      fact('Asks to', h('ul', {}, asked)),
      irreversibleReasons(question).map((reason) => fact('No undo', h('div', { class: 'sh-warning' }, reveal(reason)))),
      protectedDiffs(question).map((diff) => fact('Change', diffView(diff.split('\n'), 2))),
      fact('Tool', h('code', {}, reveal(tool))),
      fact('Arguments', exactly(input)),
    );
  },
};

type Answering = WritableStore<Task> & { form: Form };

function createAnswering(question: Question, draftKey: string | undefined): Answering {
  const form = createForm(question, { draftKey });
  const task: WritableStore<Task> = createStore(noTask, () => form.subscribe(() => task.update({})));
  return { ...task, form };
}

/** As much of it as fits, from its title down. */
function bringIntoView(form: HTMLElement): void {
  form.scrollIntoView({ block: 'nearest' });
  form.firstElementChild?.scrollIntoView({ block: 'nearest' });
}

/** Never from someone in mid-sentence, and never to a button: a key that was meant for something else must not approve anything. */
function takeFocus(form: HTMLElement): void {
  const { activeElement } = document;
  bringIntoView(form);
  if (activeElement instanceof HTMLTextAreaElement && activeElement.value !== '') return;
  // A phone's keyboard would push the title out of view again.
  const control = matchMedia('(pointer: coarse)').matches
    ? null
    : form.querySelector<HTMLElement>('input, select, textarea');
  (control ?? form).focus({ preventScroll: true });
}

/** The next question may appear under the pointer within a double click, whose second half must not answer it unread. */
function firstClick(decide: () => unknown): (event: Event) => unknown {
  return (event) => (event as MouseEvent).detail > 1 || decide();
}

export const InteractionForm: Part<PartProps['InteractionForm'], Answering> = {
  identity: ({ question }) => JSON.stringify(question),
  model: ({ question, draftKey }) => createAnswering(question, draftKey),
  view({ question, onAnswer, problem, autoFocus, activeSkills }, answering, id) {
    const { pending, failure } = answering.getSnapshot();
    const { root, invalid } = answering.form.getSnapshot();
    const choices = buttonsOf(question);
    async function send(answer: Json): Promise<void> {
      if ((await onAnswer(answer)) !== false) answering.form.discardDraft();
    }
    const give = (answer: Json): ((event: Event) => unknown) | undefined =>
      pending ? undefined : firstClick(() => runTask(answering, () => send(answer)));

    function onSubmit(event: Event): void {
      event.preventDefault();
      const element = inputOf(event);
      void runTask(answering, async () => {
        const answer = await answering.form.submit();
        if (answer !== undefined) return send(answer);
        focusField(element, answering.form.getSnapshot().invalid[0]?.key ?? root.key);
      });
    }

    const isGroup = root.kind === 'group';
    const fields = (isGroup ? root.fields : [root]).map((field) => part('Field', { field, formId: id }, field.key));
    const summary =
      (isGroup && root.error) ||
      (isGroup && invalid.length > 0 && `Check ${count(invalid.length, 'field')}.`) ||
      undefined;
    const primary = { class: 'sh-button sh-primary' };
    const actions = choices
      ? choices.map(({ label, answer }, place) => button(label, give(answer), place === 0 ? primary : undefined))
      : [
          h('button', { ...primary, type: 'submit', 'aria-disabled': pending ? 'true' : undefined }, 'Submit'),
          button('Decline', give(null)),
        ];
    const { skill } = question;
    const eyebrow = question.kind === 'authorize' ? 'Approval needed' : skill && `${reveal(skill.name)} asks`;

    return h(
      'form',
      {
        // A new question gets new controls: a file input keeps its file otherwise.
        key: JSON.stringify(question),
        class: `sh sh-card sh-form sh-form-${question.kind}`,
        novalidate: true,
        tabindex: -1,
        'aria-labelledby': `${id}-title`,
        'aria-busy': String(pending),
        onSubmit,
        onMount: autoFocus ? takeFocus : undefined,
      },
      h(
        'div',
        {},
        eyebrow && h('p', { class: 'sh-eyebrow' }, eyebrow),
        h(
          'p',
          { class: 'sh-title', id: `${id}-title` },
          question.kind === 'authorize' ? reveal(question.message) : question.message,
        ),
      ),
      question.kind === 'authorize' && part('Authorization', { question, activeSkills }),
      !choices && h('div', { class: 'sh-fields' }, fields),
      alertLine(failure ?? summary ?? problem),
      h('div', { class: 'sh-actions' }, actions),
    );
  },
};

type Reconciling = WritableStore<Task & { result: string }> & { keep(result: string): void };

function createReconciling({ operation, draftKey }: PartProps['ReconcileForm']): Reconciling {
  const key = draftKey && `${draftKey}:${operation.operationId}`;
  const store: WritableStore<Task & { result: string }> = createStore({ ...noTask, result: '' }, () =>
    store.update({ result: loadDraft<string>(key) ?? store.getSnapshot().result }),
  );
  return { ...store, keep: (result) => saveText(key, result) };
}

export const ReconcileForm: Part<PartProps['ReconcileForm'], Reconciling> = {
  identity: ({ operation }) => operation.operationId,
  model: createReconciling,
  view({ operation, onReconcile }, store, id) {
    const { pending, failure, result } = store.getSnapshot();
    async function send(reconciliation: Parameters<typeof onReconcile>[0]): Promise<void> {
      if ((await onReconcile(reconciliation)) !== false) store.keep('');
    }
    const choose = (label: string, reconciliation: Parameters<typeof onReconcile>[0]): Child =>
      button(label, pending ? undefined : firstClick(() => runTask(store, () => send(reconciliation))));
    function onInput(event: Event): void {
      store.keep(inputOf(event).value);
      store.update({ result: inputOf(event).value });
    }
    return h(
      'div',
      {
        class: 'sh sh-card sh-form sh-form-reconcile',
        role: 'group',
        'aria-labelledby': `${id}-title`,
        onMount: bringIntoView,
      },
      h(
        'div',
        {},
        h('p', { class: 'sh-eyebrow' }, 'Outcome unknown'),
        h('p', { class: 'sh-title', id: `${id}-title` }, `Did ${reveal(operation.tool)} take effect?`),
        h('p', { class: 'sh-hint' }, 'Check before you answer. It is not repeated without your approval.'),
      ),
      h(
        'dl',
        { class: 'sh-facts' },
        fact('Reason', operation.reason),
        fact('Operation', h('code', {}, operation.operationId)),
        fact('Arguments', exactly(operation.input)),
      ),
      h(
        'div',
        { class: 'sh-field' },
        h(
          'label',
          { for: `${id}-result` },
          'Its result, if it happened',
          h('span', { class: 'sh-muted' }, ' (optional)'),
        ),
        h('input', { id: `${id}-result`, class: 'sh-input', type: 'text', value: result, onInput }),
      ),
      alertLine(failure),
      h(
        'div',
        { class: 'sh-actions' },
        choose('It happened', result.trim() === '' ? { outcome: 'done' } : { outcome: 'done', result }),
        choose('It did not happen', { outcome: 'not-done' }),
        choose('Run it again', { outcome: 'retry' }),
      ),
    );
  },
};
