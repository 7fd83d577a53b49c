// What the model sees at one step, under each of the two strategies.
import type { Message, ModelRequest, Tool, ToolDefinition } from '@skillhelm/core';
import { escapeMarkup } from '@skillhelm/core/internal';
import type { Run, StateDefinition } from '@skillhelm/state-journal';
import { workspacePlace } from '@skillhelm/state-journal/internal';
import type { Session, Setup } from '../session.ts';
import { patchArgument, withPatchArgument } from '../tools/state.ts';
import { charactersPerToken, compactTranscript } from './compaction.ts';

export type Prompt = Pick<ModelRequest, 'instructions' | 'messages' | 'tools' | 'state'>;

/** JSON that cannot close the element around it, and still parses to the same value. */
const inMarkup = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

export function renderCatalog({ catalog, catalogPrompt, toolNames }: Setup): ReturnType<Setup['catalog']['render']> {
  return catalog.render({ ...catalogPrompt, toolNames });
}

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

function stateMessage({ turn, state, transcript, activeSkills }: Run): Message {
  const sinceRequest = transcript.slice(
    transcript.findLastIndex(({ role, text }) => role === 'user' && text === turn.request) + 1,
  );
  const holdsInstructions = ({ text }: Message): boolean =>
    activeSkills.some(({ instructions }) => text.includes(instructions));
  const observation = sinceRequest.filter((message) => !holdsInstructions(message)).flatMap(observationOf);
  const parts = [
    turn.request,
    `<state>${inMarkup(state ?? null)}</state>`,
    observation.length > 0 && `<last_step>\n${observation.join('\n')}\n</last_step>`,
    'You will not see earlier steps again: keep what you need in the state.',
  ];
  return { role: 'user', text: parts.filter(Boolean).join('\n\n') };
}

const definitionLengths = new WeakMap<ToolDefinition, number>();

function lengthOf(tool: ToolDefinition): number {
  const length = definitionLengths.get(tool) ?? JSON.stringify([tool.name, tool.description, tool.inputSchema]).length;
  definitionLengths.set(tool, length);
  return length;
}

/** Only before the model's first reply, since a provider may bind its reasoning to the prompt that it answered. */
async function describeTools({ run, setup, writer }: Session): Promise<void> {
  if (run.toolInstructions !== undefined || run.turn.steps > 0) return;
  if (run.transcript.some(({ role }) => role === 'assistant')) return;
  const namedFolder = workspacePlace(run).folder;
  const parts = (setup.tools ?? []).map(async (entry) =>
    'execute' in entry ? '' : entry.instructions?.({ namedFolder }),
  );
  const text = (await Promise.all(parts)).filter(Boolean).join('\n\n');
  if (text) writer.record({ type: 'tools.described', text });
}

/** The stable parts come first, so that a provider's prompt cache holds from step to step. */
export async function buildPrompt(session: Session, offered: readonly Tool[]): Promise<Prompt> {
  const { run, setup } = session;
  await describeTools(session);
  const definition = run.start.state;
  const tools = definition ? offered.map((tool) => withPatchArgument(tool, setup)) : offered;
  // A copy, since a function that serves as the model may change it.
  const state = definition && structuredClone(run.state);
  const parts = [
    run.start.instructions,
    run.toolInstructions,
    renderCatalog(setup).text,
    definition && stateInstructions(definition, setup),
  ];

  if (run.start.strategy === 'state') {
    const instructions = [...parts, ...run.activeSkills.map((skill) => skill.instructions)]
      .filter(Boolean)
      .join('\n\n');
    return { instructions, tools, messages: [stateMessage(run)], state };
  }

  const instructions = parts.filter(Boolean).join('\n\n');
  const fixedLength = tools.reduce((sum, tool) => sum + lengthOf(tool), instructions.length);
  const allowedLength = setup.limits.contextTokens * charactersPerToken - fixedLength;
  if (run.transcriptLength > allowedLength) await compactTranscript(session, allowedLength);
  if (!definition) return { instructions, tools, messages: run.transcript };
  const present: Message = { role: 'user', text: `<state>${inMarkup(run.state)}</state>` };
  return { instructions, tools, messages: [...run.transcript, present], state };
}
