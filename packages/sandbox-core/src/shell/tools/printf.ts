import { decodeBytes, encodeText } from '../byte-strings.ts';
import { Unsupported } from '../errors.ts';
import { expandEscapes } from './escapes.ts';
import { failed, printed, printedBytes, type Execute } from './tool.ts';

export const echo: Execute = async (args, { xpgEcho }) => {
  const firstWord = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const flags = args.slice(0, firstWord < 0 ? undefined : firstWord).join('');
  const text = firstWord < 0 ? '' : args.slice(firstWord).join(' ');
  const end = flags.includes('n') ? '' : '\n';
  if (flags.includes('E') ? !/e[^E]*$/.test(flags) : !flags.includes('e') && !xpgEcho) return printed(text + end);
  const { bytes, isCut } = expandEscapes(encodeText(text), 'echo');
  return printedBytes(isCut ? bytes : bytes + end);
};

/** A decimal number, exactly: `digits` × 10 ^ `exponent`. */
interface Decimal {
  digits: bigint;
  exponent: number;
}

/** Bash reads a number into a long double. Its last bit decides which way a half such as 2.675 is rounded. */
function toLongDouble({ digits, exponent }: Decimal): Decimal {
  if (exponent >= 0 || digits === 0n) return { digits, exponent };
  const divisor = 10n ** BigInt(-exponent);
  const bitsOf = (value: bigint): number => value.toString(2).length;
  let shift = Math.max(0, 64 - bitsOf(digits) + bitsOf(divisor));
  if (shift > 0 && bitsOf((digits << BigInt(shift)) / divisor) > 64) shift--;
  return { digits: divideToEven(digits << BigInt(shift), divisor) * 5n ** BigInt(shift), exponent: -shift };
}

function divideToEven(dividend: bigint, divisor: bigint): bigint {
  const [quotient, twiceRest] = [dividend / divisor, (dividend % divisor) * 2n];
  return twiceRest > divisor || (twiceRest === divisor && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

function toFixed({ digits, exponent }: Decimal, places: number): string {
  const shift = exponent + places;
  const rounded = shift >= 0 ? digits * 10n ** BigInt(shift) : divideToEven(digits, 10n ** BigInt(-shift));
  const text = String(rounded).padStart(places + 1, '0');
  return places > 0 ? `${text.slice(0, -places)}.${text.slice(-places)}` : text;
}

function toExponential({ digits, exponent }: Decimal, places: number): string {
  let power = digits === 0n ? 0 : String(digits).length - 1 + exponent;
  if (toFixed({ digits, exponent: exponent - power }, places).startsWith('10')) power++;
  const suffix = `${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`;
  return `${toFixed({ digits, exponent: exponent - power }, places)}e${suffix}`;
}

function formatFloat(value: Decimal, style: string, precision: number): string {
  if (style === 'f') return toFixed(value, precision);
  if (style === 'e') return toExponential(value, precision);
  const significant = precision || 1;
  const exponential = toExponential(value, significant - 1);
  const power = Number(exponential.split('e')[1]);
  const text = power < -4 || power >= significant ? exponential : toFixed(value, significant - 1 - power);
  return text.replace(/(\.\d*?)0*(?=e|$)/, (_, kept: string) => (kept === '.' ? '' : kept));
}

const conversion = /%([-+ #0']*)(\*|\d*)(?:\.(\*|\d*))?[hlLjzt]*(\([^)]*\)T|.?)|((?:\\[^%]|[^%])+)/gs;
const radixes: Record<string, number> = { d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 };

export const printf: Execute = async (args, context) => {
  const [variable, ...afterVariable] = args[0] === '-v' ? args.slice(1) : [undefined, ...args];
  const [format, ...values] = afterVariable[0] === '--' ? afterVariable.slice(1) : afterVariable;
  if (format === undefined || (afterVariable[0] !== '--' && /^-./.test(format)))
    return failed('printf: usage: printf [-v var] format [arguments]', 2);
  const problems: string[] = [];
  let used = 0;
  let isCut = false;
  const next = (): string => values[used++] ?? '';

  function readNumber(pattern: RegExp): RegExpExecArray {
    const given = next();
    const text = /^['"]/.test(given) ? String(given.codePointAt(1) ?? 0) : given.trimStart();
    const match = pattern.exec(text)!;
    if (match[0] !== text) problems.push(`printf: ${given}: invalid number`);
    return match;
  }

  function readInteger(): bigint {
    const [, sign, digits = '0'] = readNumber(/^(?:([-+]?)(0x[\da-f]+|0[0-7]*|\d+))?/i);
    return BigInt(digits.replace(/^0(?=\d)/, '0o')) * (sign === '-' ? -1n : 1n);
  }

  /** Gives the sign or prefix apart, since zeros are padded after it. */
  async function convert(kind: string, flags: string, precision: number | undefined): Promise<[string, string]> {
    const plus = flags.includes('+') ? '+' : flags.replaceAll(/[^ ]/g, '').slice(0, 1);
    if (kind in radixes) {
      const value = readInteger();
      const isSigned = kind === 'd' || kind === 'i';
      const magnitude = isSigned && value < 0n ? -value : BigInt.asUintN(64, value);
      const digits = magnitude.toString(radixes[kind]).padStart(precision ?? 0, '0');
      const prefix = flags.includes('#') && value !== 0n && kind !== 'u' ? `0${kind}`.replace('o', '') : '';
      if (isSigned) return [value < 0n ? '-' : plus, digits];
      return [prefix, kind === 'X' ? digits.toUpperCase() : digits];
    }
    if (/^[efg]$/i.test(kind)) {
      const [, sign, whole = '', fraction = '', power = '0'] = readNumber(/^([-+]?)(\d*)\.?(\d*)(?:e([-+]?\d{1,3}))?/i);
      const value = toLongDouble({ digits: BigInt(whole + fraction), exponent: Number(power) - fraction.length });
      const text = formatFloat(value, kind.toLowerCase(), precision ?? 6);
      return [sign === '-' ? sign : plus, /[EG]/.test(kind) ? text.toUpperCase() : text];
    }
    if (kind === 's' || kind === 'c') return ['', encodeText(next()).slice(0, kind === 'c' ? 1 : precision)];
    if (kind === 'b') {
      const expanded = expandEscapes(encodeText(next()), 'argument');
      isCut = expanded.isCut;
      return ['', expanded.bytes.slice(0, precision)];
    }
    if (kind !== 'q' && !kind.startsWith('(')) throw new Unsupported(`the format %${kind} of printf`);
    const value = next() || (kind === 'q' ? '' : '-1');
    return ['', encodeText((await context.origCommand!([`%${kind}`, value])).stdout)];
  }

  async function expand([, flags = '', width, precision, kind = '', text]: RegExpExecArray): Promise<string> {
    if (text !== undefined) return expandEscapes(text, 'format').bytes;
    if (kind === '%') return kind;
    const columns = Number(width === '*' ? readInteger() : width);
    const places = precision === undefined ? undefined : Number(precision === '*' ? readInteger() : precision);
    const [prefix, body] = await convert(kind, flags, places);
    if (flags.includes('-') || columns < 0) return (prefix + body).padEnd(Math.abs(columns));
    const takesZeros = kind in radixes ? places === undefined : /^[efg]$/i.test(kind);
    if (flags.includes('0') && takesZeros) return prefix + body.padStart(columns - prefix.length, '0');
    return (prefix + body).padStart(columns);
  }

  const parts = [...encodeText(format).matchAll(conversion)];
  let output = '';
  do {
    for (const part of parts) if (!isCut) output += await expand(part);
  } while (used > 0 && used < values.length && !isCut);
  if (variable === undefined) return printedBytes(output, problems);

  const text = decodeBytes(output);
  if (!text.isWellFormed()) throw new Unsupported('bytes that are not UTF-8 in a variable');
  const [, name = variable, subscript] = /^(\w+)\[(.*)\]$/.exec(variable) ?? [];
  await context.assignShellVariable!(name, text, subscript);
  return printedBytes('', problems);
};
