// A toolset's calls on the one path. One that waits, or whose outcome is unknown, stays open while others go on.
import { canonicalJson, SkillhelmError } from '@skillhelm/core';
import type { ErrorInfo, Json, Question, ToolResult, ToolsetCallOptions, ToolsetResult } from '@skillhelm/core';
import { settleUnknownCall, type PendingCall, type Run } from '@skillhelm/state-journal';
import { prepareCall, runCall } from '../calls/path.ts';
import { promptFor, recordAnswer, recordQuestion, queuePrompt, type Ask } from '../calls/questions.ts';
import { reconcileInline } from '../loop.ts';
import type { Lease } from '../lease.ts';
import type { HeldRun } from './holds.ts';
import { describeUnlisted, openResult, toToolsetResult } from './results.ts';

export interface Request {
  name: string;
  input: Json;
}

/** The caller of a toolset's tool. */
export type Caller = ToolsetCallOptions & Pick<Lease, 'prompter' | 'servesModel'>;

// A framework may never say that its user refused, and the run's state must not grow with each such question.
const mostWaiting = 32;

const cancelled: ErrorInfo = { code: 'RUN_CANCELLED', message: 'The call was cancelled before it ran.' };
const expired: ErrorInfo = {
  code: 'QUESTION_UNANSWERED',
  message: `${mostWaiting} newer questions replaced this one.`,
};

/** The open calls that a caller is working on, which no other may resume. */
const taken = new WeakSet<PendingCall>();

const isSame = (a: Request, b: Request): boolean =>
  a.name === b.name && canonicalJson(a.input) === canonicalJson(b.input);

const findOpen = ({ pending }: Run, request: Request): PendingCall | undefined =>
  pending.find((call) => !taken.has(call) && isSame(call, request));

/** The calls that wait for a person, except those whose question a prompter is showing. */
export const waitingCalls = ({ pending }: Run): PendingCall[] =>
  pending.filter((call) => call.openQuestion && !taken.has(call));

function fail({ writer }: Lease, { id: callId }: PendingCall, error: ErrorInfo): void {
  writer.record({ type: 'tool.finished', callId, result: { status: 'failed', error } });
}

function open(lease: Lease, { name, input }: Request, callId?: string): PendingCall {
  const { run, writer } = lease;
  const waiting = waitingCalls(run).filter(({ phase }) => phase === 'requested');
  if (waiting.length >= mostWaiting) fail(lease, waiting[0] as PendingCall, expired);
  const id = callId === undefined || run.callNumbers.has(callId) ? `direct_${run.revision}` : callId;
  writer.record({ type: 'tool.requested', call: { id, name, input } });
  return run.pending.at(-1) as PendingCall;
}

/** Ends a toolset's turn. Between calls its run is `completed`, like a conversation between messages. */
export function endTurn({ run, writer, signal }: Lease): void {
  if (run.status === 'running' && run.pending.length === 0 && !signal.aborted)
    writer.record({ type: 'run.completed', output: null });
}

/** The lease as one call sees it: with its own signal, prompter and progress. */
function viewFor(holder: Lease, { signal, prompter, servesModel, onProgress }: Caller): Lease {
  return {
    ...holder,
    holder,
    prompter,
    servesModel,
    signal: signal ? AbortSignal.any([holder.signal, signal]) : holder.signal,
    emit(event) {
      holder.emit(event);
      if (event.type === 'tool.progress') onProgress?.(event.text, event.stream);
    },
    get lastPrompt() {
      return holder.lastPrompt;
    },
    set lastPrompt(settled) {
      holder.lastPrompt = settled;
    },
  };
}

function repeatQuestion({ name, error }: PendingCall): Question {
  return {
    kind: 'confirm',
    message: `Call ${name} again? The same call may already have taken effect. ${error?.message}`,
  };
}

/** Takes a call as far as it goes. */
async function advance(held: HeldRun, call: PendingCall, caller: Caller, answer?: Json): Promise<ToolsetResult> {
  const { run, writer, setup } = held.lease;
  let finished: { result: ToolResult; notices: string[] } | undefined;
  const activated: string[] = [];
  const lease = viewFor(held.lease, caller);
  lease.writer = {
    ...writer,
    record(event) {
      const { untoldNotices: notices } = run;
      writer.record(event);
      if (event.type === 'skill.activated') activated.push(event.skill.name);
      if (event.type === 'tool.finished') finished = { result: run.turn.lastResult as ToolResult, notices };
    },
  };

  taken.add(call);
  try {
    const answersBefore = call.answers.length;
    if (call.openQuestion && answer !== undefined) await recordAnswer(lease, call.openQuestion, answer);
    else if (call.openQuestion) await queuePrompt(lease, () => promptFor(lease, call, lease.signal));
    const [given] = call.answers.slice(answersBefore);
    const mayRepeat = given?.answer === true && given.question.message === repeatQuestion(call).message;
    if (call.phase === 'unknown' && mayRepeat) settleUnknownCall(writer, call, { outcome: 'retry' });

    const tools = await held.tools();
    while (!finished && !call.openQuestion && !lease.signal.aborted) {
      if (call.phase !== 'unknown') await runCall(lease, call, tools);
      else if (!(await reconcileInline(lease, call))) break;
    }
    if (!finished && lease.signal.aborted && call.phase !== 'unknown') fail(lease, call, cancelled);
    endTurn(held.lease);
    await writer.commit();
    if (!finished) return openResult(call);

    const result = toToolsetResult(finished.result, finished.notices);
    const typed = call.name === setup.toolNames.activate && describeUnlisted(await held.tools(), activated);
    if (typed) result.output = result.text = `${result.text}\n\n${typed}`;
    return result;
  } finally {
    taken.delete(call);
  }
}

/** The result that this very call has had under this id. */
async function recordedResult({ run, setup }: Lease, request: Request, id: string): Promise<ToolResult | undefined> {
  let isThisCall = false;
  for (const event of await setup.journal.events(run.id)) {
    if (event.type === 'tool.requested' && event.call.id === id) isThisCall = isSame(event.call, request);
    if (event.type === 'tool.finished' && event.callId === id && isThisCall) return event.result;
  }
  return undefined;
}

function inOrder<Result>(held: HeldRun, { name }: Request, work: () => Promise<Result>): Promise<Result> {
  // A search depends on no other call, so it does not wait behind a script.
  if (name === held.lease.setup.toolNames.search) return work();
  const kind = held.tools().then((tools) => tools.find((tool) => tool.name === name)?.effect);
  return held.queue.add(
    kind.then((effect) => (effect === 'read' ? 'read' : 'write')),
    work,
  );
}

export async function syncPolicies({ setup }: Lease): Promise<void> {
  for (const policy of setup.policies ?? []) await policy.sync?.();
}

export function makeCall(held: HeldRun, request: Request, caller: Caller): Promise<ToolsetResult> {
  const { lease } = held;
  const { callId } = caller;
  return inOrder(held, request, async () => {
    await syncPolicies(lease);
    const isReplay = callId !== undefined && lease.run.callNumbers.has(callId);
    const recorded = isReplay && (await recordedResult(lease, request, callId));
    if (recorded) return toToolsetResult(recorded);
    const earlier = findOpen(lease.run, request);
    if (earlier?.phase === 'unknown' && !earlier.openQuestion && earlier.id !== callId)
      recordQuestion(lease, earlier, repeatQuestion(earlier));
    return advance(held, earlier ?? open(lease, request, callId), caller);
  });
}

export function answerCall(held: HeldRun, questionId: string, answer: Json, caller: Caller): Promise<ToolsetResult> {
  const { lease } = held;
  function waitingCall(): PendingCall {
    const found = waitingCalls(lease.run).find(({ openQuestion }) => openQuestion?.id === questionId);
    if (found) return found;
    throw new SkillhelmError('QUESTION_NOT_OPEN', `No call of ${lease.run.id} waits for that answer.`, {
      remedy: 'List the calls that wait with toolset.waiting().',
    });
  }
  return inOrder(held, waitingCall(), async () => {
    await syncPolicies(lease);
    return advance(held, waitingCall(), caller, answer);
  });
}

/** The question that a call would ask before it starts, found without recording anything. */
async function firstQuestion(held: HeldRun, request: Request, caller: Caller): Promise<Question | undefined> {
  const call: PendingCall = { ...request, id: '', operationId: '', phase: 'requested', answers: [] };
  let asked: Question | undefined;
  const stop: Ask = (question) => Promise.reject(new Error((asked ??= question).message));
  // Whatever else stops the call here will stop it again, as its result.
  await prepareCall(viewFor(held.lease, caller), call, await held.tools(), stop).catch(() => {});
  return asked;
}

/** Returns the call if it waits, or would wait, for an approval. */
export async function checkCall(held: HeldRun, request: Request, caller: Caller): Promise<PendingCall | undefined> {
  const { lease } = held;
  const isNew = !caller.prompter && !findOpen(lease.run, request);
  if (isNew) await syncPolicies(lease);
  const question = isNew ? await firstQuestion(held, request, caller) : undefined;
  let call = findOpen(lease.run, request);
  if (!call && question?.kind === 'authorize') recordQuestion(lease, (call = open(lease, request)), question);
  if (call?.phase === 'unknown' && !call.openQuestion && !caller.prompter)
    recordQuestion(lease, call, repeatQuestion(call));
  await lease.writer.commit();
  return call;
}
