// GNU's regular expressions in a UTF-8 locale, on JavaScript's.
import { Unsupported } from '../errors.ts';

export type Syntax = 'basic' | 'extended' | 'fixed' | 'perl';

export const wordCharacter: string = String.raw`[\p{L}\p{N}_]`;
const wordStart = `(?<!${wordCharacter})(?=${wordCharacter})`;
const wordEnd = `(?<=${wordCharacter})(?!${wordCharacter})`;

const classes: Record<string, string> = {
  alnum: String.raw`\p{L}\p{Nd}`,
  alpha: String.raw`\p{L}`,
  blank: String.raw` \t`,
  cntrl: String.raw`\p{Cc}`,
  digit: '0-9',
  graph: String.raw`\p{L}\p{M}\p{N}\p{P}\p{S}`,
  lower: String.raw`\p{Ll}`,
  print: String.raw`\p{L}\p{M}\p{N}\p{P}\p{S}\p{Zs}`,
  punct: String.raw`\p{P}\p{S}`,
  space: String.raw` \t-\r\u2000-\u2006\u3000`,
  upper: String.raw`\p{Lu}`,
  xdigit: '0-9A-Fa-f',
};

const escapes: Record<string, string> = {
  w: wordCharacter,
  W: `[^${wordCharacter.slice(1)}`,
  s: `[${classes.space}]`,
  S: `[^${classes.space}]`,
  b: `(?:${wordStart}|${wordEnd})`,
  B: `(?!${wordStart}|${wordEnd})`,
  '<': wordStart,
  '>': wordEnd,
  '`': '(?<![^])',
  "'": '(?![^])',
};

export const bracketExpression: string = String.raw`\[\^?\]?(?:\[:\w+:\]|[^\]])*\]`;
const literal = (text: string): string => text.replaceAll(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`);

function translateBrackets(brackets: string): string {
  const [, negation, members = ''] = /^\[(\^?)(.*)\]$/s.exec(brackets)!;
  const translated = members.replaceAll(/\[:(\w+):\]|\[[.=].+?[.=]\]|[\\[\]^]/g, (part, name: string | undefined) => {
    if (part.length === 1) return `\\${part}`;
    if (name && Object.hasOwn(classes, name)) return classes[name]!;
    throw new Unsupported(`${part} in a regular expression`);
  });
  return `[${negation}${translated}]`;
}

function translatePosix(pattern: string, isExtended: boolean): string {
  const interval = isExtended ? String.raw`\{(?:\d+,?\d*|,\d+)\}` : String.raw`\\\{\d*,?\d*\\\}`;
  const tokens = pattern.match(new RegExp(String.raw`${bracketExpression}|${interval}|\\.|.`, 'gsu')) ?? [];
  /** The token as an extended expression would have it, if it is an operator. */
  const operatorOf = (token = ''): string | undefined => {
    const isOperator = isExtended ? /^([()|+?*]|\{.+)$/ : /^(\*|\\[()|+?]|\\\{.+)$/;
    return isOperator.test(token) ? token.replaceAll('\\', '').replace('{,', '{0,') : undefined;
  };

  let source = '';
  let isAtStart = true;
  for (const [index, token] of tokens.entries()) {
    const operator = operatorOf(token);
    const isAtEnd = index === tokens.length - 1 || /^[)|]/.test(operatorOf(tokens[index + 1]) ?? '');
    const isAnchor: boolean =
      (token === '^' && (isExtended || isAtStart)) || (token === '$' && (isExtended || isAtEnd));
    // JavaScript would read it as "as few as possible".
    if (operator === '?' && /^[*+?{]/.test(operatorOf(tokens[index - 1]) ?? ''))
      throw new Unsupported(`the regular expression ${pattern}`);
    if (operator && /^[*+?]/.test(operator) && isAtStart) source += isExtended ? '' : literal(operator);
    else if (operator || isAnchor || token === '.') source += operator ?? token;
    else if (/^\[./s.test(token)) source += translateBrackets(token);
    else if (/^\\[1-9]/.test(token)) source += `(?:${token})`;
    else if (/^\\./s.test(token)) source += escapes[token.slice(1)] ?? literal(token.slice(1));
    else if (token === '[') throw new Unsupported(`the regular expression ${pattern}`);
    else source += literal(token);
    isAtStart = operator === '(' || operator === '|' || (isAnchor && token === '^');
  }
  return source;
}

/** JavaScript has most of Perl's syntax, and refuses the rest. */
function translatePerl(pattern: string): string {
  const [before, after, ...more] = pattern
    .replaceAll(/\[:(\w+):\]/g, (whole, name: string) => classes[name] ?? whole)
    .replaceAll(/\\x\{(\w+)\}|\\(.)/gs, (whole, code: string | undefined, character: string) => {
      if (code) return `\\u{${code}}`;
      return /\w/.test(character) ? whole : `\\u{${character.codePointAt(0)!.toString(16)}}`;
    })
    .split(String.raw`\K`);
  if (more.length > 0) throw new Unsupported(`the regular expression ${pattern}`);
  return after === undefined ? before! : `(?<=${before})${after}`;
}

export function translateRegex(pattern: string, syntax: Syntax): string {
  if (syntax === 'fixed') return literal(pattern);
  return syntax === 'perl' ? translatePerl(pattern) : translatePosix(pattern, syntax === 'extended');
}

export interface Matcher {
  test(text: string): boolean;
  /** From left to right, without an empty match straight after another match. */
  matches(text: string): Generator<RegExpExecArray>;
}

/** With `longest`, the longest of the alternatives at one place wins, as in POSIX. In JavaScript the first does. */
export function compileRegex(source: string, flags: string, longest = true): Matcher {
  function compile(text: string, more: string): RegExp {
    try {
      return new RegExp(text, `su${flags}${more}`);
    } catch {
      throw new Unsupported(`the regular expression ${source}`);
    }
  }
  const [plain, global] = [compile(source, ''), compile(source, 'g')];
  const hasChoices = longest && source.includes('|');
  const leavingLess = new Map<number, RegExp>();

  function lengthen(match: RegExpExecArray): RegExpExecArray {
    const left = Array.from(match.input.slice(match.index + match[0].length)).length;
    if (left === 0) return match;
    const longer = leavingLess.get(left) ?? compile(`(?:${source})(?![^]{${left}})`, 'y');
    leavingLess.set(left, longer);
    longer.lastIndex = match.index;
    const better = longer.exec(match.input);
    return better ? lengthen(better) : match;
  }

  return {
    test: (text) => plain.test(text),
    *matches(text) {
      for (let from = 0, previousEnd = -1; from <= text.length;) {
        global.lastIndex = from;
        const first = global.exec(text);
        if (!first) return;
        const match = hasChoices ? lengthen(first) : first;
        const end = match.index + match[0].length;
        if (end !== previousEnd) yield match;
        previousEnd = end;
        from = match[0] ? end : end + ((text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1);
      }
    },
  };
}
