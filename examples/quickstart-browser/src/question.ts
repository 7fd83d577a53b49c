import type { Json, Question } from 'skillhelm/browser';
import { byId, element } from '../../shared/dom.ts';

type Answer = (answer: Json) => void;

const scopeLabels = { once: 'Allow once', run: 'Allow for this run', always: 'Always allow in this project' };

function controlsFor(question: Question, answer: Answer): HTMLElement[] {
  const button = (label: string, value: () => Json): HTMLElement =>
    element('button', { onclick: () => answer(value()) }, label);
  switch (question.kind) {
    case 'select':
      return question.options.map(({ value, label = value }) =>
        button(label, () => (question.multiple ? [value] : value)),
      );
    case 'confirm':
      return [button('Yes', () => true), button('No', () => false)];
    case 'authorize': {
      const allowing = question.scopes?.map((scope) => button(scopeLabels[scope], () => scope));
      return [...(allowing ?? [button('Allow', () => true)]), button('Deny', () => false)];
    }
    case 'ask': {
      const input = element('input', { ariaLabel: question.message });
      return [input, button('Answer', () => input.value)];
    }
    // This page has no controls for forms and files.
    default:
      return [button('Decline', () => null)];
  }
}

export function showQuestion(question: Question, answer: Answer): void {
  const permissions = question.kind === 'authorize' ? question.permissions : [];
  byId('question').replaceChildren(
    element('h3', {}, question.message),
    ...permissions.map(({ summary }) => element('p', {}, summary)),
    ...permissions.flatMap((permission) =>
      permission.kind === 'protected-file' ? element('pre', {}, permission.diff) : [],
    ),
    element('div', {}, ...controlsFor(question, answer)),
    element('p', {}, 'Try reloading the page first. The run waits in this browser’s storage.'),
  );
}
