// One MCP request as a step on the call path: its question goes out as elicitation, and the retry brings the answer.
import {
  CLIENT_CAPABILITIES_META_KEY,
  createRequestStateCodec,
  inputRequired,
  inputResponse,
  type CallToolResult,
  type ClientCapabilities,
  type InputRequiredResult,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { canonicalJson, isSkillhelmError, sha256, SkillhelmError } from '@skillhelm/core';
import type { Json, JsonObject, ToolsetCallOptions } from '@skillhelm/core';
import { toRunResult, type OpenQuestion, type RunStart } from '@skillhelm/state-journal';
import type { CallOptions, CallOutcome, CallPath } from './call-path.ts';
import { toAnswer, toForm } from './elicitation.ts';
import { invalidParams } from './invalid-params.ts';
import { toOutcome } from './outcomes.ts';
import { isServable } from './servable.ts';
import type { Connection } from './toolsets.ts';

/** What a client carries from a question to its answer. It is signed, so it can answer only what was asked. */
interface Ticket {
  runId: string;
  questionId: string;
  /** The digest of the call. */
  call: string;
}

export type Tickets = ReturnType<typeof createRequestStateCodec<Ticket>>;

export function createTickets(): Tickets {
  return createRequestStateCodec<Ticket>({ key: crypto.getRandomValues(new Uint8Array(32)), ttlSeconds: 24 * 3600 });
}

export interface Caller {
  path: CallPath;
  connection: Connection;
  tickets: Tickets;
  /** What a client of 2025 declared when it connected. */
  capabilities(): ClientCapabilities | undefined;
}

export interface Call {
  name: string;
  input: JsonObject;
  /** A run that the client named, in place of the connection's own. */
  run?: { runId: string; owner?: string };
}

export type Reply = CallToolResult | InputRequiredResult;

function showsForms(caller: Caller, { mcpReq }: ServerContext): boolean {
  const declared = (mcpReq.envelope as Record<string, ClientCapabilities> | undefined)?.[CLIENT_CAPABILITIES_META_KEY];
  const { elicitation } = declared ?? caller.capabilities() ?? {};
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

function optionsFor({ mcpReq }: ServerContext): ToolsetCallOptions {
  const progressToken = mcpReq._meta?.progressToken;
  let progress = 0;
  return {
    signal: mcpReq.signal,
    onProgress(message) {
      if (progressToken === undefined) return;
      const params = { progressToken, progress: ++progress, message };
      // A client that has gone needs no progress.
      mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {});
    },
  };
}

/** It has no signal, which would cancel the run for good at a host's time-out. */
function inStateRun({ run }: Call, options: ToolsetCallOptions): CallOptions {
  return {
    prompter: null,
    owner: run?.owner,
    onEvent: (event) => event.type === 'tool.progress' && options.onProgress?.(event.text, event.stream),
  };
}

/** Throws for a run that is not for clients. */
async function isToolset({ journal }: CallPath, runId: string): Promise<boolean> {
  const [start] = (await journal.events(runId, { limit: 1 })) as unknown as [RunStart];
  if (isServable({ start })) return start.toolset === true;
  throw new SkillhelmError('RUN_NOT_OPEN', `Run ${runId} is neither a state run nor one that this server began.`, {
    remedy: 'Leave runId out.',
  });
}

async function begin({ path, connection }: Caller, call: Call, options: ToolsetCallOptions): Promise<CallOutcome> {
  const { name, input, run } = call;
  if (!run) return connection.use(async (toolset) => toOutcome(toolset, await toolset.call(name, input, options)));
  if (!(await isToolset(path, run.runId)))
    return path.callTool(name, input, { ...inStateRun(call, options), within: run.runId });
  const toolset = await connection.named(run.runId, run.owner);
  return toOutcome(toolset, await toolset.call(name, input, options));
}

/** The question that a ticket was given for, and the way to answer it. */
async function reopen(
  { path, connection }: Caller,
  call: Call,
  { runId, questionId }: Ticket,
  options: ToolsetCallOptions,
): Promise<{ question: OpenQuestion; resume(this: void, answer: Json): Promise<CallOutcome> }> {
  if (await isToolset(path, runId)) {
    const toolset = await connection.named(runId, call.run?.owner);
    const waiting = (await toolset.waiting()).find(({ question }) => question.id === questionId);
    if (waiting?.name === call.name && canonicalJson(waiting.input) === canonicalJson(call.input)) {
      const resume = async (answer: Json): Promise<CallOutcome> =>
        toOutcome(toolset, await toolset.answer(questionId, answer, options));
      return { question: waiting.question, resume };
    }
  } else {
    const { question } = toRunResult(await path.journal.read(runId));
    if (question?.id === questionId)
      return { question, resume: (answer) => path.resume(runId, { ...inStateRun(call, options), answer, questionId }) };
  }
  throw new SkillhelmError('QUESTION_NOT_OPEN', `Run ${runId} no longer waits for that answer.`, {
    remedy: `See what became of it: skillhelm trace ${runId}`,
  });
}

/** Runs a call until it has a result or a question. `finish` formats the outcome, unless the client must be asked first. */
export async function advance(
  caller: Caller,
  call: Call,
  context: ServerContext,
  finish: (outcome: CallOutcome) => Promise<CallToolResult>,
): Promise<Reply> {
  const { tickets } = caller;
  const options = optionsFor(context);
  const digest = await sha256(canonicalJson(call));

  async function ask(runId: string, question: OpenQuestion, problem?: string): Promise<Reply> {
    return inputRequired({
      inputRequests: { answer: inputRequired.elicit(toForm(question, problem)) },
      requestState: await tickets.mint({ runId, questionId: question.id, call: digest }),
    });
  }

  function reply(outcome: CallOutcome): Promise<Reply> {
    const { runId, question } = outcome;
    return question && showsForms(caller, context) ? ask(runId, question) : finish(outcome);
  }

  const ticket = context.mcpReq.requestState<Ticket>();
  if (!ticket) return reply(await begin(caller, call, options));
  if (ticket.call !== digest) throw invalidParams('The requestState belongs to another call.');

  const { runId } = ticket;
  const { question, resume } = await reopen(caller, call, ticket, options);
  const response = inputResponse(context.mcpReq.inputResponses, 'answer');
  if (response.kind !== 'elicit') return ask(runId, question);
  const answer: Json = response.action === 'accept' ? toAnswer(question, response.content) : null;
  try {
    return await reply(await resume(answer));
  } catch (error) {
    if (!isSkillhelmError(error, 'INVALID_ANSWER')) throw error;
    return ask(runId, question, error.message);
  }
}
