// What a client gets for a call that has gone as far as it can.
import type { CallToolResult } from '@modelcontextprotocol/server';
import { isRecord, type ErrorInfo, type ToolResult, type Toolset, type ToolsetResult } from '@skillhelm/core';
import type { Journal } from '@skillhelm/state-journal';
import { artifactBlocks } from './artifacts.ts';
import type { CallOutcome } from './call-path.ts';
import { addFacts, errorResult, textResult } from './tool-format.ts';

export function toOutcome({ id: runId }: Toolset, result: ToolsetResult): CallOutcome {
  const { status, question, error, notices } = result;
  if (status === 'waiting') return { runId, status, question };
  if (status === 'unknown')
    return { runId, status: 'blocked', operation: { reason: error?.details?.reason as string } };
  return { runId, status: status === 'ok' ? 'completed' : status, result: result as ToolResult, notices };
}

function stopOf({ runId, status, question, operation, error }: CallOutcome): ErrorInfo {
  if (question) {
    const permissions =
      question.kind === 'authorize' ? question.permissions.map(({ summary }) => summary).join('; ') : '';
    return {
      code: 'QUESTION_UNANSWERED',
      message:
        `The call waits for the user, and this host cannot show questions: ${question.message} ${permissions}`.trim(),
      remedy: `Tell the user. They can answer in a terminal with "skillhelm resume ${runId} --question ${question.id}". Do not answer for them.`,
    };
  }
  if (operation) {
    return {
      code: 'OUTCOME_UNKNOWN',
      message: `The call may or may not have taken effect: ${operation.reason}`,
      remedy: `Do not repeat it without the user's word. They can settle it with "skillhelm reconcile ${runId}".`,
    };
  }
  return error ?? { code: 'CALL_ENDED', message: `The run is ${status}.`, remedy: 'Call the tool again.' };
}

export async function outcomeResult(journal: Journal, outcome: CallOutcome): Promise<CallToolResult> {
  const { runId, status, result, notices = [] } = outcome;
  if (!result || outcome.question || outcome.operation) return errorResult(stopOf(outcome), { runId, status });
  const { output, blocks = [], media = [] } = result;
  const reply =
    result.status === 'ok' ? textResult(output) : errorResult(result.error, isRecord(output) ? output : { output });
  if (blocks.length > 0) addFacts(reply, { blocks });
  if (notices.length > 0) addFacts(reply, { notices });
  reply.content.push(...(await artifactBlocks(journal, runId, result)));
  // Some hosts show their model only the structured form if there is one, and so would drop the image.
  if (media.length > 0) delete reply.structuredContent;
  return reply;
}
