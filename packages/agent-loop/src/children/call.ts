// A call whose work is a child run's. The parent's holder drives the child, which stops and goes on with its parent.
import {
  isSkillhelmError,
  limitExceeded,
  toErrorInfo,
  type ActiveSkill,
  type Artifact,
  type ToolResult,
} from '@skillhelm/core';
import {
  artifactIfStored,
  hasEnded,
  newRunId,
  type PendingCall,
  type Run,
  type RunStart,
  type RunWriter,
} from '@skillhelm/state-journal';
import { requestText } from '@skillhelm/state-journal/internal';
import { referenceIfLarge } from '../calls/large-results.ts';
import { noteDrift } from '../drift.ts';
import type { LeaseRequest } from '../driver.ts';
import { rootOf, type Lease } from '../lease.ts';
import { blockOnChild } from './blocked.ts';
import { claimChild } from './claims.ts';
import { relayingPrompter, reportingWriter, showProgress, type ChildCall } from './relay.ts';

const role =
  'Another agent gave you this task, and works in the same files. It sees only your final answer, so put into that what it needs.';

type Request = { text: string; attachments?: Artifact[] };

const earlierLength = 16_000;

const textOf = ({ text, attachments }: Request): string => requestText({ type: 'user.message', text, attachments });

function taskOfSkill(skills: readonly ActiveSkill[], request: Request): string {
  return `Carry out the skill ${skills.at(-1)?.name} for this request:\n\n${textOf(request)}`;
}

/** The last message may be no more than "yes". Of too many, the first and the latest stay. */
function earlierRequests(requests: Request[]): string {
  if (requests.length === 0) return '';
  const all = requests.map(textOf).join('\n\n');
  const half = earlierLength / 2;
  const shown = all.length > earlierLength ? `${all.slice(0, half)}\n[…]\n${all.slice(-half)}`.toWellFormed() : all;
  return `\n\nBefore that, the user wrote:\n\n${shown}`;
}

/** Requests a child run for a `context: fork` skill that the user invoked. No model makes this call. */
export function requestChild({ run, setup, writer }: Lease, skills: ActiveSkill[], request: Request): void {
  const task = taskOfSkill(skills, request);
  const input = { task, skill: skills.at(-1)?.name ?? null };
  const call = { id: `direct_${run.revision}`, name: setup.toolNames.delegate, input };
  writer.record({ type: 'tool.requested', call, inTurn: true });
  writer.record({ type: 'child.started', callId: call.id, childId: newRunId(), task, skills });
}

/** Starts the child run of a call. Without a `task`, the child applies its skill to the parent's request. */
export async function startChild(
  lease: Lease,
  call: PendingCall,
  { task, skills }: { task: string | undefined; skills: ActiveSkill[] },
): Promise<void> {
  const { run, setup, writer } = lease;
  const { childRuns } = setup.limits;
  if (task === undefined) {
    const messages = (await setup.journal.events(run.id)).filter((event) => event.type === 'user.message');
    task = taskOfSkill(skills, messages.at(-1) ?? { text: '' }) + earlierRequests(messages.slice(0, -1));
  }
  const isOverLimit = rootOf(lease).run.turn.descendants >= childRuns;
  if (isOverLimit) {
    const error = toErrorInfo(limitExceeded('childRuns', childRuns, 'Another subagent'));
    writer.record({ type: 'tool.finished', callId: call.id, result: { status: 'failed', error } });
  } else writer.record({ type: 'child.started', callId: call.id, childId: newRunId(), task, skills });
  // A commit reports to the root before it first waits, so siblings cannot pass the limit together.
  await writer.commit();
  if (!isOverLimit) await driveChild(lease, call as ChildCall);
}

/** Resumes a call's existing child run after a crash, a pause, an answer or a reconciliation. */
export function continueChild(lease: Lease, call: PendingCall): Promise<void> {
  return driveChild(lease, call as ChildCall, true);
}

function startOfChild({ run }: Lease): RunStart {
  const { instructions, context, settings } = run.start;
  return { strategy: 'history', instructions, context, settings, owner: run.owner, parent: run.id };
}

/** The task is a model's text, so it passes no hook for the user's input, and `/name` in it invokes nothing. */
async function openTask(lease: Lease, { task, skills }: ChildCall['child']): Promise<void> {
  const { run, setup, writer } = lease;
  if (run.turn.kind === 'message') return hasEnded(run) ? undefined : noteDrift(lease);
  for (const skill of skills) writer.record({ type: 'skill.activated', skill, by: 'user' });
  const options = { ...setup.catalogPrompt, toolNames: setup.toolNames };
  const matches = skills.length > 0 ? '' : await setup.catalog.renderMatches(task, options);
  writer.record({ type: 'user.message', text: task, hint: [role, matches].filter(Boolean).join('\n\n') });
}

async function driveChild(lease: Lease, call: ChildCall, restarts = false): Promise<void> {
  const { setup, writer, signal, shouldPause, trustAnswers, driver } = lease;
  const { runId } = call.child;
  let held: RunWriter;
  const prompter = relayingPrompter(lease, call, () => held.run);
  if (restarts) {
    const { id: callId, effect = 'idempotent', amendedInput: input, patch } = call;
    writer.record({ type: 'tool.started', callId, effect, input, patch });
    await writer.commit();
  }
  const open: LeaseRequest['open'] = async (options) => {
    held = await claimChild(setup.journal, lease.run.id, runId, options).catch((error: unknown) => {
      if (!isSkillhelmError(error, 'RUN_NOT_FOUND')) throw error;
      return setup.journal.create(runId, startOfChild(lease), options);
    });
    return reportingWriter(lease, call, held);
  };
  const child = await driver.work({
    open,
    begin: (childLease) => openTask(childLease, call.child),
    options: { signal, shouldPause, trustAnswers, prompter },
    emit: (event) => showProgress(lease, call, event),
    parent: lease,
  });
  if (!signal.aborted) await recordOutcome(lease, call, child);
  await writer.commit();
}

/** The latest version of each file that the child's calls gave, since whoever reads the parent's result wants them. */
async function copyArtifacts({ setup: { journal }, writer }: Lease, child: Run): Promise<Artifact[]> {
  if (child.artifacts.length === 0) return [];
  const given = (await journal.events(child.id)).flatMap((event) =>
    event.type === 'tool.finished' ? (event.result.artifacts ?? []) : [],
  );
  const copies: Artifact[] = [];
  for (const { id, name, mimeType } of new Map(given.map((artifact) => [artifact.name, artifact])).values()) {
    const content = await artifactIfStored(journal, child.id, id);
    if (content) copies.push(writer.stageArtifact({ name, mimeType, content }));
  }
  return copies;
}

function resultOf({ id, status, output, error, transcript }: Run): ToolResult {
  if (status === 'completed') return { status: 'ok', output };
  const why = error ? `failed: ${error.message}` : 'was cancelled.';
  return {
    status: 'failed',
    output: transcript.findLast(({ role, text }) => role === 'assistant' && text !== '')?.text,
    error: {
      code: 'CHILD_FAILED',
      message: `The subagent ${why}`,
      remedy: 'What it changed stays. Check how far it got before you do the rest.',
      details: { runId: id, ...(error && { code: error.code }) },
    },
  };
}

async function recordOutcome(lease: Lease, call: ChildCall, child: Run): Promise<void> {
  const { record } = lease.writer;
  const callId = call.id;
  if (hasEnded(child)) {
    const artifacts = await copyArtifacts(lease, child);
    const result = { ...resultOf(child), ...(artifacts.length > 0 && { artifacts }) };
    const shown = referenceIfLarge(lease, { name: call.name }, result);
    return record({ type: 'tool.finished', callId, result: shown, durationMs: child.turn.workMs });
  }
  if (blockOnChild(lease.writer, callId, child)) return;
  record({ type: 'tool.parked', callId });
  if (!call.openQuestion) lease.hasPaused = true;
}
