import { Unsupported } from '../errors.ts';
import { controlCharacters } from './escapes.ts';
import { joinLines, printedBytes, readInputs, readOptions, type Execute } from './tool.ts';

const named = new Map(Array.from('abfnrtv', (letter) => [controlCharacters[letter], `\\${letter}`])).set('\0', '\\0');
const digits = (byte: string, radix: number): string => byte.charCodeAt(0).toString(radix);
const octal = (byte: string): string => digits(byte, 8).padStart(3, '0');

const formats: Record<string, (byte: string) => string> = {
  x1: (byte) => digits(byte, 16).padStart(2, '0'),
  o1: octal,
  u1: (byte) => digits(byte, 10).padStart(3),
  c: (byte) => (named.get(byte) ?? (/[ -~]/.test(byte) ? byte : octal(byte))).padStart(3),
};
const offsets: Record<string, (offset: number) => string> = {
  n: () => '',
  o: (offset) => offset.toString(8).padStart(7, '0'),
  d: (offset) => String(offset).padStart(7, '0'),
  x: (offset) => offset.toString(16).padStart(6, '0'),
};

/** Byte by byte, in one format. */
export const od: Execute = async (args, context) => {
  const options = readOptions('od', args, 'A: t: c v N:');
  const [type = '', ...others] = [...options.all('t'), ...(options.has('c') ? ['c'] : [])];
  const [format, offsetOf] = [formats[type], offsets[options.get('A') ?? 'o']];
  if (!format || !offsetOf || others.length > 0) throw new Unsupported(`od ${args.join(' ')}`);
  const { inputs, problems } = await readInputs('od', options.operands, context);
  const bytes = inputs
    .map((input) => input.bytes)
    .join('')
    .slice(0, Number(options.get('N') ?? Infinity));
  const rows = bytes.match(/[^]{1,16}/g) ?? [];
  const lines = rows.flatMap((row, index) => {
    if (options.has('v') || row !== rows[index - 1])
      return [offsetOf(index * 16), ...Array.from(row, format)].join(' ');
    return row === rows[index - 2] ? [] : '*';
  });
  return printedBytes(joinLines([...lines, offsetOf(bytes.length)].filter(Boolean)), problems);
};
