import { Argument, Command, type Option } from 'commander';
import type { Cli } from '../cli.ts';
import { createCli } from '../invocation.ts';
import { defineProgram } from '../program.ts';
import { oneLine, printable } from '../terminal.ts';
import { findFlag, flagsOf, positionAfter, wordsOf } from './position.ts';
import { valuesOf, type Choice, type Values } from './values.ts';

async function slotValues(slot: Option | Argument | undefined, cli: Cli, operands: string[]): Promise<Values> {
  if (!slot) return [];
  if (slot.argChoices) return slot.argChoices.map((choice) => [choice]);
  const placeholder = slot instanceof Argument ? slot.name() : /[<[]([\w-]+)/.exec(slot.flags)?.[1];
  return valuesOf(placeholder ?? '', cli, operands);
}

async function valuesAt(program: Command, cli: Cli, before: string[], word: string): Promise<Values> {
  await defineProgram(program, cli, before);
  // So that the line's --root and --home count. The empty word stands in for the value that is being typed.
  program.parseOptions([...before, '']);
  const { command, operands, slot, takesFlag } = positionAfter(program, before);

  const flagWithValue = takesFlag && /^(--[^=]+)=/.exec(word)?.[1];
  if (flagWithValue) {
    const values = await slotValues(findFlag(command, flagWithValue), cli, operands);
    return Array.isArray(values) ? values.map(([value, about]) => [`${flagWithValue}=${value}`, about]) : values;
  }
  if (takesFlag && word.startsWith('-'))
    return flagsOf(command).map(({ long = '', description }) => [long, description]);
  if (slot || operands.length > 0) return slotValues(slot, cli, operands);
  return command.commands.map((known): Choice => [known.name(), known.summary() || known.description()]);
}

/**
 * Answers the scripts in `completion/`, which pass the command line up to the cursor. The first line that it prints is
 * `files`, `folders` or `words`. After `words`, each line has a word, a tab and its description.
 */
export async function complete(line: string): Promise<void> {
  const [, ...before] = wordsOf(line);
  const word = before.pop() ?? '';
  const program = new Command('skillhelm');
  const cleanUps: (() => Promise<void>)[] = [];
  try {
    const values = await valuesAt(
      program,
      createCli(program, false, cleanUps),
      before[0] === 'help' ? before.slice(1) : before,
      word,
    );
    if (!Array.isArray(values)) return console.log(values);
    // A skill's name is someone else's text, and goes to the terminal as it is.
    const offered = [...new Map(values.map(([value, about = '']) => [value, about]))].filter(
      ([value]) => value.startsWith(word) && value === printable(oneLine(value)),
    );
    console.log(['words', ...offered.map(([value, about]) => `${value}\t${printable(oneLine(about, 80))}`)].join('\n'));
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
