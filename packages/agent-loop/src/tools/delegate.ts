import type { Json, Tool } from '@skillhelm/core';
import { checkArguments } from '@skillhelm/core/schema';

/** The `delegate` tool. It only activates the skill and returns the task; the call path then starts the child run. */
export interface DelegateTool extends Tool<{ task: string; name?: string }> {
  /** The catalog's tool, which takes the same parsed arguments. */
  activate: Tool;
}

const inputSchema = {
  type: 'object',
  properties: {
    task: { type: 'string', minLength: 1, description: 'All that it needs to know, and what it should report.' },
    skill: { type: 'string', description: 'A skill for it to follow.' },
  },
  required: ['task'],
};

const ours = new WeakSet<Tool>();

export const isDelegate = (tool: Tool): tool is DelegateTool => ours.has(tool);

export function delegateTool(name: string, activate: Tool): Tool {
  const tool: DelegateTool = {
    name,
    description:
      'Gives a large, separate task to a subagent, and returns its report. It has your tools and files, but does not see this conversation. Several calls in one reply run at once.',
    inputSchema,
    effect: 'idempotent',
    standsFor: 'Task',
    missingArguments: 'model',
    activate,
    parse(input: Json) {
      checkArguments(name, inputSchema, input);
      const { task, skill } = input as { task: string; skill?: string };
      return { task, name: skill || undefined };
    },
    async execute(input, context) {
      // An active skill goes as it is, with the arguments that its user gave.
      const active = context.activeSkills.find((skill) => skill.name === input.name);
      if (active) context.activate([active]);
      else if (input.name) await activate.execute(input as never, { ...context, activeSkills: [] });
      return input.task;
    },
  };
  ours.add(tool);
  return tool;
}
