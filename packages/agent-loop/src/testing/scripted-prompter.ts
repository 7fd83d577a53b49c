import { untilAborted, type Json, type Prompter, type Question, type Reconciliation } from '@skillhelm/core';

export interface ScriptedPrompter extends Prompter {
  /** What it was asked, oldest first. */
  readonly questions: readonly Question[];
}

/** A prompter that gives these answers in order. When they run out, the run parks. */
export function scriptedPrompter(
  answers: readonly (Json | ((question: Question) => Json | undefined | Promise<Json | undefined>))[],
  { reconciliations = [] }: { reconciliations?: readonly Reconciliation[] } = {},
): ScriptedPrompter {
  const questions: Question[] = [];
  const outcomes = [...reconciliations];
  return {
    questions,
    async ask(question, { signal }) {
      signal.throwIfAborted();
      const answer = answers[questions.push(question) - 1];
      return typeof answer === 'function' ? untilAborted(answer(question), signal) : answer;
    },
    reconcile: async () => outcomes.shift(),
  };
}
