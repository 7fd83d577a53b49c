import { parseJson, SkillhelmError, toErrorInfo, type Json, type JsonSchema } from '@skillhelm/core';
import { checkSchema, describeProblems } from '@skillhelm/core/schema';
import { unmetCompletion } from '@skillhelm/state-journal';
import { consultHook } from './hooks.ts';
import type { Reply } from './model-step.ts';
import type { Lease } from './lease.ts';

type Reading = { output: Json } | { code: string; problem: string };

function readStructured(text: string, schema: JsonSchema): Reading {
  const fenced = /```(?:json)?\s*\n(.*)\n\s*```/s.exec(text)?.[1];
  let problem = 'it is not JSON';
  for (const candidate of [text, fenced ?? '']) {
    const output = parseJson(candidate);
    if (output === undefined) continue;
    const problems = checkSchema(schema, output);
    if (problems.length === 0) return { output };
    problem = describeProblems(problems);
  }
  return {
    code: 'INVALID_OUTPUT',
    problem: `Your answer does not match the schema: ${problem}. Answer again, with JSON alone.`,
  };
}

function read({ run }: Lease, text: string): Reading {
  const definition = run.start.state;
  const unmet = definition && unmetCompletion(definition, run.state ?? null);
  if (unmet) return { code: unmet.code, problem: `You are not done. ${unmet.message} ${unmet.remedy}` };
  if (run.turn.outputSchema) return readStructured(text, run.turn.outputSchema);
  if (text.trim() === '' && !definition)
    return { code: 'EMPTY_REPLY', problem: 'Your reply was empty. Call a tool, or give your answer.' };
  // Small models go on with their chat template, and write the tool's turn in place of their own.
  if (text.trimStart().startsWith('<tool_response>')) {
    return {
      code: 'ECHOED_RESULT',
      problem: 'Only tools give tool responses. Call a tool, or answer in your own words.',
    };
  }
  return { output: text };
}

/** Completes the turn with a reply that calls no tool, or tells the model why that reply does not count. */
export async function takeAnswer(lease: Lease, { text, truncated }: Reply): Promise<void> {
  const { record } = lease.writer;
  if (truncated) {
    record({ type: 'notice', code: 'MODEL_TRUNCATED', text: 'Your answer was cut off. Give it again, shorter.' });
    throw new SkillhelmError('MODEL_TRUNCATED', "The model's answer was cut off at its token limit.", {
      remedy: "Resume the run for a shorter answer, or raise the model's output limit.",
    });
  }
  const reading = read(lease, text);
  if ('problem' in reading) return record({ type: 'notice', code: reading.code, text: reading.problem });

  // A child's answer is a tool's result, and no answer to the user.
  const hook = lease.parent ? undefined : lease.setup.hooks?.output;
  try {
    const amended = hook && (await consultHook(lease, hook, reading.output, 'OUTPUT_REFUSED'));
    record({ type: 'run.completed', output: amended ? amended.amend : reading.output });
  } catch (error) {
    // For the model, should the run be resumed.
    record({ type: 'notice', code: 'OUTPUT_REFUSED', text: toErrorInfo(error).message });
    throw error;
  }
}
