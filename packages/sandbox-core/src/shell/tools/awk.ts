// just-bash's awk, given a program that avoids its faults.
import { Unsupported } from '../errors.ts';
import { brackets, readItems, split, write, type Item } from './syntax.ts';
import { claimInput, type Execute } from './tool.ts';

// A string or a regular expression, which is no code.
const literal = String.raw`"(?:\\.|[^"\\])*"|(?<=(?:^|[(,~!{};&|\n])\s*)/(?:\\.|[^/\\\n])+/`;
const fault = new RegExp(
  String.raw`${literal}|\b(int)\(|\blength\b(?!\s*\()|(?<=[{;]\s*)(\w+\[[^\]]*\])(?=\s*[;}])`,
  'g',
);
const token = new RegExp(
  String.raw`((?:[ \t]|\\\n|#[^\n]*|(?<=,\s*)\n)*)(${literal}|[\w.]+|&&|\|\||>>|!~|[-+*/%^<>=!]=|[^]|$)`,
  'g',
);
const separator = /^([,;\n?:~{|]|&&|\|\||>>|!~|[-+*/%^]?=|in|printf?|return|else|do)$/;

const helpers = {
  truncated_: 'function truncated_(x) { return x + 0 < 0 ? -int(-x) : int(x) }\n',
  // A double is exactly halfway between two results if it is an odd multiple of 2 ^ -(places + 1).
  to_even_:
    'function to_even_(x, places, n) { if ((x * 2 ^ (places + 1) % 2) ^ 2 != 1) return x; n = int(x * 10 ^ places); return (n % 2 ? n + 1 : n) / 10 ^ places }\n',
};

/** Its `int` rounds down, a bare `length` is 0, and a bare `seen[$1]` makes no element. */
function correctWords(program: string): string {
  return program.replaceAll(fault, (whole, int: string | undefined, element: string | undefined) => {
    if (int) return 'truncated_(';
    if (whole === 'length') return 'length($0)';
    return element ? `${element} = ${element}` : whole;
  });
}

const isText = (operand: Item[]): boolean =>
  operand.some(({ text }) => /^("|(substr|sprintf|tolower|toupper)$)/.test(text)) &&
  !operand.some(({ text }) => /^[-+*/%^!]$/.test(text));

function rewriteItems(items: Item[]): string {
  const isFormatting = (index: number): boolean => /^s?printf$/.test(items[index - 1]?.text ?? '');
  return items.map((item, index) => write(item, isFormatting(index) ? rewriteFormatting : rewrite)).join('');
}

/** It compares any two values that look like numbers as numbers. A letter before each makes them text. */
function rewriteComparison(items: Item[]): string {
  const at = items.findIndex(({ text }) => /^([<>=!]=|[<>])$/.test(text));
  const sides = [items.slice(0, at), items.slice(at + 1)];
  if (at < 1 || !sides.some(isText) || items.some(({ text }) => text === 'getline')) return rewriteItems(items);
  return sides.map((side) => ` ("x" (${rewriteItems(side)})) `).join(items[at]!.text);
}

/** Takes a format and its values. Its `%f` rounds an exact half up. */
function rewriteFormatting(items: Item[]): string {
  const [format = [], ...values] = split(items, ({ text }) => text === ',').map(({ run }) => run);
  if (values.length === 0 && format.length === 1 && format[0]!.text === '(')
    return write(format[0]!, rewriteFormatting);
  const pattern = format.map(({ text }) => (text.startsWith('"') ? text.slice(1, -1) : '0')).join('');
  const conversions = [...pattern.matchAll(/%%|%[-+ #']*(\*|\d*)(?:\.(\*|\d*))?l?([a-zA-Z])/g)];
  const places = conversions.flatMap(([, width, precision = '6', style]) => {
    const stars = [width, precision].filter((part) => part === '*').map(() => undefined);
    if (style === 'f' && (precision === '*' || (format.length > 1 && precision.startsWith('0'))))
      throw new Unsupported("a computed precision in awk's printf");
    return style ? [...stars, style === 'f' ? Number(precision) : undefined] : [];
  });
  const rounded = values.map((value, index) =>
    places[index] === undefined ? rewrite(value) : ` to_even_(${rewrite(value)}, ${places[index]})`,
  );
  return [rewrite(format), ...rounded].join(',');
}

function rewriteExpressions(items: Item[]): string {
  return split(items, ({ text }) => separator.test(text))
    .map(({ run, end }) => rewriteComparison(run) + (end ? write(end, rewrite) : ''))
    .join('');
}

function rewrite(items: Item[]): string {
  return split(items, ({ text }) => /^[;\n]$/.test(text))
    .map(({ run, end }) => {
      const start = run.findIndex(({ text }) => /^printf?$/.test(text)) + 1;
      if (start === 0) return rewriteExpressions(run) + (end ? write(end, rewrite) : '');
      // After print, `>` is a redirection.
      const found = run.findIndex(({ text }, index) => index >= start && /^(>>?|\|)$/.test(text));
      const stop = found < 0 ? run.length : found;
      const values = (run[start - 1]!.text === 'printf' ? rewriteFormatting : rewriteExpressions)(
        run.slice(start, stop),
      );
      return (
        rewriteExpressions(run.slice(0, start)) + values + rewriteItems([...run.slice(stop), ...(end ? [end] : [])])
      );
    })
    .join('');
}

export const awk: Execute = async (given, context) => {
  const args = [...given];
  const file = args.indexOf('-f');
  if (file >= 0) {
    const program = await context.fs
      .readFile(context.fs.resolvePath(context.cwd, args[file + 1] ?? ''))
      .catch(() => {});
    if (program === undefined) return context.origCommand!(args);
    args.splice(file, 2);
    if (args.includes('-f')) throw new Unsupported('several programs for awk');
    const files = args.findIndex((arg, index) => !/^-./.test(arg) && !/^-[Fv]$/.test(args[index - 1] ?? ''));
    args.splice(files < 0 ? args.length : files, 0, program);
  }
  const position = args.findIndex((arg, index) => !arg.startsWith('-') && !/^-[Fv]$/.test(args[index - 1] ?? ''));
  if (args.some((arg) => /(^-v|\b)RS\s*=(?!=)/.test(arg))) throw new Unsupported('RS in awk');
  if (args.slice(position + 1).some((arg) => /^\w+=/.test(arg)))
    throw new Unsupported("an assignment among awk's files");
  if (position < 0) return context.origCommand!(args);

  const items = readItems(correctWords(args[position]!), token, new Map(brackets));
  const hasRules = items.some(({ text }, index) => text === '{' && !/^(BEGIN|\()$/.test(items[index - 1]?.text ?? ''));
  if (position === args.length - 1 && (hasRules || !items.some(({ text }) => text === 'BEGIN'))) claimInput(context);
  if (/printf[ (]+[\w$]+\s*,/.test(args[position]!) && args.some((arg) => /%[-+ #\d.]*f/.test(arg)))
    throw new Unsupported("%f with a variable as the format of awk's printf");
  const program = rewrite(items);
  const used = Object.entries(helpers).flatMap(([name, text]) => (program.includes(`${name}(`) ? text : []));
  return context.origCommand!(args.with(position, used.join('') + program));
};
