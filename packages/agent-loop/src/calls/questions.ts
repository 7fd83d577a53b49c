import {
  answerSchema,
  canonicalJson,
  fromBase64,
  isSkillhelmError,
  mimeTypeOf,
  SkillhelmError,
  untilAborted,
  type FileContent,
  type Json,
  type Question,
} from '@skillhelm/core';
import { checkSchema, describeProblems } from '@skillhelm/core/schema';
import type { PendingCall } from '@skillhelm/state-journal';
import type { Lease } from '../lease.ts';
import { attachFile } from '../workspace.ts';
import { hasScopes } from './approvals.ts';

// A prompter that is a program could give the same bad answer for ever.
const triesPerQuestion = 5;

function invalidAnswer(problem: string, question: Question): SkillhelmError {
  return new SkillhelmError('INVALID_ANSWER', `The answer does not fit the question: ${problem}.`, {
    remedy: `Answer with null to decline, or with JSON that matches ${JSON.stringify(answerSchema(question))}.`,
  });
}

function answeredFile(question: Question & { kind: 'file' }, answer: Json): FileContent {
  const { name, base64, mimeType = mimeTypeOf(name) } = answer as { name: string; base64: string; mimeType?: string };
  const accepts = (kind: string): boolean => {
    if (kind.startsWith('.')) return name.toLowerCase().endsWith(kind);
    return [mimeType, mimeType.replace(/\/.*/, '/*'), '*/*'].includes(kind);
  };
  if (question.accept?.length && !question.accept.some((kind) => accepts(kind.toLowerCase()))) {
    throw invalidAnswer(`${name} is not one of ${question.accept.join(', ')}`, question);
  }
  try {
    return { name, mimeType, content: fromBase64(base64) };
  } catch {
    throw invalidAnswer('/base64 is not base64', question);
  }
}

export function recordQuestion({ run, writer }: Lease, call: PendingCall, question: Question): void {
  // Compiles the schema first: a broken one would make the question unanswerable.
  checkSchema(answerSchema(question), null);
  writer.record({ type: 'question.asked', questionId: `q${run.revision + 1}`, callId: call.id, question });
}

/** Throws `INVALID_ANSWER`, and records nothing, if the answer does not fit. */
export async function recordAnswer(
  lease: Lease,
  open: { id: string; question: Question },
  answer: Json,
): Promise<void> {
  const { id: questionId, question } = open;
  const problems = answer === null ? [] : checkSchema(answerSchema(question), answer);
  if (problems.length > 0) throw invalidAnswer(describeProblems(problems), question);
  if (question.kind === 'authorize' && answer === 'always') {
    for (const permission of question.permissions.filter(hasScopes)) {
      for (const policy of lease.setup.policies ?? []) await policy.remember?.(permission);
    }
  }
  if (question.kind !== 'file' || answer === null) {
    return lease.writer.record({ type: 'question.answered', questionId, answer });
  }
  const attachment = await attachFile(lease, answeredFile(question, answer));
  lease.writer.record({ type: 'question.answered', questionId, answer: { name: attachment.name }, attachment });
}

/** Puts the call's open question to the prompter, and says whether it was answered. */
export async function promptFor(lease: Lease, call: PendingCall, signal: AbortSignal): Promise<boolean> {
  const open = call.openQuestion;
  if (!open || !lease.prompter) return false;
  await lease.writer.commit();
  let problem: string | undefined;
  for (let tries = 0; tries < triesPerQuestion; tries++) {
    // A prompter that fails is like one with nobody at it: the question stays open, and nothing is lost.
    const answer = await untilAborted(lease.prompter.ask(open.question, { signal, problem }), signal).catch(
      () => undefined,
    );
    if (answer === undefined) return false;
    try {
      await recordAnswer(lease, open, answer);
      await lease.writer.commit();
      return true;
    } catch (error) {
      if (!isSkillhelmError(error, 'INVALID_ANSWER') && !isSkillhelmError(error, 'LIMIT_EXCEEDED')) throw error;
      problem = error.message;
    }
  }
  return false;
}

function runParked(): SkillhelmError {
  return new SkillhelmError('RUN_PARKED', 'The call stopped to wait for an answer.', {
    remedy: 'Let this error pass: the call starts again once the question is answered.',
  });
}

/** Queues a prompt, so that a person gets one question at a time. */
export function queuePrompt<Answer>(lease: Lease, ask: () => Promise<Answer>): Promise<Answer> {
  const answer = lease.lastPrompt.then(ask);
  lease.lastPrompt = Promise.allSettled([answer]);
  return answer;
}

export type Ask = (question: Question, signal: AbortSignal) => Promise<Json>;

/**
 * Asks on behalf of one start of a call. An answer on record is reused only for the very same question,
 * so an approval covers exactly what was shown. Throws `RUN_PARKED` when nobody answers.
 */
export function askerFor(lease: Lease, call: PendingCall): Ask {
  const timesAsked = new Map<string, number>();

  async function ask(question: Question, signal: AbortSignal): Promise<Json> {
    const text = canonicalJson(question);
    // A script may ask the same thing twice and mean it twice; permission for a call is given once.
    const earlier = question.kind === 'authorize' ? 0 : (timesAsked.get(text) ?? 0);
    timesAsked.set(text, earlier + 1);
    const onRecord = (): { answer: Json } | undefined =>
      call.answers.filter((answered) => canonicalJson(answered.question) === text)[earlier];

    if (!onRecord() && !call.openQuestion) {
      signal.throwIfAborted();
      recordQuestion(lease, call, question);
      await promptFor(lease, call, signal);
    }
    const answered = onRecord();
    if (!answered) throw runParked();
    return answered.answer;
  }

  return (question, signal) => queuePrompt(lease, () => ask(question, signal));
}
