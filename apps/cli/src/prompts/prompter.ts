import {
  approvalChoices,
  irreversibleReasons,
  oneLine,
  protectedDiffs,
  reveal,
  toErrorInfo,
  type Json,
  type Prompter,
  type Question,
  type Reconciliation,
} from '@skillhelm/core';
import { expandHome } from '@skillhelm/runtime/node/project';
import type { Cli } from '../cli.ts';
import { fileAnswer } from '../files.ts';
import { askForm } from './form.ts';
import type { Inputs } from './inputs.ts';

type Authorization = Question & { kind: 'authorize' };

const diffStyles: Record<string, 'green' | 'red' | 'dim'> = { '+': 'green', '-': 'red', '@': 'dim' };

function describeRequest(question: Authorization): string[] {
  const { skill, permissions, input } = question;
  return [
    ...(skill ? [`Skill: ${JSON.stringify(skill.name)} (${skill.origin.kind}, ${skill.digest.slice(0, 19)})`] : []),
    ...permissions.map(({ summary }) => `Asks to: ${summary.replaceAll('\n', ' ')}`),
    ...irreversibleReasons(question).map((reason) => `No undo: ${oneLine(reason)}`),
    // A diff says all that the arguments of a file tool do.
    ...(protectedDiffs(question).length > 0 ? [] : [`Arguments: ${JSON.stringify(input)}`]),
  ].map(reveal);
}

// Indented, so that no line of a file passes for one of ours.
const diffLines = (question: Authorization): string[] =>
  protectedDiffs(question).flatMap((diff) => diff.split('\n').map((line) => `  ${reveal(line)}`));

/** The full text of a permission request, never truncated. */
export function describeAuthorization(question: Authorization): string {
  return [...describeRequest(question), ...diffLines(question)].join('\n');
}

function askAuthorization(inputs: Inputs, { output }: Cli, question: Authorization): Promise<Json> {
  output.note(describeRequest(question).join('\n'), 'yellow');
  for (const line of diffLines(question)) output.note(line, diffStyles[line.charAt(2)]);
  if (!question.scopes?.length) return inputs.confirm(question.message, false);
  const choices = approvalChoices(question).map(({ answer, label }) => ({ value: answer, label }));
  // The cursor starts on the refusal, so that an Enter typed ahead approves nothing.
  return inputs.select(question.message, choices, choices.length - 1);
}

/** Asks until the path leads to a file that can be read and is within the limit. */
async function askFile(inputs: Inputs, cli: Cli, message: string): Promise<Json> {
  const { artifactBytes } = (await cli.project()).limits;
  for (;;) {
    const path = await inputs.text(`${message} (a path; empty declines)`);
    if (path === '') return null;
    try {
      return await fileAnswer(expandHome(path), artifactBytes);
    } catch (error) {
      cli.output.warn(toErrorInfo(error).message);
    }
  }
}

async function askWith(inputs: Inputs, cli: Cli, question: Question): Promise<Json> {
  const { output } = cli;
  const message =
    question.skill && question.kind !== 'authorize'
      ? `${question.skill.name} asks: ${question.message}`
      : question.message;
  switch (question.kind) {
    case 'ask':
      return inputs.text(message);
    case 'confirm':
      return inputs.confirm(message, false);
    case 'authorize':
      return askAuthorization(inputs, cli, question);
    case 'select': {
      const choices = question.options.map(({ value, label = value }) => ({ value, label }));
      return question.multiple ? inputs.selectMany(message, choices) : inputs.select(message, choices);
    }
    case 'form':
      output.note(message, 'bold');
      return askForm(inputs, question.schema, question.values);
    case 'file':
      return askFile(inputs, cli, message);
  }
}

/** Leaving a question with Escape or Ctrl-C parks the run. The widgets load with the first question. */
export function terminalPrompter(cli: Cli): Prompter {
  const { output } = cli;
  const open = async (signal: AbortSignal): Promise<Inputs> => (await import('./inputs.ts')).terminalInputs(signal);
  return {
    async ask(question, { signal, problem }) {
      if (problem) output.warn(problem);
      return askWith(await open(signal), cli, question).catch(() => undefined);
    },
    async reconcile({ tool, input, reason }, { signal }) {
      output.note(`${tool} ${JSON.stringify(input)} may or may not have taken effect. ${reason}`, 'yellow');
      const choices = [
        { value: undefined, label: 'I will find out later' },
        { value: { outcome: 'done' }, label: 'It happened' },
        { value: { outcome: 'not-done' }, label: 'It did not happen' },
        { value: { outcome: 'retry' }, label: 'Run it again' },
      ] as const;
      return (await open(signal))
        .select<Reconciliation | undefined>('What became of it?', [...choices])
        .catch(() => undefined);
    },
  };
}
