import { homedir } from 'node:os';
import type { Argument, Command, Option } from 'commander';

/** What the word under the cursor stands for. */
export interface Position {
  command: Command;
  /** The command's arguments so far. */
  operands: string[];
  /** The flag whose value it is, or else the argument that comes next. */
  slot?: Option | Argument;
  /** Whether a flag may stand here. */
  takesFlag: boolean;
}

/** The words of a line that ends at the cursor, so that the last may be empty or have an open quote. Only `~/` is expanded. */
export function wordsOf(line: string): string[] {
  const matches = [...line.matchAll(/(?:\\.|"(?:\\.|[^"])*"?|'[^']*'?|\S)+/gs)];
  const words = matches.map(([word]) =>
    word
      .replaceAll(
        /\\(.?)|"((?:\\.|[^"])*)"?|'([^']*)'?/gs,
        (_, escaped?: string, double?: string, single?: string) =>
          escaped ?? single ?? double?.replaceAll(/\\([$`"\\])/g, '$1') ?? '',
      )
      .replace(/^~\//, () => `${homedir()}/`),
  );
  const last = matches.at(-1);
  return last && last.index + last[0].length === line.length ? words : [...words, ''];
}

export function flagsOf(command: Command): Option[] {
  const help = command.createHelp();
  return [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)];
}

export function findFlag(command: Command, word: string | undefined): Option | undefined {
  return flagsOf(command).find(({ long, short }) => word !== undefined && [long, short].includes(word));
}

export function positionAfter(program: Command, words: readonly string[]): Position {
  let command = program;
  let wantsValue: Option | undefined;
  let flagsEnded = false;
  const operands: string[] = [];
  for (const word of words) {
    const isFlag = !flagsEnded && /^-./.test(word);
    if (wantsValue && (wantsValue.required || !isFlag)) wantsValue = undefined;
    else if (isFlag) {
      const flag = findFlag(command, word);
      wantsValue = flag?.required || flag?.optional ? flag : undefined;
      flagsEnded = word === '--';
    } else {
      const subcommand = command.commands.find((known) => operands.length === 0 && known.name() === word);
      if (subcommand) command = subcommand;
      else operands.push(word);
    }
  }
  const { registeredArguments } = command;
  const argument = registeredArguments[operands.length] ?? registeredArguments.find(({ variadic }) => variadic);
  return { command, operands, slot: wantsValue ?? argument, takesFlag: !flagsEnded && !wantsValue?.required };
}
