// The small tools that cut, count and pick lines.
import { decodeBytes, encodeText, fromByteString } from '../byte-strings.ts';
import { Unsupported } from '../errors.ts';
import { failed, joinLines, printedBytes, readInputs, readOptions, splitLines, type Execute } from './tool.ts';

export const cut: Execute = async (args, context) => {
  const options = readOptions(
    'cut',
    args,
    'b|c|bytes|characters: f|fields: d|delimiter: s|only-delimited complement output-delimiter:',
  );
  const list = options.get('f') ?? options.get('b') ?? '';
  const delimiter = encodeText(options.get('d') ?? '\t') || '\0';
  if (!/^(([1-9]\d*)?-?([1-9]\d*)?(,|$))+$/.test(list) || !list || delimiter.length > 1)
    return failed('cut: invalid list or delimiter', 1);
  const ranges = list.split(',').map((range) => range.split('-'));
  const isListed = (place: number): boolean =>
    ranges.some(([from, to = from]) => place >= Number(from) && place <= Number(to || Infinity));
  const pick = (parts: string[]): string[] =>
    parts.filter((_, index) => isListed(index + 1) !== options.has('complement'));
  const glue = options.has('output-delimiter') ? encodeText(options.get('output-delimiter')!) : delimiter;

  const { inputs, problems } = await readInputs('cut', options.operands, context);
  const lines = inputs
    .flatMap(({ bytes }) => splitLines(bytes))
    .flatMap((line) => {
      if (!options.has('f')) return pick(line.split('')).join('');
      if (line.includes(delimiter)) return pick(line.split(delimiter)).join(glue);
      return options.has('s') ? [] : line;
    });
  return printedBytes(joinLines(lines), problems);
};

export const uniq: Execute = async (args, context) => {
  const options = readOptions('uniq', args, 'c|count d|repeated u|unique i|ignore-case w|check-chars:');
  const [file = '-', target] = options.operands;
  const { inputs, problems } = await readInputs('uniq', [file], context);
  const runs: { line: string; key: string; count: number }[] = [];
  for (const line of splitLines(inputs[0]?.bytes ?? '')) {
    const compared = line.slice(0, Number(options.get('w') ?? Infinity));
    const key = options.has('i') ? compared.replaceAll(/[A-Z]+/g, (letters) => letters.toLowerCase()) : compared;
    if (runs.at(-1)?.key === key) runs.at(-1)!.count++;
    else runs.push({ line, key, count: 1 });
  }
  const shown = runs.filter(({ count }) => !options.has(count > 1 ? 'u' : 'd'));
  const output = joinLines(
    shown.map(({ line, count }) => (options.has('c') ? `${String(count).padStart(7)} ${line}` : line)),
  );
  if (target !== undefined)
    await context.fs.writeFile(context.fs.resolvePath(context.cwd, target), fromByteString(output));
  return printedBytes(target === undefined ? output : '', problems);
};

const counters: Record<string, (bytes: string) => number> = {
  l: (bytes) => bytes.split('\n').length - 1,
  w: (bytes) => decodeBytes(bytes).match(/\S+/g)?.length ?? 0,
  m: (bytes) => decodeBytes(bytes).match(/[^\udc80-\udcff]/gu)?.length ?? 0,
  c: (bytes) => bytes.length,
};

export const wc: Execute = async (args, context) => {
  const options = readOptions('wc', args, 'l|lines w|words m|chars c|bytes');
  const asked = Object.keys(counters).filter((letter) => options.has(letter));
  const letters = asked.length > 0 ? asked : ['l', 'w', 'c'];
  const { inputs, problems } = await readInputs('wc', options.operands, context);
  const rows = inputs.map(({ name, bytes }) => ({ name, counts: letters.map((letter) => counters[letter]!(bytes)) }));
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const hasSeveral = options.operands.length > 1;
  if (hasSeveral)
    rows.push({ name: 'total', counts: letters.map((_, index) => sum(rows.map(({ counts }) => counts[index]!))) });
  // GNU leaves room for the files' total size, or for seven digits if it reads a pipe.
  const source = context.env.get('__input') ?? (context.env.has('__script') ? undefined : 'pipe');
  const readsInput = inputs.some(({ name }) => name === '-');
  if (readsInput && !source && (letters.length > 1 || hasSeveral))
    throw new Unsupported('several counts of wc for input that it shares with other commands');
  const room = readsInput && source === 'pipe' ? 7 : String(sum(inputs.map(({ bytes }) => bytes.length))).length;
  const width = letters.length > 1 || hasSeveral ? room : 1;
  const lines = rows.map(({ name, counts }) =>
    [
      ...counts.map((count) => String(count).padStart(width)),
      ...(options.operands.length > 0 ? [encodeText(name)] : []),
    ].join(' '),
  );
  return printedBytes(joinLines(lines), problems);
};

export function headOrTail(tool: 'head' | 'tail'): Execute {
  return async (args, context) => {
    const spelt = args.map((arg, index) =>
      /^-\d+$/.test(arg) && !/^-[nc]$/.test(args[index - 1] ?? '') ? `-n${arg.slice(1)}` : arg,
    );
    const options = readOptions(tool, spelt, 'n|lines: c|bytes: q|quiet|silent v|verbose');
    const amount = options.get('c') ?? options.get('n') ?? '10';
    const [, sign, digits, unit = ' '] = /^([-+]?)(\d+)([kKMG])?$/.exec(amount.trim()) ?? [];
    if (digits === undefined) throw new Unsupported(`the count ${JSON.stringify(amount)} for ${tool}`);
    const count = Number(digits) * 1024 ** ' KMG'.indexOf(unit.toUpperCase());

    function rangeIn(length: number): [number, number] {
      if (tool === 'head') return [0, sign === '-' ? Math.max(0, length - count) : count];
      return [Math.max(0, sign === '+' ? count - 1 : length - count), length];
    }

    const { inputs, problems } = await readInputs(tool, options.operands, context);
    const hasTitles = options.has('v') || (options.operands.length > 1 && !options.has('q'));
    const parts = inputs.map(({ name, bytes }) => {
      const lines = options.has('c') ? undefined : (bytes.match(/[^\n]*\n|[^\n]+/g) ?? []);
      const kept = lines ? lines.slice(...rangeIn(lines.length)).join('') : bytes.slice(...rangeIn(bytes.length));
      return hasTitles ? `==> ${encodeText(name === '-' ? 'standard input' : name)} <==\n${kept}` : kept;
    });
    return printedBytes(parts.join(hasTitles ? '\n' : ''), problems);
  };
}
