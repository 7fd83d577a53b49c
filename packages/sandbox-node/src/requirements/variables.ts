import {
  fromErrorInfo,
  isToolResult,
  SkillhelmError,
  toBytes,
  toErrorInfo,
  toolResult,
  type ErrorInfo,
  type FileContent,
  type ResultBlock,
  type Tool,
  type ToolContext,
  type ToolSource,
} from '@skillhelm/core';
import type { Redactor } from './redaction.ts';
import type { RunSecrets } from './run-secrets.ts';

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
        remedy:
          'Set the variable in your environment, and give only its name: --env API_TOKEN. For what is no secret: --set-env NAME=VALUE.',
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

/** Putting the value back would let the model place a secret wherever it likes, so the call is refused. */
function refuseMarker({ effect }: Tool, input: unknown, redactor: Redactor): void {
  const marker = effect === 'read' ? undefined : redactor.markerIn(JSON.stringify(input) ?? '');
  if (marker === undefined) return;
  const name = marker.slice(marker.indexOf(' ') + 1, -1);
  throw new SkillhelmError('REDACTED_INPUT', `${marker} only stands for a secret. No file or program has that text.`, {
    remedy: `Edit the text around it and leave the value where it is, or use $${name} in a command. If it is no secret, the user can pass it with --set-env.`,
  });
}

/** A file is stored as it is, or not at all. */
function checkArtifact(file: FileContent, redactor: Redactor): FileContent {
  const name = redactor.nameIn(toBytes(`${file.name}\n${file.mimeType}`)) ?? redactor.nameIn(toBytes(file.content));
  if (name === undefined) return file;
  throw new SkillhelmError('FILE_HOLDS_SECRET', `${file.name} holds the value of ${name}, so it is not stored.`, {
    remedy: 'Leave the value out. If it is no secret, the user can pass it with --set-env.',
  });
}

async function executeRedacted(tool: Tool, input: never, context: ToolContext, secrets: RunSecrets): Promise<unknown> {
  const redactor = await secrets.redactor(context);
  refuseMarker(tool, input, redactor);
  if (tool.effect !== 'read') await secrets.remember(context);
  if (redactor.values.length === 0) return tool.execute(input, context);
  const streams = {
    stdout: redactor.stream((text) => context.progress(text, 'stdout')),
    stderr: redactor.stream((text) => context.progress(text, 'stderr')),
  };
  const redacting: ToolContext = {
    ...context,
    progress: (text, stream = 'stdout') => streams[stream].write(text),
    ask: (question) => context.ask({ ...question, message: redactor.text(question.message) }),
    saveArtifact: (file) => context.saveArtifact(checkArtifact(file, redactor)),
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
 * output and questions. It wraps tools and not the sandbox, so that it covers `read_file` too.
 */
export function redactTools(source: ToolSource, secrets: RunSecrets): ToolSource {
  const guard = (tool: Tool): Tool => ({
    ...tool,
    async plan(input, scope) {
      // Before anyone is asked about the call.
      refuseMarker(tool, input, await secrets.redactor(scope));
      return (await tool.plan?.(input, scope)) ?? {};
    },
    execute: (input, context) => executeRedacted(tool, input, context, secrets),
  });
  return { ...source, tools: async (scope) => (await source.tools(scope)).map(guard) };
}
