import { checkArtifact, type PendingCall } from '@skillhelm/state-journal';
import { deepestEvent } from '@skillhelm/state-journal/internal';
import {
  deepestJson,
  grantKey,
  isSkillhelmError,
  isTooDeep,
  isToolResult,
  limitExceeded,
  SkillhelmError,
  toErrorInfo,
  untilAborted,
  type ActiveSkill,
  type Artifact,
  type CallPlan,
  type Json,
  type ToolContext,
  type ToolResult,
} from '@skillhelm/core';
import { remainingMs, runTimeUp } from '../guards.ts';
import { planScope } from '../plan-scope.ts';
import { rootOf, skillsInForce, type Lease } from '../lease.ts';
import { startDeadline, withinGrace, type Deadline } from '../timing.ts';
import { watchChanges, type CallChanges } from './changes.ts';
import type { CheckedCall } from './check.ts';
import { authorize, guardSkills, type Subject } from './policy.ts';
import type { Ask } from './questions.ts';

/** What a call leaves with its result. */
interface Traces {
  activated: ActiveSkill[];
  artifacts: Artifact[];
  changes: CallChanges;
}

export interface Execution extends Traces {
  result: ToolResult;
  durationMs: number;
}

const guardPollMs = 250;

function toolContext(
  lease: Lease,
  call: PendingCall,
  subject: Subject,
  ask: Ask,
  deadline: Deadline,
  traces: Traces,
): ToolContext {
  const { run, writer, setup } = lease;
  const { signal } = deadline;

  function checkStillOpen(): void {
    if (deadline.hasStopped()) throw callEnded();
  }

  const askOrPark: Ask = async (question) => {
    try {
      checkStillOpen();
      return await deadline.excluding(ask(question, signal));
    } catch (error) {
      if (isSkillhelmError(error, 'RUN_PARKED')) deadline.abort(error);
      throw error;
    }
  };

  return {
    ...planScope(lease, subject.tool.name),
    signal,
    operationId: call.operationId,
    workspace: traces.changes.open,
    changes: traces.changes.finish,
    ask: (question) => askOrPark({ skill: subject.skill, ...question }, signal),
    authorize: (...permissions) => authorize(lease, call, subject, permissions, { ask: askOrPark, signal }),
    lapse(permission, reason) {
      const key = grantKey(permission, subject.skill);
      if (key !== undefined) rootOf(lease).writer.record({ type: 'grant.lapsed', key, reason });
    },
    async becomeExternal() {
      signal.throwIfAborted();
      checkStillOpen();
      if (call.effect !== 'external') writer.record({ type: 'tool.escalated', callId: call.id });
      await writer.commit();
    },
    activate: (skills) => void traces.activated.push(...skills),
    saveArtifact(file) {
      checkStillOpen();
      const artifact = writer.stageArtifact(checkArtifact(file, setup.limits.artifactBytes));
      traces.artifacts.push(artifact);
      return artifact;
    },
    async readArtifact(idOrName, range) {
      const id = run.attachments.findLast(({ name }) => name === idOrName)?.id ?? idOrName;
      const bytes = await setup.journal.readArtifact(run.id, id, range);
      const unlisted = { id, name: id, mimeType: 'application/octet-stream', size: bytes.length };
      return { ...(run.artifacts.find((artifact) => artifact.id === id) ?? unlisted), bytes };
    },
    progress: (text, stream = 'stdout') =>
      lease.emit({ type: 'tool.progress', runId: run.id, callId: call.id, text, stream }),
  };
}

function callEnded(): SkillhelmError {
  return new SkillhelmError('CALL_ENDED', 'The tool used its context after its call had ended.', {
    remedy: 'Await that work inside "execute".',
  });
}

/** Keeps the status: the tool did its work, so this must not look like a failure that invites another try. */
function withinDepth(result: ToolResult): ToolResult {
  if (!isTooDeep({ result }, deepestEvent)) return result;
  const rest = {
    artifacts: result.artifacts,
    media: result.media,
    output: `The result is over ${deepestJson} levels deep, and was left out.`,
  };
  if (result.status === 'ok') return { ...rest, status: 'ok' };
  return { ...rest, status: result.status, error: { ...result.error, details: undefined } };
}

/** The result as the journal will give it back, so that a resumed run sees the same. */
function toStoredResult(value: unknown): ToolResult {
  if (typeof value === 'string') return { status: 'ok', output: value };
  const result = isToolResult(value) ? value : { status: 'ok' as const, output: (value ?? null) as Json };
  try {
    return JSON.parse(JSON.stringify(result)) as ToolResult;
  } catch (error) {
    // The tool did its work, so this must not look like a failure that invites another try.
    return { ...result, blocks: undefined, output: `The result is not JSON: ${toErrorInfo(error).message}` };
  }
}

/** Runs a call whose intent is committed. It never throws: after a throw or a time-out, the effect decides the result. */
export async function executeCall(
  lease: Lease,
  call: PendingCall,
  { checked: { tool, parsed }, subject, plan }: { checked: CheckedCall; subject: Subject; plan: CallPlan },
  ask: Ask,
): Promise<Execution> {
  const seconds = tool.timeoutSeconds ?? lease.setup.limits.toolSeconds;
  const runMs = remainingMs(lease);
  const deadline = startDeadline(lease.signal, Math.min(seconds * 1000, runMs), () =>
    runMs < seconds * 1000 ? runTimeUp(lease) : limitExceeded('toolSeconds', seconds, `The time of ${tool.name}`),
  );
  const traces: Traces = { activated: [], artifacts: [], changes: watchChanges(lease, subject.tool.effect) };
  const work = (async () =>
    tool.execute(parsed, { ...toolContext(lease, call, subject, ask, deadline, traces), plan }))();
  const inReach = subject.skill ? [subject.skill] : skillsInForce(lease);
  // A store that is away for a moment is no reason to end a script.
  const stop = (error: SkillhelmError): unknown =>
    isSkillhelmError(error, 'JOURNAL_UNAVAILABLE') || deadline.abort(error);
  const guard = (): void => void guardSkills(lease, inReach).catch(stop);
  const poll = subject.tool.effect === 'workspace' ? setInterval(guard, guardPollMs) : undefined;

  let result: ToolResult;
  try {
    result = toStoredResult(await untilAborted(work, deadline.signal));
  } catch (thrown) {
    const error = toErrorInfo(thrown, 'TOOL_FAILED');
    const late = deadline.signal.aborted ? await withinGrace(work.then(toStoredResult)) : undefined;
    const hasHappened = late?.status === 'ok' && call.effect === 'external' && error.code !== 'RUN_PARKED';
    result = hasHappened
      ? late
      : { output: late?.output, status: call.effect === 'external' ? 'unknown' : 'failed', error };
  }
  clearInterval(poll);
  const durationMs = deadline.stop();
  // A question that the tool left behind must not be put to anyone.
  if (call.openQuestion && !deadline.signal.aborted) deadline.abort(callEnded());
  return { ...traces, result: withinDepth(result), durationMs };
}
