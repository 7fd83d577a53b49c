// Hands arithmetic to ../arithmetic.ts. What assigns inside a word, or to an element, stays with just-bash.
import { isComparison } from '../helpers.ts';
import {
  assigning,
  command,
  group,
  keepingStatus,
  literal,
  nameOf,
  nodesIn,
  quoted,
  replace,
  statement,
  substitution,
  textOf,
  variable,
} from './ast.ts';
import type { Command, Node, Parse, Part, Script, SimpleCommand, Word } from './ast.ts';

type Expression = Extract<Part, { type: 'ArithmeticExpansion' }>['expression'];

const assigns = /\+\+|--|(?<![=!<>])=(?!=)|(<<|>>)=/;
const assignsElement = /\]\s*(\+\+|--|([-+*/%&|^]|<<|>>)?=(?!=))|(\+\+|--)\s*\w+\[/;
const isRisky = /<<|>>|\*\*|(?<![&|])[&|^~](?![&|])|\$\(|`|\$\{\w+[%#/]|\d{16}/;
// Only just-bash has their values.
const computed = /(?<![\w${#])(RANDOM|SECONDS|LINENO|BASHPID|PPID|E?UID)\b/g;

const refusal = (text: string): Command => command('__unsupported', quoted(`the arithmetic ${text.trim()}`));

// Within nested parentheses, the parser takes `<<` for a here-document. It gets these stand-ins, and `sourceOf` undoes them.
const hideShifts = (text: string): string =>
  text.replaceAll('<<=', '=__shift*').replaceAll(/(?<!<)<<(?!<)/g, '*__shift*');

function sourceOf({ originalText = '' }: Expression): string {
  const text = originalText.replaceAll('=__shift*', '<<=').replaceAll('*__shift*', '<<');
  // After nested parentheses, the parser takes in some of those that close the expansion.
  const surplus = Math.max(0, text.split(')').length - text.split('(').length);
  return text.replace(new RegExp(String.raw`\){${surplus}}$`), '');
}

const balanced = (depth: number): string =>
  String.raw`(?:[^()]${depth > 0 ? String.raw`|\(${balanced(depth - 1)}\)` : ''})*`;
const doubleParentheses = new RegExp(String.raw`(?<![$(]|\bfor\s*)\(\((${balanced(4)})\)\)`, 'g');

/**
 * The parser takes `((n -= 1))` or `((a || b))` for two subshells, but not `((0*N+(…)))`. A first pass shows, by the
 * offset N, which of these are commands. The others are quoted text, and stay as they are.
 */
export function parseWithArithmetic(source: string, parse: Parse): Script {
  const mark = (keep: (offset: number) => boolean): string =>
    source.replaceAll(doubleParentheses, (whole, text: string, offset: number) =>
      text.trim() && keep(offset) ? `((0*${offset}+(${hideShifts(text)})))` : whole,
    );
  const marked = mark(() => true);
  if (marked === source) return parse(source);
  const offsets = nodesIn(parse(marked)).flatMap((node) =>
    node.type === 'ArithmeticCommand' ? Number(/^0\*(\d+)/.exec(sourceOf(node.expression))?.[1]) : [],
  );
  return parse(mark((offset) => offsets.includes(offset)));
}

/** Bash expands an expression as if it stood in double quotes. */
function toWord(text: string, parse: Parse): Word {
  const hasCommand = /\$\(|`/.test(text);
  const plain = (hasCommand ? text.replaceAll(/"(\$\(.*?\)|\$\{?\w+\}?)"(?![^(]*\))/g, '$1') : text.replaceAll('"', ''))
    .replaceAll(/(?<![\w${#!])[A-Za-z_]\w*\[(?:[^[\]]|\[[^\]]*\])*\]/g, (element) => `(\${${element}:-0})`)
    .replaceAll(computed, '$$$1');
  const [holder] = parse(`: "${plain}"`).statements[0]!.pipelines[0]!.commands;
  return (holder as SimpleCommand).args[0]!;
}

/** `adapt` is for the words that this parses. `status` is what `$?` is to be after an expansion. */
export function adaptArithmetic(node: Node, parse: Parse, adapt: (word: Word) => Word, status: Word): void {
  const flags = variable('-');
  // A trial run of what stays with just-bash. An element stands in it as its value, so nothing is assigned to one.
  function trial(text: string): Command {
    const reading = text
      .replaceAll(/\+\+|--/g, '+0+')
      .replaceAll(/\+0\+(?!\s*\w)/g, '')
      .replaceAll(/\]\s*([-+*/%]?)=(?!=)/g, (_, operator: string) => `]${operator || ','}`);
    return command('__try_arithmetic', status, adapt(toWord(reading, parse)));
  }

  if (node.type === 'ArithmeticExpansion') {
    const text = sourceOf(node.expression);
    if (!text || assigns.test(text.replaceAll(/\$\([^(].*\)|\$\{[^}]*\}/g, ''))) {
      if (isRisky.test(text)) replace(node, substitution(refusal(text)));
      else if (text) replace(node, { type: 'DoubleQuoted', parts: [substitution(trial(text)), { ...node }] });
    } else replace(node, substitution(command('__expand_arithmetic', status, flags, adapt(toWord(text, parse)))));
  } else if (node.type === 'ParameterExpansion') {
    // just-bash cannot expand `${list[$((i + 1))]}`, which means the same without the inner marks.
    node.parameter = node.parameter.replace(/\[\$\(\((.*)\)\)\]$/, '[$1]');
  } else if (node.type === 'ArithmeticCommand') {
    const text = sourceOf(node.expression);
    if (!text || assignsElement.test(text)) {
      if (isRisky.test(text)) replace(node, refusal(text));
      else if (text) replace(node, group(keepingStatus(trial(text)), statement({ ...node })));
    } else
      replace(node, {
        ...command('__test_arithmetic', flags, adapt(toWord(text, parse))),
        redirections: node.redirections,
      });
  } else if (node.type === 'CStyleFor') {
    const text = [node.init, node.condition, node.update].map((part) => (part ? sourceOf(part) : '')).join('; ');
    const [init, condition, update] = text.split('; ');
    if (update?.includes('*')) node.body.unshift(keepingStatus(trial(update)));
    const start = keepingStatus(trial(`${init || 0}, ${condition || 0}`));
    replace(node, isRisky.test(text) ? refusal(text) : group(start, statement({ ...node })));
  } else if (node.type === 'CondBinary' && isComparison(node.operator)) {
    const call = assigning(
      { __left: node.left, __right: node.right },
      command('__holds', status, flags, quoted(node.operator)),
    );
    replace(node, { type: 'CondWord', word: { type: 'Word', parts: [substitution(call)] } });
  } else if (node.type === 'SimpleCommand') {
    const [name, { args }] = [nameOf(node), node];
    const operands = name === '[' && textOf(args.at(-1)) === ']' ? args.slice(0, -1) : args;
    const hasElement = name === 'let' && /\w\[/.test(JSON.stringify(args));
    if (name === 'let' && !hasElement)
      Object.assign(node, { name: command('__test_arithmetic').name, args: [flags, ...args] });
    if ((name === '[' || name === 'test') && operands.length === 3 && isComparison(textOf(operands[1])))
      Object.assign(node, { name: command('__compare').name, args: operands });
  }
}

/** Has each value tried before it goes into a variable of `declare -i`. `integers` has each name's command. */
export function guardIntegers(node: SimpleCommand, integers: Map<string, string>, status: Word): void {
  function tried(name: string, value: Word, start = ''): Part {
    return substitution(
      assigning({ __text: value }, command('__try_arithmetic', status, quoted(start), literal(integers.get(name)!))),
    );
  }
  const declares = /^(declare|local|typeset)$/.test(nameOf(node) ?? '');
  for (const word of declares && node.args.some((arg) => /^-\w*i/.test(textOf(arg) ?? '')) ? node.args : []) {
    const [first, ...rest] = word.parts;
    const [, name, value] = /^(\w+)(?:=(.*))?$/s.exec(first?.type === 'Literal' ? first.value : '') ?? [];
    if (name) integers.set(name, nameOf(node)!);
    if (value !== undefined && !value.startsWith('('))
      word.parts = [
        ...literal(`${name}=`).parts,
        { type: 'DoubleQuoted', parts: [tried(name!, { ...word, parts: [...quoted(value).parts, ...rest] })] },
      ];
  }
  for (const assignment of node.assignments) {
    const { name, value, append } = assignment;
    if (value && integers.has(name))
      assignment.value = { ...value, parts: [tried(name, value, append ? `${name} + ` : '')] };
  }
}
