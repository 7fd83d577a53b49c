import { encodeText } from '../byte-strings.ts';
import { Unsupported } from '../errors.ts';
import { expandEscapes } from './escapes.ts';
import { compileRegex, translateRegex } from './regex.ts';
import { failed, printedBytes, readOptions, type Execute } from './tool.ts';

const everyByte = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code));
const single = String.raw`\\[0-7]{1,3}|\\.|.`;
const member = new RegExp(String.raw`(\[:\w+:\])|\[(?:=.=|(?:${single})\*\d*)\]|(${single})(?:-(${single}))?`, 'gs');

const byteOf = (text: string): number => expandEscapes(text, 'format').bytes.at(-1)!.charCodeAt(0);

function expandSet(set: string): string[] {
  return [...encodeText(set).matchAll(member)].flatMap(([whole, name, from, to]) => {
    if (from) return everyByte.slice(byteOf(from), byteOf(to ?? from) + 1);
    if (!name) throw new Unsupported(`${whole} in tr`);
    const matcher = compileRegex(translateRegex(`[${name}]`, 'basic'), '');
    return everyByte.slice(0, 128).filter((byte) => matcher.test(byte));
  });
}

/** Like GNU's, it works on bytes. */
export const tr: Execute = async (args, context) => {
  const options = readOptions('tr', args, '+ c|C|complement d|delete s|squeeze-repeats');
  const [given, target, ...extra] = options.operands.map(expandSet);
  const needsTarget = options.has('d') === options.has('s');
  if (
    !given ||
    extra.length > 0 ||
    (needsTarget && !target?.length) ||
    (target && options.has('d') && !options.has('s'))
  )
    return failed('tr: wrong number of operands', 1);
  const source = options.has('c') ? everyByte.filter((byte) => !given.includes(byte)) : given;
  const replacements = new Map(
    source.map((byte, index) => [byte, options.has('d') ? '' : (target?.[index] ?? target?.at(-1) ?? byte)]),
  );
  const translated = (context.stdin as unknown as string).replaceAll(/./gs, (byte) => replacements.get(byte) ?? byte);
  const squeezed = new Set(options.has('s') ? (target ?? source) : []);
  return printedBytes(translated.replaceAll(/(.)\1+/gs, (run, byte: string) => (squeezed.has(byte) ? byte : run)));
};
