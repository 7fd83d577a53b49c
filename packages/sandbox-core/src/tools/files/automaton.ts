// Parses a regular expression into a Thompson automaton. JavaScript's own engine backtracks and cannot be
// interrupted, so it is only asked whether one character fits one class.
import { SkillhelmError } from '@skillhelm/core';

/** With neither `character` nor `assertion` it is a fork, and with no `next` as well it is the match. */
export interface Node {
  id: number;
  next: Node[];
  character?: RegExp;
  /** `^`, `$`, `\b` or `\B`. */
  assertion?: string;
}

/** Builds a part of the pattern that goes on at `next`. A repeated part is built several times. */
type Part = (next: Node) => Node;

const mostNodes = 5000;
const quantifier = /^(?:([*+?])|\{(\d+)(,(\d*))?\})\??$/;
// In order: an escape, a class, a group's start, a quantifier, and any other character.
const token =
  /\\(?:[pPu]\{[^}]*\}|u\w{4}|x\w\w|.)|\[(?:\\.|[^\\\]])*\]|\((?:\?(?::|<\w+>)?)?|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gsu;

export function parsePattern(pattern: string): Node {
  const flags = pattern.startsWith('(?i)') ? 'isu' : 'su';
  const tokens: string[] = pattern.replace(/^\(\?i\)/, '').match(token) ?? [];
  let nodes = 0;

  function fail(problem: string): never {
    throw new SkillhelmError('INVALID_ARGUMENTS', `The pattern ${JSON.stringify(pattern)} ${problem}.`, {
      remedy: 'Put a backslash before punctuation that is meant as text. Lookaround and backreferences need grep -P.',
    });
  }

  function node(next: Node[], test?: Pick<Node, 'character' | 'assertion'>): Node {
    if (++nodes > mostNodes) fail('repeats too much');
    return { id: nodes, next, ...test };
  }

  function characterClass(source: string): RegExp {
    // The u flag refuses unknown escapes such as \z, and also needless ones such as \-, which are respelt.
    const respelt = source.replaceAll(/\\([^a-z\d])|^([\]{}])$|\\./gisu, (all, escaped?: string, bare?: string) => {
      const code = (escaped ?? bare)?.codePointAt(0);
      return code === undefined ? all : `\\u{${code.toString(16)}}`;
    });
    if (/^\[.*\[:\w+:\]$/.test(source)) fail('has a POSIX class');
    try {
      return new RegExp(respelt.replaceAll(/(?<=\\[wds])-/gi, String.raw`\-`), flags);
    } catch {
      return fail(`cannot have ${source} there`);
    }
  }

  function atom(source: string): Part {
    if (source === '(?') fail('has lookaround, or a flag other than (?i) at its start');
    if (source.startsWith('(')) {
      const group = alternatives();
      return tokens.shift() === ')' ? group : fail('lacks a )');
    }
    const test = /^(\^|\$|\\b)$/i.test(source) ? { assertion: source } : { character: characterClass(source) };
    return (next) => node([next], test);
  }

  function repeated(part: Part): Part {
    const [found, sign, least, comma, most] = quantifier.exec(tokens[0] ?? '') ?? [];
    if (!found) return part;
    tokens.shift();
    const min = Number(least ?? sign === '+');
    const max = sign === '?' ? 1 : Number((least && !comma ? least : most) || Infinity);
    if (max < min) fail(`cannot have ${found}`);
    return (next) => {
      let start = node([next]);
      if (max === Infinity) start.next.push(part(start));
      else for (let count = min; count < max; count++) start = node([part(start), next]);
      for (let count = 0; count < min; count++) start = part(start);
      return start;
    };
  }

  function alternatives(): Part {
    const choices: Part[][] = [[]];
    while (tokens.length > 0 && tokens[0] !== ')') {
      const source = tokens.shift() ?? '';
      if (source === '|') choices.push([]);
      else choices.at(-1)?.push(repeated(atom(source)));
    }
    return (next) => node(choices.map((parts) => parts.reduceRight((rest, part) => part(rest), next)));
  }

  const whole = alternatives();
  return tokens.length > 0 ? fail('has a ) too many') : whole(node([]));
}
