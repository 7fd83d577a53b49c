// State runs for a host's own model. We check and record; it does the work. Every word here is in each of its prompts.
import {
  fromBase64,
  joinPath,
  resolveLimits,
  SkillhelmError,
  type Json,
  type JsonObject,
  type JsonSchema,
  type Limits,
  type Reconciliation,
  type ToolResult,
} from '@skillhelm/core';
import {
  createHostedRuns,
  parseStateDefinition,
  stateFileName,
  type HostedContext,
  type PatchOperation,
  type RunTicket,
  type StateDefinition,
} from '@skillhelm/state-journal';
import type { CallOptions, CallPath } from './call-path.ts';
import { createStateReader } from './state-reader.ts';
import type { Description } from './tool-format.ts';

export interface StateTool extends Description {
  /** The input has been checked against the schema. */
  run(input: never): Promise<unknown>;
  /** The skill that the call activates, for which the policy is asked first. */
  activates?(input: JsonObject): string | undefined;
}

type Holder = Omit<RunTicket, 'revision'>;

const text = { type: 'string' };
const holder = { runId: text, owner: text };
const ticket = { ...holder, revision: { type: 'integer' } };
const patch = {
  type: 'array',
  items: {
    type: 'object',
    properties: { op: { type: 'string', enum: ['set', 'delete'] }, path: text, value: {} },
    required: ['op', 'path'],
  },
};

function stateTool<Input>(
  name: string,
  description: string,
  [required, optional = {}]: [JsonSchema, JsonSchema?],
  run: (input: Input) => Promise<unknown>,
): StateTool {
  const inputSchema = { type: 'object', properties: { ...required, ...optional }, required: Object.keys(required) };
  return { name: `state_${name}`, description, inputSchema, effect: 'workspace', run };
}

/** After a step the model has the instructions and the schema already. */
function brief(context: HostedContext): object {
  const { runId, revision, status, owner, state, openOperation, operation, artifacts, output } = context;
  return { runId, revision, status, owner, state, openOperation, operation, artifacts, output: output ?? undefined };
}

function invalid(message: string, remedy: string): SkillhelmError {
  return new SkillhelmError('INVALID_ARGUMENTS', message, { remedy });
}

function decodeBase64(content: string): Uint8Array {
  try {
    return fromBase64(content);
  } catch {
    throw invalid('The content is not base64.', 'Leave base64 out to store text.');
  }
}

function reportedResult(status: ToolResult['status'], output?: Json): ToolResult {
  if (status === 'ok') return { status, output };
  const message = typeof output === 'string' ? output : `The host reported the outcome "${status}".`;
  return { status, output, error: { code: 'TOOL_FAILED', message } };
}

export function stateTools(
  path: CallPath,
  { limits: given, ...start }: Pick<CallOptions, 'context' | 'settings'> & { limits?: Partial<Limits> },
): StateTool[] {
  const { catalog, journal } = path;
  const limits = resolveLimits(given);
  const runs = createHostedRuns(journal, { limits });
  const { contextOf, read } = createStateReader(journal, runs, limits);

  async function definitionOf(name: string): Promise<StateDefinition> {
    const { files, folder } = await catalog.open(name);
    if (!files.includes(stateFileName)) {
      throw new SkillhelmError('INVALID_STATE_DEFINITION', `${name} is not a state skill.`, {
        remedy: `Pass a definition, or give it a ${stateFileName} with "skillhelm state generate".`,
      });
    }
    const bytes = await folder.files.read(joinPath(folder.path, stateFileName));
    return parseStateDefinition(new TextDecoder().decode(bytes), limits.stateBytes);
  }

  async function startRun(input: {
    owner: string;
    skill?: string;
    definition?: StateDefinition;
    request?: string;
  }): Promise<HostedContext> {
    const { owner, skill, request } = input;
    const definition = input.definition ?? (skill === undefined ? undefined : await definitionOf(skill));
    if (!definition) throw invalid('A run needs a skill or a definition.', "Pass a state skill's name as skill.");
    const skills = skill === undefined ? [] : await catalog.activate(skill, { by: 'model' });
    return runs.start({ ...start, owner, request, definition, skills });
  }

  /** A retry reuses the answers on record, and the user gave those for one attempt. */
  async function checkRetry(runId: string): Promise<void> {
    const { pending } = await journal.read(runId);
    if (pending.every(({ answers }) => answers.length === 0)) return;
    throw new SkillhelmError('PERMISSION_DENIED', "A retry would use the user's answers to that call a second time.", {
      remedy: `Settle it as done or not-done, and make a new call if one is needed. The user can retry it with "skillhelm reconcile ${runId}".`,
    });
  }

  async function reconcile({ runId, owner, ...outcome }: Holder & Reconciliation): Promise<HostedContext> {
    if (outcome.outcome === 'retry') await checkRetry(runId);
    const context = await runs.reconcile({ runId, owner }, outcome);
    const { pending, turn } = await journal.read(runId);
    // A call that we made ourselves is ours to make again.
    if (turn.kind !== 'call' || pending[0]?.phase !== 'requested') return context;
    await path.resume(runId, { prompter: null, owner });
    return runs.context(runId);
  }

  const step = <Input extends Holder>(
    name: string,
    description: string,
    fields: [JsonSchema, JsonSchema?],
    change: (input: Input, ticket: RunTicket) => Promise<HostedContext>,
  ): StateTool =>
    stateTool(name, description, fields, async (input: Input & RunTicket) => {
      const { runId, owner, revision } = input;
      await contextOf(runId);
      return brief(await change(input, { runId, owner, revision }));
    });

  return [
    {
      ...stateTool(
        'start',
        'Starts a durable run of a state skill, or of a definition. owner is your name: pass it, and the latest revision, to the other state tools.',
        [{ owner: text }, { skill: text, request: text, definition: { type: 'object' } }],
        startRun,
      ),
      activates: ({ skill }) => skill as string | undefined,
    },
    {
      ...stateTool(
        'context',
        "Reads a run's instructions, state and last result, or one of its artifacts by id. Without runId, lists the open runs.",
        [{}, { runId: text, artifact: text, offset: { type: 'integer', minimum: 0 } }],
        read,
      ),
      effect: 'read',
    },
    step(
      'patch',
      'Changes the state. A path is a JSON Pointer; /list/- appends.',
      [{ ...ticket, patch }],
      (input: Holder & { patch: PatchOperation[] }, at) => runs.patch(at, input.patch),
    ),
    step(
      'begin',
      'Records an action before you take it with your own tools. patch applies if it succeeds.',
      [
        { ...ticket, tool: text },
        { input: { type: 'object' }, patch },
      ],
      ({ tool, input, patch: changes }: Holder & { tool: string; input?: Json; patch?: PatchOperation[] }, at) =>
        runs.begin(at, { tool, input, patch: changes }),
    ),
    step(
      'finish',
      "Records a begun action's result.",
      [{ ...holder, operationId: text, status: { type: 'string', enum: ['ok', 'failed', 'unknown'] } }, { output: {} }],
      (input: Holder & { operationId: string; status: ToolResult['status']; output?: Json }, at) =>
        runs.finish(at, input.operationId, reportedResult(input.status, input.output)),
    ),
    step(
      'reconcile',
      'Settles an action whose outcome is unknown. Check what happened, or ask the user, first.',
      [{ ...holder, outcome: { type: 'string', enum: ['done', 'not-done', 'retry'] } }, { result: {} }],
      reconcile,
    ),
    step(
      'artifact',
      'Stores a file with the run.',
      [{ ...ticket, name: text, content: text }, { base64: { type: 'boolean' } }],
      ({ name, content, base64 }: Holder & { name: string; content: string; base64?: boolean }, at) =>
        runs.saveArtifact(at, { name, content: base64 ? decodeBase64(content) : content }),
    ),
    step(
      'hand_over',
      'Gives the run to another owner.',
      [{ ...holder, to: text }, { note: text }],
      ({ to, note }: Holder & { to: string; note?: string }, at) => runs.handOver(at, { owner: to, note }),
    ),
    step(
      'complete',
      'Ends the run, if its completion check agrees.',
      [ticket, { output: {} }],
      (input: Holder & { output?: Json }, at) => runs.complete(at, input.output),
    ),
  ];
}
