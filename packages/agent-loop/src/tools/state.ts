import type { JsonSchema, Tool, ToolDefinition } from '@skillhelm/core';
import { patchSchema } from '@skillhelm/state-journal';
import type { Setup } from '../lease.ts';

/** In a run with state, every tool takes this further argument. The call path takes it off and checks it. */
export const patchArgument = 'state_patch';

/** A tool that does nothing, so that the model can send a state patch when it has no other call to make. */
export function updateStateTool(name: string): Tool {
  return {
    name,
    description: "Changes the run's state.",
    inputSchema: { type: 'object', properties: {}, additionalProperties: false },
    effect: 'idempotent',
    execute: () => 'The state is updated.',
  };
}

const extended = new WeakMap<Tool, ToolDefinition>();

export function withPatchArgument(tool: Tool, { toolNames }: Setup): ToolDefinition {
  let definition = extended.get(tool);
  if (!definition) {
    const { name, description, inputSchema } = tool;
    const properties = { ...(inputSchema.properties as JsonSchema), [patchArgument]: patchSchema };
    const required = name === toolNames.updateState ? { required: [patchArgument] } : {};
    definition = { name, description, inputSchema: { ...inputSchema, properties, ...required } };
    extended.set(tool, definition);
  }
  return definition;
}
