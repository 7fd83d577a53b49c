import { toErrorInfo, type Json, type Prompter, type Question, type Reconciliation } from '@skillhelm/core';
import { expandHome } from '@skillhelm/runtime/internal/node/project';
import type { Cli } from '../cli.ts';
import { fileAnswer } from '../files.ts';
import { askForm } from './form.ts';
import type { Inputs } from './inputs.ts';

/** All that an approval covers, uncut. */
export function describeAuthorization({ skill, permissions, input }: Question & { kind: 'authorize' }): string {
  return [
    ...(skill ? [`Skill: ${JSON.stringify(skill.name)} (${skill.origin.kind}, ${skill.digest.slice(0, 19)})`] : []),
    ...permissions.map(({ summary }) => `Asks to: ${summary.replaceAll('\n', ' ')}`),
    `Arguments: ${JSON.stringify(input)}`,
  ].join('\n');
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
      output.note(describeAuthorization(question), 'yellow');
      return inputs.confirm(message, false);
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
