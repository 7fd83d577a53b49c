import {
  SkillhelmError,
  toErrorInfo,
  toolResult,
  type ErrorInfo,
  type ResultBlock,
  type Tool,
  type ToolContext,
  type ToolSource,
} from '@skillhelm/core';
import { fromErrorInfo, isToolResult, toBytes } from '@skillhelm/core/internal';
import { createRedactor, type Redactor } from './redaction.ts';

/** The values of the variables that the user named. One that is not set is left out. */
export function readVariables(
  names: readonly string[],
  environment: NodeJS.ProcessEnv = process.env,
): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const name of names) {
    if (!/^[A-Za-z_]\w*$/.test(name)) {
      // What follows "=" may be a secret, so the message leaves it out.
      const shown = JSON.stringify(name.replace(/=.*/s, '=…'));
      throw new SkillhelmError('INVALID_OPTION', `${shown} is not the name of a variable.`, {
        remedy: 'Set the variable in your environment, and give only its name: --env API_TOKEN.',
      });
    }
    const value = environment[name];
    if (typeof value === 'string') variables[name] = value;
  }
  return variables;
}

// The members that say what shape a thing has are ours, and must survive a value such as "json".
function redactBlock(block: ResultBlock, redactor: Redactor): ResultBlock {
  const members = Object.entries(block).map(([key, value]) => [
    key,
    key === 'type' || key === 'kind' ? value : redactor.json(value),
  ]);
  return Object.fromEntries(members) as ResultBlock;
}

const redactError = (error: ErrorInfo, redactor: Redactor): ErrorInfo => ({
  ...redactor.json(error),
  code: error.code,
});

function redactResult(result: unknown, redactor: Redactor): unknown {
  if (!isToolResult(result)) return redactor.json(result);
  return toolResult({
    ...result,
    ...(result.output !== undefined && { output: redactor.json(result.output) }),
    ...(result.blocks && { blocks: result.blocks.map((block) => redactBlock(block, redactor)) }),
    ...(result.status !== 'ok' && { error: redactError(result.error, redactor) }),
  });
}

async function executeRedacted(tool: Tool, input: never, context: ToolContext, redactor: Redactor): Promise<unknown> {
  const streams = {
    stdout: redactor.stream((text) => context.progress(text, 'stdout')),
    stderr: redactor.stream((text) => context.progress(text, 'stderr')),
  };
  const redacting: ToolContext = {
    ...context,
    progress: (text, stream = 'stdout') => streams[stream].write(text),
    ask: (question) => context.ask({ ...question, message: redactor.text(question.message) }),
    saveArtifact: ({ name, content, mimeType }) =>
      context.saveArtifact({
        name: redactor.text(name),
        content: redactor.bytes(toBytes(content)),
        mimeType: mimeType && redactor.text(mimeType),
      }),
  };
  try {
    return redactResult(await tool.execute(input, redacting), redactor);
  } catch (error) {
    const info = toErrorInfo(error);
    const redacted = redactError(info, redactor);
    // An abort or a parked question is recognised by identity, so an error without a secret passes as it is.
    throw JSON.stringify(redacted) === JSON.stringify(info) ? error : fromErrorInfo(redacted);
  } finally {
    streams.stdout.end();
    streams.stderr.end();
  }
}

/**
 * The same tools, with the variables' values taken out of all that they hand to the run: results, errors, streamed
 * output, questions and artifacts. It wraps tools and not the sandbox, so that it covers `read_file` too.
 */
export function redactTools(source: ToolSource, variables: Readonly<Record<string, string>>): ToolSource {
  if (Object.keys(variables).length === 0) return source;
  const redactor = createRedactor(variables);
  return {
    async tools(scope) {
      return (await source.tools(scope)).map((tool) => ({
        ...tool,
        execute: (input: never, context: ToolContext) => executeRedacted(tool, input, context, redactor),
      }));
    },
  };
}
