import type { Json } from '../json.ts';
import type { Prompter, Question, Reconciliation } from '../questions.ts';
import { frozen } from './samples.ts';
import { defineSuite, type Suite } from './suite.ts';

/** A prompter, and the person in front of it. */
export interface PrompterSubject {
  prompter: Prompter;
  /** Resolves once the person sees a question that holds this text. */
  shown(text: string): Promise<unknown>;
  /** Does what a person would to give this answer to the question that is shown. */
  answer(question: Question, answer: Json): Promise<unknown>;
  /** The same for an unknown outcome. Without it, exclude the case "gives the outcome that the person chose". */
  choose?(outcome: Reconciliation['outcome']): Promise<unknown>;
}

const confirm: Question = { kind: 'confirm', message: 'Send the mail?' };
const authorize: Question = {
  kind: 'authorize',
  message: 'Allow mail?',
  tool: 'mail',
  input: { to: 'Ada' },
  permissions: [{ kind: 'call', summary: 'Call mail' }],
};
const options = [
  { value: 'r', label: 'Red' },
  { value: 'b', label: 'Blue' },
];
const schema = { type: 'object', properties: { nights: { type: 'integer' } }, required: ['nights'] };

async function put(subject: PrompterSubject, question: Question, answer: Json): Promise<Json | undefined> {
  const asking = subject.prompter.ask(frozen(question), { signal: new AbortController().signal });
  await subject.shown(question.message);
  await subject.answer(question, answer);
  return asking;
}

/** The conformance suite for a `Prompter`. On an abort it may reject or give no answer, which the loop treats alike. */
export const prompterSuite: Suite<PrompterSubject> = defineSuite({
  async 'gives text as text, even if it looks like a number'(subject, expect) {
    expect(await put(subject, { kind: 'ask', message: 'Which room?' }, '042')).toBe('042');
  },
  async 'gives yes and no as booleans, one question after another'(subject, expect) {
    for (const answer of [true, false]) {
      for (const question of [confirm, authorize]) expect(await put(subject, question, answer)).toBe(answer);
    }
  },
  async 'gives the value of a choice and not its label, and several as a list'(subject, expect) {
    expect(await put(subject, { kind: 'select', message: 'Which colour?', options }, 'b')).toBe('b');
    const several: Question = { kind: 'select', message: 'Which ones?', options, multiple: true };
    expect(await put(subject, several, ['b'])).toEqual(['b']);
  },
  async 'gives the fields of a form in the types of its schema'(subject, expect) {
    expect(await put(subject, { kind: 'form', message: 'How long?', schema }, { nights: 3 })).toEqual({ nights: 3 });
  },
  async 'gives no answer under a signal that has aborted'({ prompter }, expect) {
    expect(await prompter.ask(authorize, { signal: AbortSignal.abort() }).catch(() => undefined)).toBe(undefined);
  },
  async 'withdraws a question when the signal aborts, and takes the next'(subject, expect) {
    const controller = new AbortController();
    const asking = subject.prompter.ask(authorize, { signal: controller.signal }).catch(() => undefined);
    await subject.shown(authorize.message);
    controller.abort();
    expect(await asking).toBe(undefined);
    expect(await put(subject, confirm, true)).toBe(true);
  },
  async 'gives the outcome that the person chose'(subject, expect) {
    for (const outcome of ['done', 'not-done', 'retry'] as const) {
      const operation = frozen({ operationId: 'run-1:1', tool: 'mail', input: {}, reason: 'The line dropped.' });
      const asking = subject.prompter.reconcile?.(operation, { signal: new AbortController().signal });
      await subject.shown(operation.reason);
      await subject.choose?.(outcome);
      expect(await asking).toEqual({ outcome });
    }
  },
});
