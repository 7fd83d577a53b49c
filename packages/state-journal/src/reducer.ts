import {
  canonicalJson,
  escapeMarkup,
  grantKey,
  identityOf,
  SkillhelmError,
  type Artifact,
  type GrantScope,
  type Json,
  type Permission,
  type SkillIdentity,
  type ToolCall,
  type ToolResult,
  type Usage,
} from '@skillhelm/core';
import type { RunEvent } from './events.ts';
import { hasEnded, type PendingCall, type Run, type RunStatus, type Turn } from './run.ts';
import { applyPatch } from './state/patch.ts';
import {
  addReply,
  addResult,
  addUserMessage,
  compact,
  releaseHeldMessages,
  requestText,
  resultText,
} from './transcript.ts';
import { addUsage, totalTokens } from './usage.ts';

/** How long an answer grants a permission, if it does. A plain yes covers a command, a host or a file for the one call. */
function grantedScope({ kind }: Permission, answer: Json): GrantScope | undefined {
  if (answer === 'once' || answer === 'run' || answer === 'always') return answer;
  if (answer !== true) return undefined;
  return kind === 'script' || kind === 'network' || kind === 'protected-file' ? 'once' : 'run';
}

type EventOf<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;

const journalFormat = 1;
const titleLength = 120;
const mostCatalogNews = 5;
const freshCounts = { steps: 0, descendants: 0, tokens: 0, workMs: 0, repeats: 0, lastReply: undefined };

function tooNew(what: string): SkillhelmError {
  return new SkillhelmError('JOURNAL_TOO_NEW', `This run has ${what}, which a newer Skillhelm wrote.`, {
    remedy: 'Upgrade Skillhelm. The run was left untouched.',
  });
}

function corrupt(runId: string, problem: string): SkillhelmError {
  return new SkillhelmError('JOURNAL_CORRUPT', `The journal of run ${runId} ${problem}.`, {
    remedy: 'Restore the journal from a backup, or delete this run.',
  });
}

/** The run's state after its first event. */
export function startRun(event: RunEvent): Run {
  if (event.type !== 'run.started') throw corrupt(event.runId, 'has no start');
  const { type: _type, format, runId, revision, at, ...start } = event;
  if (format > journalFormat) throw tooNew(`format ${format}`);
  return {
    id: runId,
    revision,
    status: 'running',
    start,
    owner: start.owner,
    budget: start.budget,
    title: start.state?.name ?? '',
    startedAt: at,
    updatedAt: at,
    turn: { kind: 'call', request: '', ...freshCounts },
    transcript: [],
    transcriptLength: 0,
    heldMessages: [],
    summary: '',
    activeSkills: [],
    drift: [],
    approvals: new Set(),
    remembered: new Set(),
    lapsed: new Map(),
    inheritedAnswers: [],
    foreignSkills: new Map(),
    hasBackground: false,
    state: start.state?.initial,
    pending: [],
    callNumbers: new Map(),
    artifacts: [],
    attachments: [],
    referencesArtifacts: false,
    catalogNews: [],
    untoldNotices: [],
    usage: { inputTokens: 0, outputTokens: 0 },
    settledUsage: { inputTokens: 0, outputTokens: 0 },
  };
}

function pendingCall(run: Run, callId: string): PendingCall {
  const call = run.pending.find(({ id }) => id === callId);
  if (!call) throw corrupt(run.id, `speaks of a call ${callId} that is not open`);
  return call;
}

function addCalls(run: Run, calls: readonly ToolCall[]): void {
  for (const { id, name, input } of calls) {
    run.callNumbers.set(id, run.callNumbers.size + 1);
    const operationId = `${run.id}:${run.callNumbers.size}`;
    run.pending.push({ id, name, input, operationId, phase: 'requested', answers: [] });
  }
}

function openTurn(run: Run, turn: Omit<Turn, keyof typeof freshCounts>): void {
  run.turn = { ...turn, ...freshCounts };
  run.status = 'running';
  run.output = undefined;
  run.error = undefined;
}

function attach(run: Run, artifacts: Run['artifacts']): void {
  run.artifacts.push(...artifacts);
  run.attachments.push(...artifacts);
}

/** Adds to what is settled, and counts the open children afresh. */
function settleUsage(run: Run, usage?: Usage): void {
  run.settledUsage = addUsage(run.settledUsage, usage);
  run.usage = run.pending.reduce((sum, { child }) => (child ? addUsage(sum, child.usage) : sum), run.settledUsage);
}

function spend(run: Run, usage: Usage | undefined, durationMs = 0): void {
  run.turn.tokens += totalTokens(usage);
  run.turn.workMs += durationMs;
  settleUsage(run, usage);
}

/** A tool that is recorded again keeps its place. */
function promptRecorded(
  run: Run,
  { instructions = run.prompt?.instructions ?? '', tools }: EventOf<'prompt.recorded'>,
): void {
  const byName = new Map([...(run.prompt?.tools ?? []), ...tools].map((tool) => [tool.name, tool]));
  run.prompt = { instructions, tools: [...byName.values()] };
}

function childStarted(run: Run, { callId, childId: runId, task, skills }: EventOf<'child.started'>): void {
  const usage = { inputTokens: 0, outputTokens: 0 };
  pendingCall(run, callId).child = { runId, task, skills, childRevision: 0, usage, workMs: 0, descendants: 0 };
  run.turn.descendants += 1;
}

function childProgressed(run: Run, event: EventOf<'child.progressed'>): void {
  const { childRevision, usage, workMs, descendants, foreignSkills = [] } = event;
  const { child } = pendingCall(run, event.callId);
  if (!child) throw corrupt(run.id, `speaks of a child that call ${event.callId} does not have`);
  run.turn.tokens += totalTokens(usage) - totalTokens(child.usage);
  run.turn.workMs += workMs - child.workMs;
  run.turn.descendants += descendants - child.descendants;
  Object.assign(child, { childRevision, usage, workMs, descendants });
  settleUsage(run);
  for (const skill of foreignSkills) noteForeignSkill(run, skill);
}

function toolReconciled(run: Run, { callId, outcome, operationId, result }: EventOf<'tool.reconciled'>): void {
  const call = Object.assign(pendingCall(run, callId), { phase: 'requested', error: undefined });
  if (call.child && operationId)
    Object.assign(call.child, { operation: undefined, reconciliation: { outcome, operationId, result } });
}

function modelReplied(run: Run, { text, toolCalls, providerData, usage, durationMs }: EventOf<'model.replied'>): void {
  const reply = toolCalls.length > 0 ? canonicalJson(toolCalls.map(({ name, input }) => [name, input])) : text;
  const { turn } = run;
  turn.steps += 1;
  turn.repeats = reply === turn.lastReply ? turn.repeats + 1 : 1;
  turn.lastReply = reply;
  spend(run, usage, durationMs);
  if (usage?.inputTokens) run.measured = { tokens: usage.inputTokens, length: run.transcriptLength };
  addReply(run, { role: 'assistant', text, toolCalls, ...(providerData !== undefined && { providerData }) });
  addCalls(run, toolCalls);
}

/** Only what the journal holds, since a reference that cannot be read would fail every later request. */
function storedMedia({ artifacts }: Run, { media }: ToolResult): { media: Artifact[] } | undefined {
  if (!Array.isArray(media)) return undefined;
  const stored = media.flatMap((named) => artifacts.findLast(({ id }) => id === named?.id) ?? []);
  return stored.length > 0 ? { media: stored } : undefined;
}

function toolFinished(run: Run, { callId, result, durationMs = 0 }: EventOf<'tool.finished'>): void {
  const call = pendingCall(run, callId);
  run.pending = run.pending.filter((other) => other !== call);
  if (call.changed) run.inheritedAnswers = [...run.inheritedAnswers, ...call.answers];
  else if (call.restartable === false) run.inheritedAnswers = [];
  if (result.status === 'ok' && call.patch) run.state = applyPatch(run.state ?? null, call.patch);
  run.artifacts.push(...(result.artifacts ?? []));
  if (call.child) settleUsage(run, call.child.usage);
  else run.turn.workMs += durationMs;
  run.turn.lastResult = result;
  if (run.untoldNotices.length > 0) run.untoldNotices = [];
  const [text, failed] = [resultText(result), result.status !== 'ok'];
  if (call.inTurn) addUserMessage(run, `<subagent_result>\n${escapeMarkup(text)}\n</subagent_result>`);
  else addResult(run, { role: 'tool', callId, name: call.name, text, failed, ...storedMedia(run, result) });
  releaseHeldMessages(run);
}

function questionAnswered(run: Run, { questionId, answer, attachment }: EventOf<'question.answered'>): void {
  const call = run.pending.find(({ openQuestion }) => openQuestion?.id === questionId);
  if (!call?.openQuestion) throw corrupt(run.id, `answers a question ${questionId} that is not open`);
  const { question } = call.openQuestion;
  call.answers.push({ id: questionId, question, answer, ...(attachment && { attachment }) });
  call.openQuestion = undefined;
  if (attachment) attach(run, [attachment]);
  if (question.kind !== 'authorize') return;
  for (const permission of question.permissions) {
    const [key, scope] = [grantKey(permission, question.skill), grantedScope(permission, answer)];
    if (key === undefined || scope === undefined) continue;
    if (answer !== 'once') run.lapsed.delete(key);
    if (scope !== 'once') run.approvals.add(key);
    // No policy stores these two kinds, whatever the answer.
    if (scope === 'always' && permission.kind !== 'changed-skill' && permission.kind !== 'skill')
      run.remembered.add(key);
    else if (scope === 'run') run.remembered.delete(key);
  }
}

function noteForeignSkill(run: Run, skill: SkillIdentity | undefined): void {
  if (skill && skill.origin.kind !== 'local') run.foreignSkills.set(skill.digest, identityOf(skill));
}

function reduce(run: Run, event: RunEvent): void {
  switch (event.type) {
    case 'user.message':
      run.inheritedAnswers = [];
      openTurn(run, {
        kind: 'message',
        request: requestText(event),
        media: event.media,
        outputSchema: event.outputSchema,
      });
      run.title ||= event.text.slice(0, titleLength).toWellFormed();
      attach(run, event.attachments ?? []);
      return addUserMessage(run, run.turn.request, event.media);
    case 'notice':
      if (event.code === 'CATALOG_CHANGED' && run.prompt)
        run.catalogNews = [...run.catalogNews, event.text].slice(-mostCatalogNews);
      if (run.start.toolset) run.untoldNotices = [...run.untoldNotices, event.text];
      return addUserMessage(run, event.text);
    case 'prompt.recorded':
      return promptRecorded(run, event);
    case 'catalog.shown':
      run.shownSkills = event.skills;
      return;
    case 'skill.activated':
      noteForeignSkill(run, event.skill);
      run.activeSkills = [...run.activeSkills.filter(({ name }) => name !== event.skill.name), event.skill];
      run.drift = run.drift.filter(({ name }) => name !== event.skill.name);
      if (event.by !== 'model' && run.start.strategy === 'history') addUserMessage(run, event.skill.instructions);
      return;
    case 'skill.drifted':
      run.drift = run.drift.filter(({ name }) => name !== event.name);
      if (event.digest !== event.recordedDigest) run.drift.push({ name: event.name, digest: event.digest });
      return;
    case 'model.replied':
      return modelReplied(run, event);
    case 'tool.requested':
      if (event.inTurn) {
        addCalls(run, [event.call]);
        pendingCall(run, event.call.id).inTurn = true;
        return;
      }
      openTurn(run, { kind: 'call', request: run.turn.request });
      run.title ||= event.call.name;
      addReply(run, { role: 'assistant', text: '', toolCalls: [event.call] });
      return addCalls(run, [event.call]);
    case 'tool.started': {
      const { effect, input: amendedInput, patch, restartable } = event;
      if (effect === 'workspace') noteForeignSkill(run, event.skill);
      const call = pendingCall(run, event.callId);
      Object.assign(call, { phase: 'started', effect, amendedInput, patch, restartable, startedAt: event.at });
      // A word that may have been passed on must not be passed on again: "retry" would then repeat an effect.
      if (call.child) call.child.reconciliation = undefined;
      return;
    }
    case 'tool.escalated':
      pendingCall(run, event.callId).effect = 'external';
      return;
    case 'tool.parked':
      Object.assign(pendingCall(run, event.callId), { phase: 'requested', changed: event.changed });
      return;
    case 'tool.unknown': {
      const { child } = Object.assign(pendingCall(run, event.callId), { phase: 'unknown', error: event.error });
      if (child) child.operation = event.operation;
      return;
    }
    case 'tool.reconciled':
      return toolReconciled(run, event);
    case 'child.started':
      return childStarted(run, event);
    case 'child.progressed':
      return childProgressed(run, event);
    case 'tool.finished':
      return toolFinished(run, event);
    case 'background.changed':
      run.hasBackground = event.running;
      return;
    case 'background.connected':
      return;
    case 'grant.lapsed':
      run.approvals.delete(event.key);
      run.remembered.delete(event.key);
      run.lapsed.set(event.key, event.reason);
      return;
    case 'question.asked':
      pendingCall(run, event.callId).openQuestion = { id: event.questionId, question: event.question };
      return;
    case 'question.answered':
      return questionAnswered(run, event);
    case 'state.patched':
      run.state = applyPatch(run.state ?? null, event.patch);
      return;
    case 'artifact.saved':
      run.artifacts.push(event.artifact);
      run.referencesArtifacts = true;
      return;
    case 'context.compacted':
      spend(run, event.usage, event.durationMs);
      return compact(run, event);
    case 'budget.changed':
      run.budget = event.budget;
      return;
    case 'run.handed-over':
      run.owner = event.owner;
      return;
    case 'run.completed':
      Object.assign(run, { status: 'completed', output: event.output });
      return;
    case 'run.failed':
      Object.assign(run, { status: 'failed', error: event.error });
      return;
    case 'run.retried':
      return openTurn(run, run.turn);
    case 'run.cancelled':
      run.status = 'cancelled';
      return;
    case 'run.started':
      throw corrupt(run.id, 'starts twice');
    default:
      throw tooNew(`an event of type ${(event satisfies never as RunEvent).type}`);
  }
}

function openStatus({ pending }: Run): RunStatus {
  if (pending.some((call) => call.openQuestion)) return 'waiting';
  return pending.some((call) => call.phase === 'unknown') ? 'blocked' : 'running';
}

/** The reducer: applies the next event to the run's state, at a cost that does not grow with the run. */
export function applyEvent(run: Run, event: RunEvent): void {
  reduce(run, event);
  run.revision = event.revision;
  run.updatedAt = event.at;
  if (!hasEnded(run)) run.status = openStatus(run);
}
