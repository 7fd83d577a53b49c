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
import { isSkillhelmError, SkillhelmError, type Json, type JsonObject } from '@skillhelm/core';
import { canonicalJson, sha256 } from '@skillhelm/core/internal';
import type { OpenQuestion, Run } from '@skillhelm/state-journal';
import { toRunResult } from '@skillhelm/state-journal/internal';
import type { CallOptions, CallOutcome, CallPath } from './call-path.ts';
import { toAnswer, toForm } from './elicitation.ts';
import { invalidParams } from './invalid-params.ts';
import type { Session } from './session.ts';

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
  session: Session;
  tickets: Tickets;
  /** For every new run. */
  start: Pick<CallOptions, 'context' | 'settings'>;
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

export const servedRun = { servedOver: 'mcp' };

function showsForms(caller: Caller, { mcpReq }: ServerContext): boolean {
  const declared = (mcpReq.envelope as Record<string, ClientCapabilities> | undefined)?.[CLIENT_CAPABILITIES_META_KEY];
  const { elicitation } = declared ?? caller.capabilities() ?? {};
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

function optionsFor({ run }: Call, { mcpReq }: ServerContext): CallOptions {
  const progressToken = mcpReq._meta?.progressToken;
  let progress = 0;
  return {
    prompter: null,
    owner: run?.owner,
    // Cancelling ends a run for good, which a host's time-out must not do to a run that outlives the connection.
    signal: run ? undefined : mcpReq.signal,
    onEvent(event) {
      if (event.type !== 'tool.progress' || progressToken === undefined) return;
      const params = { progressToken, progress: ++progress, message: event.text };
      // A client that has gone needs no progress.
      mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {});
    },
  };
}

/** A conversation with a model of ours is not for a client to read or to add calls to. */
export function isServable({ start }: Run): boolean {
  return start.state !== undefined || start.settings?.servedOver === servedRun.servedOver;
}

async function checkServable({ journal }: CallPath, runId: string): Promise<void> {
  if (isServable(await journal.read(runId))) return;
  throw new SkillhelmError('RUN_NOT_OPEN', `Run ${runId} is neither a state run nor one that this server began.`, {
    remedy: 'Leave runId out.',
  });
}

async function begin({ path, session, start }: Caller, call: Call, options: CallOptions): Promise<CallOutcome> {
  const { name, input, run } = call;
  if (run) {
    await checkServable(path, run.runId);
    return path.callTool(name, input, { ...options, within: run.runId });
  }
  // A search depends on no other call, so it does not wait behind a script.
  if (name === path.toolNames.search && session.isBusy) return path.callTool(name, input, { ...options, ...start });
  return session.call((place) => path.callTool(name, input, { ...options, ...start, ...place }));
}

async function openQuestion({ journal }: CallPath, { runId, questionId }: Ticket): Promise<OpenQuestion> {
  const { question } = toRunResult(await journal.read(runId));
  if (question?.id === questionId) return question;
  throw new SkillhelmError('QUESTION_NOT_OPEN', `Run ${runId} no longer waits for that answer.`, {
    remedy: `See what became of it: skillhelm trace ${runId}`,
  });
}

/** Takes a call as far as it goes. `finish` words its outcome, unless the client is to be asked something first. */
export async function advance(
  caller: Caller,
  call: Call,
  context: ServerContext,
  finish: (outcome: CallOutcome) => Promise<CallToolResult>,
): Promise<Reply> {
  const { path, session, tickets } = caller;
  const options = optionsFor(call, context);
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

  const { runId, questionId } = ticket;
  const question = await openQuestion(path, ticket);
  const response = inputResponse(context.mcpReq.inputResponses, 'answer');
  if (response.kind !== 'elicit') return ask(runId, question);
  const answer: Json = response.action === 'accept' ? toAnswer(question, response.content) : null;
  try {
    return await reply(await session.resume(runId, () => path.resume(runId, { ...options, answer, questionId })));
  } catch (error) {
    if (!isSkillhelmError(error, 'INVALID_ANSWER')) throw error;
    return ask(runId, question, error.message);
  }
}
