// What passes between a child and the parent's call: totals and progress go up, and a person's word comes down.
import { canonicalJson, clip, oneLine, toBase64, type Json, type Prompter, type Question } from '@skillhelm/core';
import type { AgentEvent, Child, PendingCall, Run, RunWriter } from '@skillhelm/state-journal';
import { promptFor, queuePrompt } from '../calls/questions.ts';
import { remainingMs } from '../guards.ts';
import type { Lease } from '../lease.ts';

export type ChildCall = PendingCall & { child: Child };

const progressLength = 160;

/** Work that the time limit cut off has no event to count it, but it took all the time that was left. */
function cutOffMs(parent: Lease, { child }: ChildCall, { error, turn }: Run): number {
  if (error?.details?.limit !== 'runSeconds') return 0;
  const leftMs = remainingMs(parent) - (turn.workMs - child.workMs);
  return Number.isFinite(leftMs) ? Math.max(0, Math.ceil(leftMs)) : 0;
}

/**
 * The child's writer, which commits its parent first. So the parent is never behind on the child's usage, its
 * checkpoints, the grants that it let lapse or the skills that it brought.
 */
export function reportingWriter(parent: Lease, call: ChildCall, writer: RunWriter): RunWriter {
  const { run } = writer;
  return {
    ...writer,
    async commit() {
      if (run.revision !== call.child.childRevision) {
        const brought = [...run.foreignSkills.values()].filter(({ digest }) => !parent.run.foreignSkills.has(digest));
        parent.writer.record({
          type: 'child.progressed',
          callId: call.id,
          childRevision: run.revision,
          usage: run.usage,
          workMs: run.turn.workMs + cutOffMs(parent, call, run),
          descendants: run.turn.descendants,
          ...(brought.length > 0 && { foreignSkills: brought }),
        });
      }
      await parent.writer.commit();
      await writer.commit();
    },
  };
}

/** Whoever watches the parent sees each of the child's calls as a line of progress. */
export function showProgress({ run, emit }: Lease, call: PendingCall, event: AgentEvent): void {
  if (event.type === 'model.warning') emit({ ...event, runId: run.id });
  if (event.type !== 'model.replied') return;
  for (const { name, input } of event.toolCalls) {
    const text = `${oneLine(clip(`${name} ${JSON.stringify(input)}`, progressLength))}\n`;
    emit({ type: 'tool.progress', runId: run.id, callId: call.id, text, stream: 'stderr' });
  }
}

/** An answer counts only for the very same question. One that is asked again gets an id of its own. */
function idInParent(call: ChildCall, { id, question }: { id: string; question: Question }): string {
  const text = canonicalJson(question);
  const isSpent = (candidate: string): boolean =>
    call.answers.some((answered) => answered.id === candidate && canonicalJson(answered.question) !== text);
  let candidate = `${id}.${call.child.runId}`;
  for (let again = 2; isSpent(candidate); again++) candidate = `${id}.${call.child.runId}.${again}`;
  return candidate;
}

async function answerOnRecord({ run, setup }: Lease, call: PendingCall, questionId: string): Promise<Json | undefined> {
  const answered = call.answers.find(({ id }) => id === questionId);
  if (!answered?.attachment) return answered?.answer;
  const { id, name, mimeType } = answered.attachment;
  return { name, mimeType, base64: toBase64(await setup.journal.readArtifact(run.id, id)) };
}

/**
 * Makes the child's questions those of the parent's call. They reach the person, park the parent and add to its
 * grants like its own.
 */
export function relayingPrompter(parent: Lease, call: ChildCall, childRun: () => Run): Prompter {
  let { reconciliation } = call.child;

  async function ask(question: Question, signal: AbortSignal): Promise<Json | undefined> {
    const open = childRun().pending.flatMap(({ openQuestion }) => openQuestion ?? []);
    const asked = open.find((candidate) => candidate.question === question);
    if (!asked || signal.aborted) return undefined;
    const questionId = idInParent(call, asked);

    if (!call.answers.some(({ id }) => id === questionId)) {
      // A call has one open question, so the child's others wait for that answer.
      if (open.some((other) => idInParent(call, other) === call.openQuestion?.id)) return undefined;
      parent.writer.record({ type: 'question.asked', questionId, callId: call.id, question });
      await promptFor(parent, call, signal);
    }
    return answerOnRecord(parent, call, questionId);
  }

  return {
    ask: (question, { signal }) => queuePrompt(parent, () => ask(question, signal)),
    async reconcile({ operationId }) {
      const given = reconciliation?.operationId === operationId ? reconciliation : undefined;
      reconciliation = undefined;
      return given;
    },
  };
}
