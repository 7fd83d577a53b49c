import type { Json, Question } from '@skillhelm/core';
import { prompterSuite } from '@skillhelm/core/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { page } from 'vitest/browser';
import { buttonsOf } from '../src/forms/authorization.ts';
import { domPrompter } from '../src/dom/mount.ts';

const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
const outcomes = { done: 'It happened', 'not-done': 'It did not happen', retry: 'Run it again' };

async function answer(question: Question, value: Json) {
  const button = buttonsOf(question)?.find((choice) => choice.answer === value);
  if (button) return click(button.label);
  if (question.kind === 'select') {
    const chosen = question.options.filter((option) => [value].flat().includes(option.value));
    for (const { label } of chosen) await page.getByLabelText(label!).click();
  } else {
    const typed = typeof value === 'string' ? value : JSON.stringify(Object.values(value!)[0]);
    await page.elementLocator(document.querySelector('input, textarea')!).fill(typed);
  }
  return click('Submit');
}

describe('domPrompter', () => {
  prompterSuite(
    { test, expect },
    {
      create() {
        const stage = document.body.appendChild(document.createElement('div'));
        onTestFinished(() => stage.remove());
        return {
          prompter: domPrompter(stage),
          shown: async (text) => expect(stage.textContent).toContain(text),
          answer,
          choose: (outcome) => click(outcomes[outcome]),
        };
      },
    },
  );
});
