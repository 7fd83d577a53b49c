import { encodeText } from '../byte-strings.ts';

export const controlCharacters: Record<string, string> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

const octals = { format: '[0-7]{1,3}', echo: '0[0-7]{0,3}', argument: '0[0-7]{0,3}|[0-7]{1,3}' };

/** Expands backslashes in a byte string. `isCut` says that `\c` ended the output. */
export function expandEscapes(bytes: string, style: keyof typeof octals): { bytes: string; isCut: boolean } {
  const cut = style === 'format' ? undefined : /^(?:[^\\]|\\[^c])*(?=\\c)/.exec(bytes)?.[0];
  const escape = new RegExp(String.raw`\\(${octals[style]}|x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8}|.)`, 'g');
  const expanded = (cut ?? bytes).replaceAll(escape, (whole, code: string) => {
    if (/^[0-7]/.test(code) && new RegExp(octals[style]).test(code))
      return String.fromCharCode(Number.parseInt(code, 8) & 0xff);
    if (/^x./.test(code)) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
    if (/^[uU]./.test(code)) return encodeText(String.fromCodePoint(Number.parseInt(code.slice(1), 16)));
    if (code === '\\' || (style === 'format' && `"'?`.includes(code))) return code;
    return controlCharacters[code === 'E' ? 'e' : code] ?? whole;
  });
  return { bytes: expanded, isCut: cut !== undefined };
}
