import { catalogToolNames } from '@skillhelm/catalog';
import { resolveLimits, SkillhelmError } from '@skillhelm/core';
import { checkBudget } from './budget.ts';
import type { AgentOptions, ToolNames } from './options.ts';
import type { Setup } from './lease.ts';
import { toolList } from './tools/list.ts';
import { checkOptionKinds } from './option-kinds.ts';

export const defaultToolNames: ToolNames = {
  ...catalogToolNames(),
  askUser: 'ask_user',
  updateState: 'update_state',
  readArtifact: 'read_artifact',
  delegate: 'delegate',
  remember: 'remember',
  recall: 'recall',
};

export function checkAgentOptions(options: Omit<AgentOptions, 'model' | 'journal' | 'catalog' | 'workspace'>): void {
  checkOptionKinds(options, {
    policies: 'an array of objects with a method "decide"',
    prompter: 'an object with a method "ask"',
    listeners: 'an array of functions',
    hooks: 'an object',
    limits: 'an object',
    toolNames: 'an object',
    catalogPrompt: 'an object',
    instructions: 'a string',
    askUser: 'true or false',
    memoryScopes: 'a function',
  });
}

export function resolveSetup(options: AgentOptions): Setup {
  checkAgentOptions(options);
  const tools = toolList(options.tools);
  const toolNames = { ...defaultToolNames, ...options.toolNames };
  // A host's own tool may have the name of `delegate`, and then takes its place.
  const { askUser, remember, recall, delegate: _delegate, ...alwaysOurs } = toolNames;
  const names = [
    ...Object.values(alwaysOurs),
    ...(options.askUser === false ? [] : [askUser]),
    ...(options.memoryScopes ? [remember, recall] : []),
    ...tools.flatMap((entry) => ('execute' in entry ? entry.name : [])),
  ];
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined) {
    throw new SkillhelmError('INVALID_TOOL', `Two tools are named ${twice}.`, {
      remedy: 'Rename one of them. The option "toolNames" renames the built-in ones.',
    });
  }
  const model = typeof options.model === 'function' ? { id: 'function', reply: options.model } : options.model;
  if (options.budget !== undefined) checkBudget(options.budget);
  const limits = resolveLimits(options.limits);
  return {
    ...options,
    model,
    tools,
    toolNames,
    limits,
    setsContextTokens: options.limits?.contextTokens !== undefined,
  };
}
