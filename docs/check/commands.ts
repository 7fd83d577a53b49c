import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { parse } from 'shell-quote';
import { commands } from '../../apps/cli/src/commands/index.ts';
import { createCli } from '../../apps/cli/src/invocation.ts';
import { defineProgram } from '../../apps/cli/src/program.ts';
import { problemAt, type Page, type Piece, type Problem } from './page.ts';

const { scripts } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')) as {
  scripts: object;
};

const withDescendants = (command: Command): Command[] => [command, ...command.commands.flatMap(withDescendants)];

/** The real program, which prints nothing and whose commands do nothing. */
async function idleProgram(args: string[]): Promise<Command> {
  const program = new Command('skillhelm');
  await defineProgram(program, createCli(program, false, []), args);
  for (const command of withDescendants(program)) {
    command.configureOutput({ writeOut() {}, writeErr() {} });
    if (command !== program) command.action(() => {});
  }
  return program;
}

/** The words of each command in a line, less the variables that are set before it. */
function commandsIn(line: string): string[][] {
  const found: string[][] = [[]];
  for (const entry of parse(line, (name) => `$${name}`)) {
    if (typeof entry === 'string') found.at(-1)?.push(entry);
    else if ('pattern' in entry) found.at(-1)?.push(entry.pattern);
    else found.push([]);
  }
  return found.map((words) => words.slice(words.findIndex((word) => !/^\w+=/.test(word))));
}

function skillhelmArguments(words: string[]): string[] | undefined {
  const start = /^(npx (-\S+ )*skillhelm|npm run (-s )?skillhelm --|skillhelm)(?= |$)/.exec(words.join(' '))?.[0];
  return start === undefined ? undefined : words.slice(start.split(' ').length);
}

async function usageFault(args: string[]): Promise<string | undefined> {
  try {
    await (await idleProgram(args)).parseAsync(args, { from: 'user' });
    return undefined;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? undefined : error.message;
  }
}

/** A mention in the text may leave arguments out or put placeholders for them, so only its names are checked. */
async function nameFault(args: string[]): Promise<string | undefined> {
  const program = await idleProgram(args);
  const path = [program];
  for (const word of args.includes('--') ? args.slice(0, args.indexOf('--')) : args) {
    const { commands: subcommands } = path.at(-1) ?? program;
    const flag = /^\[?(--[a-z-]+)/.exec(word)?.[1];
    const subcommand = subcommands.find((command) => command.name() === word);
    const options = path.flatMap((command) => command.createHelp().visibleOptions(command));
    if (flag && !options.some(({ long }) => long === flag)) return `unknown option '${flag}'`;
    if (subcommand) path.push(subcommand);
    else if (subcommands.length > 0 && /^[a-z]/.test(word) && word === args[path.length - 1])
      return `unknown command '${word}'`;
  }
  return undefined;
}

async function problemsOf(pieces: Piece[], faultOf: typeof usageFault): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const piece of pieces) {
    for (const words of commandsIn(piece.text)) {
      const args = skillhelmArguments(words);
      const fault = args && (await faultOf(args));
      if (fault) problems.push(problemAt(piece, `${words.join(' ')}: ${fault}`));
      const script = /^npm run (?:-s )?([a-z][\w:-]*)/.exec(words.join(' '))?.[1];
      if (script && !(script in scripts)) problems.push(problemAt(piece, `There is no npm script "${script}".`));
    }
  }
  return problems;
}

function linesOf({ path, line, text }: Piece): Piece[] {
  // A line that ends in a backslash goes on in the next.
  return [...text.matchAll(/(?:.*\\\n)*.+/g)].map((match) => ({
    path,
    line: line + text.slice(0, match.index).split('\n').length - 1,
    text: match[0].replaceAll('\\\n', ''),
  }));
}

export async function commandProblems({ blocks, spans }: Page): Promise<Problem[]> {
  const lines = blocks.filter(({ language }) => language === 'sh').flatMap(linesOf);
  const mentions = spans.filter(({ text }) => /\b(skillhelm|npm run) /.test(text));
  return [...(await problemsOf(lines, usageFault)), ...(await problemsOf(mentions, nameFault))];
}

/** The commands that a source file's messages tell the user to run. */
export function remedyProblems(path: string, source: string): Promise<Problem[]> {
  const mentions = linesOf({ path, line: 1, text: source }).flatMap((line) =>
    Array.from(line.text.matchAll(/(?<="|: )skillhelm [a-z][\w -]*/g), ([text]) => ({ ...line, text })),
  );
  return problemsOf(mentions, nameFault);
}

/** Every command and subcommand has examples in its `--help`, and each is a line that the program accepts. */
export async function helpProblems(): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const [name] of commands) {
    const top = (await idleProgram([name])).commands.filter((command) => command.name() === name);
    for (const command of top.flatMap(withDescendants)) {
      let help = '';
      command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
      const examples = { path: `skillhelm ${name} --help`, line: 1, text: help.split('\nExamples:\n')[1] ?? '' };
      if (!examples.text.includes(command.name()))
        problems.push(problemAt(examples, `"${command.name()}" has no example.`));
      problems.push(...(await problemsOf(linesOf(examples), usageFault)));
    }
  }
  return problems;
}
