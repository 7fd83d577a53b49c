import type { ErrorInfo, Tool, ToolResult, ToolsetResult, WaitingCall } from '@skillhelm/core';
import { resultText, type PendingCall } from '@skillhelm/state-journal';

export function toToolsetResult(result: ToolResult, notices: readonly string[] = []): ToolsetResult {
  const { status, output = null, blocks = [], artifacts = [], media = [] } = result;
  const text = [resultText(result), ...notices].join('\n\n');
  const error = status !== 'ok' && { error: result.error };
  // A copy, since the run's state holds the same objects.
  return structuredClone({ status, output, ...error, text, notices: [...notices], blocks, artifacts, media });
}

export function toWaitingCall({ name, input, openQuestion }: PendingCall): WaitingCall | undefined {
  return openQuestion && structuredClone({ name, input, question: { ...openQuestion.question, id: openQuestion.id } });
}

/** The result to report for a call that stopped before it had one. */
export function openResult(call: PendingCall): ToolsetResult {
  const question = toWaitingCall(call)?.question;
  const error: ErrorInfo = question
    ? {
        code: 'QUESTION_UNANSWERED',
        message: `The call waits for the user: ${question.message}`,
        remedy:
          'Make the same call once more, with the same arguments, to have the user asked. Do not answer for them.',
      }
    : {
        code: 'OUTCOME_UNKNOWN',
        message: `The call may or may not have taken effect: ${call.error?.message}`,
        remedy: "Check whether it did, and tell the user. Making the same call again needs the user's approval.",
        details: { operationId: call.operationId, reason: call.error?.message ?? '' },
      };
  const result = toToolsetResult({ status: 'unknown', error });
  return question ? { ...result, status: 'waiting', question } : result;
}

/** Tells the model how to call the typed scripts of these skills, which a fixed list of tools cannot show. */
export function describeUnlisted(tools: readonly Tool[], skills: readonly string[]): string {
  return tools
    .flatMap(({ description, inputSchema, via }) => {
      if (!via || !skills.includes(via.skill)) return [];
      const fixed = JSON.stringify({ skill: via.skill, script: via.script, args: [] });
      return `${via.script}: ${description} Call ${via.tool} with ${fixed} and, as "input", JSON that matches ${JSON.stringify(inputSchema)}.`;
    })
    .join('\n');
}
