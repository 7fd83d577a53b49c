import {
  allowsEntry,
  isDisallowed,
  isRecord,
  SkillhelmError,
  untilAborted,
  type Json,
  type JsonObject,
  type JsonSchema,
  type Question,
  type Tool,
} from '@skillhelm/core';
import { checkArguments, checkSchema, toPointer } from '@skillhelm/core/schema';
import { checkPatch, type PatchOperation, type PendingCall } from '@skillhelm/state-journal';
import { consultHook } from '../hooks.ts';
import { skillsInForce, type Lease } from '../lease.ts';
import { patchArgument } from '../tools/state.ts';
import type { Ask } from './questions.ts';

export interface CheckedCall {
  tool: Tool;
  /** The arguments as they are journalled and shown. */
  input: Json;
  /** The arguments as the tool takes them. */
  parsed: never;
  patch?: PatchOperation[];
}

function findTool(lease: Lease, name: string, tools: readonly Tool[]): Tool {
  const { setup, run } = lease;
  const tool = tools.find((offered) => offered.name === name);
  if (!tool) {
    const isSkill = setup.catalog.list().some((skill) => skill.name === name && !skill.disableModelInvocation);
    const isWithdrawn = run.prompt?.tools.some((listed) => listed.name === name);
    const problem = isWithdrawn
      ? `The tool ${name} is not available now.`
      : `There is no tool named ${JSON.stringify(name)}.`;
    throw new SkillhelmError('TOOL_NOT_FOUND', problem, {
      remedy: isSkill
        ? `That is a skill: call ${setup.toolNames.activate} with ${JSON.stringify({ name })}.`
        : `Use one of: ${tools.map((offered) => offered.name).join(', ')}.`,
    });
  }
  const entry = tool.allowedToolsEntry;
  if (entry !== undefined && !allowsEntry(skillsInForce(lease), entry)) {
    throw new SkillhelmError('TOOL_NOT_ALLOWED', `The active skills do not list ${name} in their allowed-tools.`, {
      remedy: `Do without it, or have the skill's author add the entry ${entry}.`,
    });
  }
  return tool;
}

function checkNotDisallowed(lease: Lease, tool: Tool, input: Json): void {
  const skill = skillsInForce(lease).find((active) => isDisallowed([active], tool, input));
  if (!skill) return;
  throw new SkillhelmError(
    'TOOL_NOT_ALLOWED',
    `The skill ${skill.name} rules out this call of ${tool.name} in its disallowed-tools.`,
    {
      remedy: 'Do without it, and do not reach the same end with another tool.',
    },
  );
}

function splitPatch({ run, setup }: Lease, input: Json): Pick<CheckedCall, 'input' | 'patch'> {
  const definition = run.start.state;
  if (!definition || !isRecord(input) || !(patchArgument in input)) return { input };
  const { [patchArgument]: patch, ...rest } = input;
  const current = { definition, state: run.state ?? null, stateBytes: setup.limits.stateBytes };
  return { input: rest, patch: checkPatch(current, patch ?? []) };
}

/** A form for the required arguments that were left out, if that is all that is wrong. */
function formForMissing({ name, inputSchema }: Tool, input: Json): Question | undefined {
  if (!isRecord(input) || !Array.isArray(inputSchema.required)) return undefined;
  const missing = (inputSchema.required as string[]).filter((key) => !Object.hasOwn(input, key));
  if (missing.length === 0) return undefined;
  const places = missing.map((key) => toPointer([key]));
  if (checkSchema(inputSchema, input).some(({ path }) => !places.includes(path))) return undefined;

  const { $schema, $defs, definitions, properties = {} } = inputSchema;
  const fields = Object.fromEntries(missing.map((key) => [key, (properties as JsonSchema)[key] ?? {}]));
  const schema = {
    $schema,
    $defs,
    definitions,
    type: 'object',
    properties: fields,
    required: missing,
    additionalProperties: false,
  };
  return { kind: 'form', message: `${name} needs more information.`, schema };
}

async function parseInput(tool: Tool, input: Json, signal: AbortSignal): Promise<unknown> {
  // A copy, so that a tool which changes its arguments does not change the transcript.
  const copy = JSON.parse(JSON.stringify(input)) as Json;
  if (tool.parse) return untilAborted(tool.parse(copy), signal);
  checkArguments(tool.name, tool.inputSchema, input);
  return copy;
}

/** A model's arguments stay text if they are not JSON. The schema would only say that they are no object. */
function refuseBrokenJson(name: string, input: Json): void {
  try {
    if (typeof input === 'string') JSON.parse(input);
  } catch (error) {
    const message = `The arguments for ${name} are not valid JSON: ${(error as Error).message}.`;
    throw new SkillhelmError('INVALID_ARGUMENTS', message, {
      remedy: 'Call it again with one JSON object. Inside a string, escape quotes, backslashes and line breaks.',
    });
  }
}

async function passHook(lease: Lease, name: string, input: Json): Promise<Json> {
  const hook = lease.setup.hooks?.toolCall;
  const amended = hook && (await consultHook(lease, hook, { name, input }, 'CALL_REFUSED'));
  return amended ? amended.amend : input;
}

/** Checks the activation that a `delegate` call implies like one that the model asked for. */
export async function checkActivation(lease: Lease, activate: Tool, name: string): Promise<{ name: string }> {
  const input = await passHook(lease, activate.name, { name });
  checkNotDisallowed(lease, activate, input);
  return (await parseInput(activate, input, lease.signal)) as { name: string };
}

/** Finds the tool, and checks the patch and the arguments. */
export async function checkCall(
  lease: Lease,
  call: PendingCall,
  tools: readonly Tool[],
  ask: Ask,
): Promise<CheckedCall> {
  const tool = findTool(lease, call.name, tools);
  const { patch, input: given } = splitPatch(lease, call.input);

  let input = await passHook(lease, call.name, given);
  refuseBrokenJson(call.name, input);

  const form = tool.missingArguments === 'model' ? undefined : formForMissing(tool, input);
  if (form) input = { ...(input as JsonObject), ...((await ask(form, lease.signal)) as JsonObject | null) };

  checkNotDisallowed(lease, tool, input);
  return { tool, input, patch, parsed: (await parseInput(tool, input, lease.signal)) as never };
}
