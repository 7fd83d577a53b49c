import { Unsupported } from '../errors.ts';
import type { Matcher } from './regex.ts';
import type { Address, Instruction } from './sed-script.ts';

export interface EditorOptions {
  quiet: boolean;
  lineEnd: string;
  /** What `r` reads, by name. */
  included: ReadonlyMap<string, string>;
  /** What `w` wrote, by name. */
  written: Map<string, string>;
}

function fillReplacement(template: string, match: RegExpExecArray): string {
  let [lasting, once] = ['', ''];
  const recase = (text: string, mode: string): string => {
    if (mode === 'U') return text.toUpperCase();
    return mode === 'L' ? text.toLowerCase() : text;
  };
  return template.replaceAll(/\\(.)|&|[^\\&]+/gsu, (part, escaped: string | undefined) => {
    if (escaped && /[ULEul]/.test(escaped)) {
      if (/[ul]/.test(escaped)) once = escaped.toUpperCase();
      else lasting = escaped;
      return '';
    }
    const group = part === '&' ? 0 : Number.parseInt(escaped ?? '', 10);
    if (group >= match.length) throw new Unsupported(`${part} in sed without such a group`);
    const text = recase(Number.isNaN(group) ? (escaped ?? part) : (match[group] ?? ''), lasting);
    const result = text.replace(/^./su, (first) => recase(first, once));
    if (text) once = '';
    return result;
  });
}

/** Runs a program over one stream of lines. `exitCode` is there if the program quit. */
export function edit(
  program: readonly Instruction[],
  { lines, isEnded }: { lines: readonly string[]; isEnded: boolean },
  { quiet, lineEnd, included, written }: EditorOptions,
): { output: string; exitCode?: number } {
  // The line on which each open range began.
  const ranges = new Map<Instruction, number>();
  for (const each of program) if (each.from?.kind === 'line' && each.from.line === 0 && each.to) ranges.set(each, 0);
  let [output, pattern, hold, appended] = ['', '', '', ''];
  let number = 0;
  let lastMatcher: Matcher | undefined;
  let hasSubstituted = false;
  let owesLineEnd = false;
  // A last line without an end keeps that lack as it moves between the two spaces.
  let [isUnended, isHoldUnended] = [false, false];
  let exitCode: number | undefined;

  function write(text: string): void {
    if (text) output += (owesLineEnd ? lineEnd : '') + text;
    owesLineEnd &&= !text;
  }

  function print(): void {
    output += (owesLineEnd ? lineEnd : '') + pattern + (isUnended ? '' : lineEnd);
    owesLineEnd = isUnended;
  }

  function readLine(): string {
    isUnended = !isEnded && number + 1 === lines.length;
    return lines[number++]!;
  }

  function flush(): void {
    write(appended);
    appended = '';
  }

  function use(matcher: Matcher | undefined): Matcher {
    lastMatcher = matcher ?? lastMatcher;
    if (!lastMatcher) throw new Unsupported('an empty pattern in sed before any other');
    return lastMatcher;
  }

  function isAt(address: Address): boolean {
    if (address.kind === 'pattern') return use(address.matcher).test(pattern);
    if (address.kind !== 'line') return number === lines.length;
    return address.step
      ? number >= address.line && (number - address.line) % address.step === 0
      : number === address.line;
  }

  function selects(instruction: Instruction): boolean {
    const { from, to } = instruction;
    if (!from || !to) return !from || isAt(from);
    const began = ranges.get(instruction);
    const endFrom = (start: number): number | undefined => {
      if (to.kind === 'offset') return start + to.lines;
      return to.kind === 'line' ? to.line : undefined;
    };
    // `n` or a branch can skip the line on which a range ends.
    if (began === undefined || number > (endFrom(began) ?? Infinity)) {
      const starts = isAt(from);
      if (starts && number < (endFrom(number) ?? (to.kind === 'last' ? lines.length : Infinity)))
        ranges.set(instruction, number);
      else ranges.delete(instruction);
      return starts;
    }
    if (endFrom(began) === undefined ? isAt(to) : number === endFrom(began)) ranges.delete(instruction);
    return true;
  }

  function substitute({ argument, substitution }: Instruction): void {
    const { matcher, flags } = substitution!;
    const first = Number(/\d+/.exec(flags)?.[0] ?? 1);
    let [result, copied, count] = ['', 0, 0];
    for (const match of use(matcher).matches(pattern)) {
      if (++count < first) continue;
      result += pattern.slice(copied, match.index) + fillReplacement(argument, match);
      copied = match.index + match[0].length;
      if (!flags.includes('g')) break;
    }
    if (count < first) return;
    pattern = result + pattern.slice(copied);
    hasSubstituted = true;
    if (flags.includes('p')) print();
  }

  /** The commands that neither jump nor end the cycle. */
  const actions: Record<string, (instruction: Instruction) => unknown> = {
    '=': () => write(`${number}\n`),
    a: ({ argument }) => (appended += `${argument}\n`),
    g: () => ([pattern, isUnended] = [hold, isHoldUnended]),
    G: () => (pattern += lineEnd + hold),
    h: () => ([hold, isHoldUnended] = [pattern, isUnended]),
    H: () => (hold += lineEnd + pattern),
    i: ({ argument }) => write(`${argument}\n`),
    p: print,
    P: () => (pattern.includes(lineEnd) ? write(pattern.split(lineEnd)[0] + lineEnd) : print()),
    r: ({ argument }) => (appended += included.get(argument) ?? ''),
    s: substitute,
    w: ({ argument }) => written.set(argument, (written.get(argument) ?? '') + pattern + lineEnd),
    x: () => ([pattern, hold, isUnended, isHoldUnended] = [hold, pattern, isHoldUnended, isUnended]),
    y: ({ characters }) => (pattern = Array.from(pattern, (each) => characters!.get(each) ?? each).join('')),
    z: () => (pattern = ''),
  };

  /** Answers whether the pattern space is to be printed. */
  function runCycle(): boolean {
    for (let index = 0; index < program.length; index++) {
      const instruction = program[index]!;
      const { name, argument, jump = index } = instruction;
      if (selects(instruction) === instruction.negated) {
        if (name === '{') index = jump;
      } else if (name === 'b' || name === 't' || name === 'T') {
        if (name === 'b' || hasSubstituted === (name === 't')) index = jump;
        if (name !== 'b') hasSubstituted = false;
      } else if (name === 'n' || name === 'N') {
        if (number === lines.length) return true;
        if (name === 'n' && !quiet) print();
        flush();
        pattern = (name === 'N' ? pattern + lineEnd : '') + readLine();
      } else if (name === 'D' && pattern.includes(lineEnd)) {
        pattern = pattern.slice(pattern.indexOf(lineEnd) + 1);
        flush();
        index = -1;
      } else if (name === 'c' || name === 'd' || name === 'D') {
        if (name === 'c' && (instruction.negated || !ranges.has(instruction))) write(`${argument}\n`);
        return false;
      } else if (name === 'q' || name === 'Q') {
        exitCode = Number(argument);
        return name === 'q';
      } else actions[name]?.(instruction);
    }
    return true;
  }

  while (number < lines.length && exitCode === undefined) {
    pattern = readLine();
    hasSubstituted = false;
    if (runCycle() && !quiet) print();
    flush();
  }
  return { output, exitCode };
}
