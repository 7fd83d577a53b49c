import { decodeBytes } from '../byte-strings.ts';
import { Unsupported } from '../errors.ts';
import { controlCharacters } from './escapes.ts';
import { bracketExpression, compileRegex, translateRegex, type Matcher, type Syntax } from './regex.ts';

/** A pattern without a matcher is `//`, the last one that was used. */
export type Address =
  | { kind: 'line'; line: number; step?: number }
  | { kind: 'last' }
  | { kind: 'pattern'; matcher?: Matcher }
  | { kind: 'offset'; lines: number };

export interface Instruction {
  name: string;
  from?: Address;
  to?: Address;
  negated: boolean;
  /** A label, text, exit code or replacement. */
  argument: string;
  /** For `{` its end, and for a branch its target. */
  jump?: number;
  substitution?: { matcher?: Matcher; flags: string };
  characters?: Map<string, string>;
}

/** GNU's escapes for characters. `protect` keeps such a character from being read as syntax. */
function expandCharacters(text: string, protect: RegExp): string {
  return text.replaceAll(/(?:\\x[\da-fA-F]{1,2})+|\\(.)/gs, (whole, letter: string | undefined) => {
    if (letter) return 'afnrtv'.includes(letter) ? controlCharacters[letter]! : whole;
    const bytes = whole.replaceAll(/\\x(\w+)/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
    return decodeBytes(bytes).replaceAll(protect, String.raw`\$&`);
  });
}

const plainText = (text: string): string => expandCharacters(text, /\\/g).replaceAll(/\\(.)/gs, '$1');

export function parseSedScript(script: string, syntax: Syntax): Instruction[] {
  let position = 0;
  const unsupported = (): Error => new Unsupported(`the sed script ${JSON.stringify(script)}`);

  function take(pattern: string): string | undefined {
    const sticky = new RegExp(pattern, 'ys');
    sticky.lastIndex = position;
    const found = sticky.exec(script)?.[0];
    position += found?.length ?? 0;
    return found;
  }

  function delimited(delimiter: string, isPattern: boolean): string {
    let text = '';
    for (;;) {
      const part = take(String.raw`${isPattern ? `${bracketExpression}|` : ''}\\?.`);
      if (part === undefined) throw unsupported();
      if (part === delimiter) return text;
      text += part === `\\${delimiter}` && delimiter !== '&' ? delimiter : part;
    }
  }

  function toMatcher(pattern: string, flags: string): Matcher | undefined {
    const source = translateRegex(expandCharacters(pattern, /[\\[.*^$]/g), syntax);
    return pattern ? compileRegex(source, (/i/i.test(flags) ? 'i' : '') + (/m/i.test(flags) ? 'm' : '')) : undefined;
  }

  function readAddress(): Address | undefined {
    const [line, step] =
      take(String.raw`\d+(~\d+)?`)
        ?.split('~')
        .map(Number) ?? [];
    if (line !== undefined) return { kind: 'line', line, step };
    if (take('[$]')) return { kind: 'last' };
    const offset = take(String.raw`\+\d+`);
    if (offset) return { kind: 'offset', lines: Number(offset) };
    const delimiter = take(String.raw`/|\\.`)?.at(-1);
    return delimiter ? { kind: 'pattern', matcher: toMatcher(delimited(delimiter, true), take('[IM]*')!) } : undefined;
  }

  function readArguments(name: string): Partial<Instruction> {
    if (/[aic]/.test(name)) {
      take(String.raw`[ \t]*(\\\n?)?`);
      return { argument: plainText(take(String.raw`(\\.|[^\n])*`)!) };
    }
    if (/[:btT]/.test(name)) return { argument: take(String.raw`[^;\n}]*`)!.trim() };
    if (/[rw]/.test(name)) return { argument: take(String.raw`[^\n]*`)!.trim() };
    if (/[qQ]/.test(name)) return { argument: take(String.raw` *\d*`) };
    if (name !== 's' && name !== 'y') return {};
    const delimiter = take('.') ?? '';
    const [source, target] = [delimited(delimiter, name === 's'), delimited(delimiter, false)];
    if (name === 's') {
      const flags = take(String.raw`[gpiImM\d]*`)!;
      return {
        argument: expandCharacters(target, /[\\&]/g),
        substitution: { matcher: toMatcher(source, flags), flags },
      };
    }
    const [from, to] = [Array.from(plainText(source)), Array.from(plainText(target))];
    if (from.length !== to.length) throw unsupported();
    return { characters: new Map(from.map((character, index) => [character, to[index]!])) };
  }

  const program: Instruction[] = [];
  const blocks: Instruction[] = [];
  while (take(String.raw`([\s;]|#[^\n]*)*`) !== undefined && position < script.length) {
    const from = readAddress();
    const to = take(' *, *') ? readAddress() : undefined;
    const negated = take(String.raw`[ \t!]*`)!.includes('!');
    const name = take('[{}=:abcdDgGhHinNpPqQrstTwxyz]');
    if (!name || (name === '}' && blocks.length === 0)) throw unsupported();
    const instruction = { name, from, to, negated, argument: '', ...readArguments(name) };
    if (name === '{') blocks.push(instruction);
    else if (take(String.raw`[ \t]*(?=[;\n}#]|$)`) === undefined) throw unsupported();
    if (name === '}') blocks.pop()!.jump = program.length;
    program.push(instruction);
  }

  for (const branch of program.filter(({ name }) => /[btT]/.test(name))) {
    const isTarget = ({ name, argument }: Instruction): boolean => name === ':' && argument === branch.argument;
    branch.jump = branch.argument ? program.findIndex(isTarget) : program.length;
  }
  if (blocks.length > 0 || program.some(({ jump }) => jump === -1)) throw unsupported();
  return program;
}
