import type { Command, ExecResult, ResolvedCommandContext } from 'just-bash/browser';
import { toByteString } from '../byte-strings.ts';
import { Unsupported } from '../errors.ts';

export type Execute = Command['execute'];
export type Context = ResolvedCommandContext;

export const printed = (stdout: string): ExecResult => ({ stdout, stderr: '', exitCode: 0 });
export const failed = (message: string, exitCode: number): ExecResult => ({
  stdout: '',
  stderr: `${message}\n`,
  exitCode,
});

/** `bytes` is a byte string. Any `problems` make the exit code `failure`. */
export function printedBytes(bytes: string, problems: readonly string[] = [], failure = 1): ExecResult {
  const stderr = problems.map((problem) => `${problem}\n`).join('');
  return { stdout: bytes, stdoutKind: 'bytes', stderr, exitCode: problems.length > 0 ? failure : 0 };
}

export interface Options {
  has(letter: string): boolean;
  /** The last value. */
  get(letter: string): string | undefined;
  all(letter: string): string[];
  operands: string[];
}

/**
 * Reads arguments as GNU's getopt does. `known` has each option's spellings, such as `k|key:`, where the colon marks a
 * value. An option goes by its first spelling. After `+`, options end at the first operand.
 */
export function readOptions(tool: string, args: readonly string[], known: string): Options {
  const spellings = known
    .split(' ')
    .map((option) => ({ names: option.replace(':', '').split('|'), hasValue: option.endsWith(':') }));
  const given: [name: string, value: string][] = [];
  const operands: string[] = [];
  const rest = [...args];

  /** Answers whether the option used up `attached`. */
  function take(spelling: string, attached: string | undefined): boolean {
    const option = spellings.find(({ names }) => names.includes(spelling));
    if (!option) throw new Unsupported(`${tool} ${spelling.length > 1 ? '--' : '-'}${spelling}`);
    const value = option.hasValue ? (attached ?? rest.shift()) : '';
    if (value === undefined) throw new Unsupported(`${tool} -${spelling} without a value`);
    given.push([option.names[0]!, value]);
    return option.hasValue;
  }

  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const long = /^--([^=]+)(?:=(.*))?$/s.exec(arg);
    if (arg === '--') operands.push(...rest.splice(0));
    else if (long) take(long[1]!, long[2]);
    else if (!/^-./.test(arg)) operands.push(arg, ...(known.startsWith('+') ? rest.splice(0) : []));
    else for (let index = 1; index < arg.length && !take(arg[index]!, arg.slice(index + 1) || undefined);) index++;
  }
  const all = (letter: string): string[] => given.flatMap(([name, value]) => (name === letter ? value : []));
  return { all, operands, has: (letter) => all(letter).length > 0, get: (letter) => all(letter).at(-1) };
}

export interface Input {
  name: string;
  /** A byte string. */
  bytes: string;
}

/** The files, or standard input if there are none. Those that cannot be read are named in `problems`. */
export async function readInputs(
  tool: string,
  files: readonly string[],
  context: Context,
): Promise<{ inputs: Input[]; problems: string[] }> {
  const inputs: Input[] = [];
  const problems: string[] = [];
  for (const name of files.length > 0 ? files : ['-']) {
    try {
      const isStdin = name === '-' || name === '/dev/stdin';
      const { fs, cwd } = context;
      const bytes = isStdin
        ? (context.stdin as unknown as string)
        : toByteString(await fs.readFileBuffer(fs.resolvePath(cwd, name)));
      inputs.push({ name, bytes });
    } catch (error) {
      problems.push(`${tool}: ${name}: ${(error as Error).message.replace(/^E[A-Z]+: ([^,]+),.*/s, '$1')}`);
    }
  }
  return { inputs, problems };
}

/** just-bash's own tools read standard input unseen by ../input.ts, which notices this. */
export const claimInput = ({ stdin }: Context): unknown => stdin;

/** The last line need not be ended. */
export function splitLines(text: string, end = '\n'): string[] {
  const lines = text.split(end);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export const joinLines = (lines: readonly string[], end = '\n'): string => lines.map((line) => line + end).join('');

/** Unlike `shellWord` it always quotes, since a bare `if` or `a=b` cannot name a command. */
export function quote(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** What a child process gets. Names with two underscores are the shell's own. */
export function exportedVariables({ exportedEnv = {} }: Context): Record<string, string> {
  return Object.fromEntries(Object.entries(exportedEnv).filter(([name]) => !name.startsWith('__')));
}
