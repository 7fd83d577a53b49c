import {
  resolveLimits,
  SkillhelmError,
  type ActiveSkill,
  type Effect,
  type FileContent,
  type Json,
  type Limits,
  type Reconciliation,
  type ToolResult,
} from '@skillhelm/core';
import type { RunStart } from './events.ts';
import { newRunId, type Journal } from './journal.ts';
import { checkRepeatedResult, reconcile } from './outcomes.ts';
import { toRunResult, type Run, type RunResult } from './run.ts';
import { checkPatch, parseStateDefinition, unmetCompletion } from './state/definition.ts';
import type { PatchOperation, StateDefinition } from './state/types.ts';
import { checkArtifact, type RunWriter } from './writer.ts';

/** Which run, who is acting, and the revision that they last saw. */
export interface RunTicket {
  runId: string;
  owner?: string;
  revision: number;
}

/** All that a host's model needs for its next step. */
export interface HostedContext extends RunResult {
  owner?: string;
  request: string;
  instructions: string;
  schema?: StateDefinition['schema'];
  completion?: StateDefinition['completion'];
  /** The last result. */
  observation?: ToolResult;
  /** The operation that was begun and has no result yet. */
  openOperation?: { operationId: string; tool: string; input: Json };
}

export interface HostedStart extends Pick<RunStart, 'owner' | 'context' | 'settings'> {
  runId?: string;
  definition: StateDefinition;
  request?: string;
  skills?: readonly ActiveSkill[];
}

/** State runs whose model and tools belong to another host. We check and record; the results are marked `reported`. */
export interface HostedRuns {
  start(options: HostedStart): Promise<HostedContext>;
  context(runId: string): Promise<HostedContext>;
  patch(ticket: RunTicket, patch: PatchOperation[]): Promise<HostedContext>;
  /** Records the intent. `patch` is checked now, and adopted if the operation succeeds. */
  begin(
    ticket: RunTicket,
    intent: { tool: string; input?: Json; effect?: Effect; patch?: PatchOperation[] },
  ): Promise<HostedContext>;
  /** Repeating a result is harmless; a different one conflicts. */
  finish(ticket: Omit<RunTicket, 'revision'>, operationId: string, result: ToolResult): Promise<HostedContext>;
  reconcile(
    ticket: Omit<RunTicket, 'revision'>,
    outcome: Reconciliation & { operationId?: string },
  ): Promise<HostedContext>;
  saveArtifact(ticket: RunTicket, file: FileContent): Promise<HostedContext>;
  /** Works on any run. An operation without a result becomes unknown, since the new owner cannot know its outcome. */
  handOver(
    ticket: Omit<RunTicket, 'revision'> & { revision?: number },
    to: { owner: string; note?: string },
  ): Promise<HostedContext>;
  /** Counts only if the completion check agrees. */
  complete(ticket: RunTicket, output?: Json): Promise<HostedContext>;
}

function contextOf(run: Run): HostedContext {
  const definition = run.start.state;
  const open = run.pending.find(({ phase }) => phase === 'started');
  const instructions = [...run.activeSkills.map((skill) => skill.instructions), definition?.instructions];
  return {
    ...toRunResult(run),
    owner: run.owner,
    request: run.turn.request,
    instructions: instructions.filter(Boolean).join('\n\n'),
    schema: definition?.schema,
    completion: definition?.completion,
    observation: run.turn.lastResult,
    openOperation: open && { operationId: open.operationId, tool: open.name, input: open.input },
  };
}

/** State runs for a host that has its own model: it keeps the state and the intents, and the host does the steps. */
export function createHostedRuns(journal: Journal, options: { limits?: Partial<Limits> } = {}): HostedRuns {
  const { stateBytes, artifactBytes } = resolveLimits(options.limits);

  async function commitChange(writer: RunWriter, change: (writer: RunWriter) => unknown): Promise<HostedContext> {
    try {
      await change(writer);
      await writer.pause();
      return contextOf(writer.run);
    } finally {
      await writer.release();
    }
  }

  async function update(
    { runId, ...claimant }: { runId: string } & Partial<RunTicket>,
    change: (writer: RunWriter) => unknown,
  ): Promise<HostedContext> {
    return commitChange(await journal.claim(runId, claimant), change);
  }

  /** No run is at revision 0, so the claim also refuses a ticket that lacks its revision. */
  function updateIfCurrent(ticket: RunTicket, change: (writer: RunWriter) => unknown): Promise<HostedContext> {
    return update({ ...ticket, revision: ticket.revision ?? 0 }, change);
  }

  /** For a change that needs a state run which is open and between operations. */
  function step(
    ticket: RunTicket,
    change: (writer: RunWriter, definition: StateDefinition) => void,
  ): Promise<HostedContext> {
    return updateIfCurrent(ticket, (writer) => {
      const { run } = writer;
      if (run.pending[0]) {
        throw new SkillhelmError('OPERATION_OPEN', `Operation ${run.pending[0].operationId} has no outcome yet.`, {
          remedy: 'Record its result, or reconcile it, first.',
        });
      }
      if (!run.start.state || run.status !== 'running') {
        const problem = run.start.state ? `is ${run.status}` : 'has no state';
        throw new SkillhelmError('RUN_NOT_OPEN', `Run ${run.id} ${problem}.`, { remedy: 'Start a new state run.' });
      }
      change(writer, run.start.state);
    });
  }

  const checked = ({ run }: RunWriter, definition: StateDefinition, patch: unknown): PatchOperation[] =>
    checkPatch({ definition, state: run.state ?? null, stateBytes }, patch);

  return {
    async start({ runId = newRunId(), definition, request, skills = [], ...start }) {
      const state = parseStateDefinition(definition, stateBytes);
      return commitChange(await journal.create(runId, { ...start, strategy: 'state', state }), ({ record }) => {
        for (const skill of skills) record({ type: 'skill.activated', skill, by: 'user' });
        if (request) record({ type: 'user.message', text: request });
      });
    },
    context: async (runId) => contextOf(await journal.read(runId)),
    patch: (ticket, patch) =>
      step(ticket, (writer, definition) =>
        writer.record({ type: 'state.patched', patch: checked(writer, definition, patch) }),
      ),
    begin: (ticket, { tool, input = {}, effect = 'external', patch }) =>
      step(ticket, (writer, definition) => {
        const callId = `host_${writer.run.revision}`;
        const checkedPatch = patch && checked(writer, definition, patch);
        writer.record({ type: 'tool.requested', call: { id: callId, name: tool, input } });
        writer.record({ type: 'tool.started', callId, effect, patch: checkedPatch });
      }),
    finish: ({ runId, owner }, operationId, result) =>
      update({ runId, owner }, (writer) => {
        const call = writer.run.pending.find((pending) => pending.operationId === operationId);
        if (!call) return checkRepeatedResult(journal, writer, operationId, result);
        if (result.status === 'unknown')
          return writer.record({ type: 'tool.unknown', callId: call.id, error: result.error });
        return writer.record({ type: 'tool.finished', callId: call.id, result, reported: true });
      }),
    reconcile: ({ runId, owner }, outcome) =>
      update({ runId, owner }, async (writer) => {
        await reconcile(journal, writer, outcome);
        // The host runs the retry itself, so its intent is on record again at once.
        const retried = writer.run.pending.find(({ id, phase }) => phase === 'requested' && id.startsWith('host_'));
        if (retried?.effect)
          writer.record({ type: 'tool.started', callId: retried.id, effect: retried.effect, patch: retried.patch });
      }),
    saveArtifact: (ticket, file) =>
      updateIfCurrent(ticket, ({ record, stageArtifact }) =>
        record({ type: 'artifact.saved', artifact: stageArtifact(checkArtifact(file, artifactBytes)) }),
      ),
    handOver: (ticket, to) =>
      update(ticket, ({ run, record }) => {
        const error = { code: 'TOOL_INTERRUPTED', message: 'The run changed hands before this result was recorded.' };
        for (const { id: callId, phase } of run.pending)
          if (phase === 'started') record({ type: 'tool.unknown', callId, error });
        record({ type: 'run.handed-over', ...to });
      }),
    complete: (ticket, output) =>
      step(ticket, ({ run, record }, definition) => {
        const unmet = unmetCompletion(definition, run.state ?? null);
        if (unmet) throw unmet;
        record({ type: 'run.completed', output: output ?? run.state ?? null });
      }),
  };
}
