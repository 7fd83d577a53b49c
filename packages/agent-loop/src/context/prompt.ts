// What the model sees at one step, under each of the two strategies.
import { escapeMarkup, type Message, type ModelRequest, type Tool, type ToolDefinition } from '@skillhelm/core';
import { charactersPerToken, type Run, type StateDefinition } from '@skillhelm/state-journal';
import type { Lease, Setup } from '../lease.ts';
import { patchArgument, withPatchArgument } from '../tools/state.ts';
import { noteCatalogChanges } from './catalog-news.ts';
import type { Space } from './compaction.ts';
import { recordPrompt } from './recorded-prompt.ts';

export type Prompt = Pick<ModelRequest, 'instructions' | 'messages' | 'tools' | 'state'>;

/** JSON that cannot close the element around it, and still parses to the same value. */
const inMarkup = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

function stateInstructions({ instructions, schema, completion }: StateDefinition, { toolNames }: Setup): string {
  return [
    instructions,
    `This run has a state that must match <state_schema>${inMarkup(schema)}</state_schema>.`,
    `Change it with ${toolNames.updateState}, or give any tool a "${patchArgument}", which counts only if that tool succeeds.`,
    `Once the state matches <completion>${inMarkup(completion)}</completion>, reply without a tool call to finish.`,
  ].join('\n');
}

function observationOf(message: Message): string[] {
  if (message.role === 'assistant') {
    return message.toolCalls.map(({ name, input }) => `<call tool="${escapeMarkup(name)}">${inMarkup(input)}</call>`);
  }
  const element = message.role === 'tool' ? 'result' : 'note';
  return [`<${element}>${message.text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</${element}>`];
}

function stateMessage({ turn, state, transcript, activeSkills, catalogNews }: Run): Message {
  const sinceRequest = transcript.slice(
    transcript.findLastIndex(({ role, text }) => role === 'user' && text === turn.request) + 1,
  );
  const holdsInstructions = ({ text }: Message): boolean =>
    activeSkills.some(({ instructions }) => text.includes(instructions));
  const observation = sinceRequest.filter((message) => !holdsInstructions(message)).flatMap(observationOf);
  const parts = [
    ...catalogNews,
    turn.request,
    `<state>${inMarkup(state ?? null)}</state>`,
    observation.length > 0 && `<last_step>\n${observation.join('\n')}\n</last_step>`,
    'You will not see earlier steps again: keep what you need in the state.',
  ];
  const media = [
    ...(turn.media ?? []),
    ...sinceRequest.flatMap((message) => ('media' in message && message.media) || []),
  ];
  return { role: 'user', text: parts.filter(Boolean).join('\n\n'), ...(media.length > 0 && { media }) };
}

const definitionLengths = new WeakMap<ToolDefinition, number>();

function lengthOf(tool: ToolDefinition): number {
  const length = definitionLengths.get(tool) ?? JSON.stringify([tool.name, tool.description, tool.inputSchema]).length;
  definitionLengths.set(tool, length);
  return length;
}

/** The characters that fit. Text that is denser than the estimate, such as Chinese, shows in the provider's count. */
function contextLength({ run: { measured }, contextTokens }: Lease, fixedLength: number): number {
  const seen = measured ? (fixedLength + measured.length) / measured.tokens : Infinity;
  return contextTokens * Math.max(1, Math.min(charactersPerToken, seen));
}

export async function compact(lease: Lease, space: Space): Promise<boolean> {
  return (await import('./compaction.ts')).compactTranscript(lease, space);
}

/** As a message that stays, since one that every request replaced would undo a provider's cache and signed reasoning. */
function showState({ run, writer }: Lease): void {
  const text = `<state>${inMarkup(run.state)}</state>`;
  const shown = run.transcript.findLast((message) => message.role === 'user' && message.text.startsWith('<state>'));
  if (shown?.text !== text) writer.record({ type: 'notice', code: 'STATE', text });
}

/** Builds the model request. Until a compaction, each request extends the previous one. */
export async function buildPrompt(lease: Lease, offered: readonly Tool[]): Promise<Prompt> {
  const { run, setup } = lease;
  const definition = run.start.state;
  noteCatalogChanges(lease);
  const recorded = await recordPrompt(
    lease,
    definition ? offered.map((tool) => withPatchArgument(tool, setup)) : offered,
  );
  const { tools } = recorded;
  // A copy, since a function that serves as the model may change it.
  const state = definition && structuredClone(run.state);
  const parts = [run.start.instructions, recorded.instructions, definition && stateInstructions(definition, setup)];

  if (run.start.strategy === 'state') {
    const instructions = [...parts, ...run.activeSkills.map((skill) => skill.instructions)]
      .filter(Boolean)
      .join('\n\n');
    return { instructions, tools, messages: [stateMessage(run)], state };
  }

  const instructions = parts.filter(Boolean).join('\n\n');
  const fixedLength = tools.reduce((sum, tool) => sum + lengthOf(tool), instructions.length);
  const allowed = contextLength(lease, fixedLength) - fixedLength;
  if (run.transcriptLength > allowed) await compact(lease, { allowed });
  if (!definition) return { instructions, tools, messages: run.transcript };
  showState(lease);
  return { instructions, tools, messages: run.transcript, state };
}
