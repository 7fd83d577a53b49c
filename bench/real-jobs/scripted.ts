// A job's model and its person, the same on Node and in a tab.
import type { JsonObject, Prompter } from '@skillhelm/core';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';

export type Call = [tool: string, input: JsonObject];

export interface Played {
  status: string;
  /** The kinds of permission in each question. */
  questions: string[];
  /** What the model was told after each call. */
  results: { text: string; failed: boolean }[];
}

/** The person allows these kinds of permission for the run, and refuses all else. */
export function scripted(
  calls: Call[],
  allowed = ['packages'],
): { model: ReturnType<typeof scriptedModel>; prompter: Prompter; played(this: void, status: string): Played } {
  const questions: string[] = [];
  const model = scriptedModel([...calls.map(([tool, input]) => toolCall(tool, input)), 'Done.']);
  return {
    model,
    prompter: {
      ask(question) {
        const kinds: string[] =
          question.kind === 'authorize' ? question.permissions.map(({ kind }) => kind) : [question.kind];
        questions.push(kinds.join('+'));
        // A command in a weak tier can only be allowed once.
        const yes = kinds.includes('script') ? true : 'run';
        return Promise.resolve(kinds.every((kind) => allowed.includes(kind)) ? yes : null);
      },
    },
    played(status) {
      const results = (model.requests.at(-1)?.messages ?? []).flatMap((message) =>
        message.role === 'tool' ? [{ text: message.text, failed: message.failed }] : [],
      );
      return { status, questions, results };
    },
  };
}
