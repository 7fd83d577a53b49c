// As GNU's sort in the C locale, which the sandboxes set.
import { compareText } from '@skillhelm/core';
import { encodeText, fromByteString } from '../byte-strings.ts';
import { Unsupported } from '../errors.ts';
import { joinLines, printedBytes, readInputs, readOptions, splitLines, type Execute } from './tool.ts';

type Compare = (a: string, b: string) => number;

const known = [
  'b|ignore-leading-blanks d|dictionary-order f|ignore-case g|general-numeric-sort h|human-numeric-sort n|numeric-sort',
  'V|version-sort r|reverse s|stable u|unique z|zero-terminated c|check C k|key: t|field-separator: o|output:',
].join(' ');

/** By digits, since a double cannot tell long numbers apart. */
const byNumber: Compare = (a, b) => {
  const [x, y] = [a, b].map((text) => /^[ \t]*(-?)(\d*)(?:\.(\d*))?/.exec(text)!) as [RegExpExecArray, RegExpExecArray];
  const places = Math.max(x[3]?.length ?? 0, y[3]?.length ?? 0);
  const scaled = ([, sign, whole, fraction = '']: RegExpExecArray): bigint =>
    BigInt(`${sign}0${whole}${fraction.padEnd(places, '0')}`);
  return Number(scaled(x) - scaled(y));
};

const byFloat: Compare = (a, b) => {
  const [x, y] = [Number.parseFloat(a), Number.parseFloat(b)];
  return Number(Number.isNaN(y)) - Number(Number.isNaN(x)) || x - y || 0;
};

const bySize: Compare = (a, b) => {
  const unitOf = (text: string): number =>
    ' KMGTPE'.indexOf(/^\s*-?[\d.]+([kKMGTPE])/.exec(text)?.[1]?.toUpperCase() ?? ' ') *
    Math.sign(Number.parseFloat(text) || 0);
  return unitOf(a) - unitOf(b) || byNumber(a, b);
};

/** Debian's order: `~` before the end, then letters, then all else. Runs of digits are numbers. */
const byVersionParts: Compare = (a, b) => {
  const rank = (text = ''): string =>
    `${text.replaceAll(/[^A-Za-z]/g, (other) => (other === '~' ? '\0' : `\u0100${other}`))}\u0001`;
  const [x, y] = [a.split(/(\d+)/), b.split(/(\d+)/)];
  for (let index = 0; index < Math.max(x.length, y.length); index++) {
    const order = index % 2 ? byNumber(x[index] ?? '', y[index] ?? '') : compareText(rank(x[index]), rank(y[index]));
    if (order) return order;
  }
  return 0;
};

const byVersion: Compare = (a, b) => {
  const stem = (name: string): string => name.replace(/(?<=.)(\.[A-Za-z~][A-Za-z\d~]*)*$/, '');
  return byVersionParts(stem(a), stem(b)) || byVersionParts(a, b);
};

const orders = { n: byNumber, g: byFloat, h: bySize, V: byVersion };

interface Key {
  of(line: string): string;
  compare: Compare;
}

function toKey(definition: string, globalFlags: string, separator: string | undefined): Key {
  const parts = /^(\d+)(?:\.(\d+))?([bdfghnrV]*)(?:,(\d+)(?:\.(\d+))?([bdfghnrV]*))?$/.exec(definition);
  if (!parts) throw new Unsupported(`sort -k ${definition}`);
  const [, first, firstCharacter = '1', startFlags = '', last, lastCharacter, endFlags = ''] = parts;
  const flags = startFlags + endFlags || globalFlags;
  const compare = Object.entries(orders).find(([letter]) => flags.includes(letter))?.[1] ?? compareText;

  function of(line: string): string {
    // Without a separator, the blanks before a field belong to it.
    const fields = separator === undefined ? line.split(/(?<=[^ \t])(?=[ \t])/) : line.split(separator);
    const endOf = (field: number): number => fields.slice(0, field).join(separator ?? '').length;
    const startOf = (field: number): number => {
      const blanks = flags.includes('b') ? /^[ \t]*/.exec(fields[field - 1] ?? '')![0].length : 0;
      return endOf(field - 1) + (field > 1 ? (separator?.length ?? 0) : 0) + blanks;
    };
    const end = Number(lastCharacter) ? startOf(Number(last)) + Number(lastCharacter) : endOf(Number(last ?? Infinity));
    const key = line.slice(startOf(Number(first)) + Number(firstCharacter) - 1, end);
    const kept = flags.includes('d') ? key.replaceAll(/[^A-Za-z\d \t]/g, '') : key;
    return flags.includes('f') ? kept.replaceAll(/[a-z]+/g, (letters) => letters.toUpperCase()) : kept;
  }
  return { of, compare: flags.includes('r') ? (a, b) => compare(b, a) : compare };
}

export const sort: Execute = async (args, context) => {
  const options = readOptions('sort', args, known);
  const flags = 'bdfghnrV'.replaceAll(/./g, (letter) => (options.has(letter) ? letter : ''));
  const separator = options.has('t') ? encodeText(options.get('t')!) : undefined;
  const keys = (options.has('k') ? options.all('k') : ['1']).map((key) => toKey(key, flags, separator));
  const { inputs, problems } = await readInputs('sort', options.operands, context);
  if (problems.length > 0) return printedBytes('', problems, 2);

  const lineEnd = options.has('z') ? '\0' : '\n';
  const rows = inputs
    .flatMap(({ bytes }) => splitLines(bytes, lineEnd))
    .map((line) => ({ line, values: keys.map((key) => key.of(line)) }));
  type Row = (typeof rows)[number];
  const byKeys = (a: Row, b: Row): number =>
    keys.reduce((order, { compare }, index) => order || compare(a.values[index]!, b.values[index]!), 0);
  const lastResort = options.has('s') || options.has('u') ? 0 : 1 - 2 * Number(options.has('r'));
  const sorted = rows.toSorted((a, b) => byKeys(a, b) || lastResort * compareText(a.line, b.line));
  const kept = sorted.filter((row, index) => !options.has('u') || index === 0 || byKeys(sorted[index - 1]!, row) !== 0);

  if (options.has('c') || options.has('C'))
    return printedBytes('', rows.every((row, index) => row === kept[index]) ? [] : ['sort: disorder']);
  const output = joinLines(
    kept.map(({ line }) => line),
    lineEnd,
  );
  if (!options.has('o')) return printedBytes(output);
  await context.fs.writeFile(context.fs.resolvePath(context.cwd, options.get('o')!), fromByteString(output));
  return printedBytes('');
};
