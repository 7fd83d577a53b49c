// just-bash's own tools, given arguments that avoid their faults.
import { Unsupported } from '../errors.ts';
import { printed, type Execute } from './tool.ts';

// A string or a regular expression in an awk program, which is no code.
const awkLiteral = String.raw`"(?:\\.|[^"\\])*"|(?<=(?:^|[(,~!{};&|\n])\s*)/(?:\\.|[^/\\\n])+/`;
const awkFault = new RegExp(
  String.raw`${awkLiteral}|\b(int)\(|\blength\b(?!\s*\()|(?<=[{;]\s*)(\w+\[[^\]]*\])(?=\s*[;}])`,
  'g',
);

/** Its `int` rounds down, a bare `length` is 0, a bare `seen[$1]` makes no element, and records are always lines. */
export const awk: Execute = (args, { origCommand }) => {
  const position = args.findIndex((arg, index) => !arg.startsWith('-') && !/^-[Fv]$/.test(args[index - 1] ?? ''));
  if (args.some((arg) => /(^-v|\b)RS\s*=(?!=)/.test(arg))) throw new Unsupported('RS in awk');
  if (args.slice(position + 1).some((arg) => /^\w+=/.test(arg)))
    throw new Unsupported("an assignment among awk's files");
  if (position < 0 || args[position - 1] === '-f') return origCommand!(args);
  const program = args[position]!.replaceAll(
    awkFault,
    (whole, int: string | undefined, element: string | undefined) => {
      if (int) return 'truncated_(';
      if (whole === 'length') return 'length($0)';
      return element ? `${element} = ${element}` : whole;
    },
  );
  const helper = program.includes('truncated_(')
    ? 'function truncated_(x) { return x + 0 < 0 ? -int(-x) : int(x) }\n'
    : '';
  return origCommand!(args.with(position, helper + program));
};

const jqOrder =
  'def order_: if type == "string" then [1, explode] elif type == "array" then [2, map(order_)] elif type == "object" then [3, .] else [0, .] end;';
const csvRow = String.raw`(map(if type == "string" then "\"" + gsub("\""; "\"\"") + "\"" elif . == null then "" else tostring end) | join(","))`;
const jqString = String.raw`"(?:\\.|[^"\\])*"`;
const nested = (depth: number): string =>
  String.raw`(?:${jqString}|[^()"]${depth > 0 ? String.raw`|\(${nested(depth - 1)}\)` : ''})*`;
const jqFault = new RegExp(
  String.raw`${jqString}|(?<![.$\w])(?:(sort|group|unique)_by\((${nested(4)})\)|(sort|unique|@csv)\b(?!\s*[:"]))`,
  'g',
);

function correctJq(filter: string): string {
  return filter.replaceAll(jqFault, (whole, by?: string, key = '.', bare?: string) => {
    const name = by ?? bare;
    if (name === undefined) return whole;
    if (name === '@csv') return csvRow;
    const sorted = `sort_by([${key}] | order_)`;
    return name === 'sort' ? sorted : `(${sorted} | ${name}_by([${key}] | order_))`;
  });
}

/** It sorts as a dictionary does, leaves `unique` unsorted, and gives strings no quotes in `@csv`. */
export const jq: Execute = (args, { origCommand }) => {
  const isValue = (index: number): boolean =>
    args[index - 1] === '--indent' ||
    args.slice(Math.max(0, index - 2), index).some((arg) => /^--(arg|argjson|slurpfile|rawfile)$/.test(arg));
  const position = args.findIndex((arg, index) => !arg.startsWith('-') && !isValue(index));
  const filter = args[position] ?? '';
  // It would evaluate such a parameter once, at the call.
  if (/\bdef \w+\((?!\s*\$)/.test(filter)) throw new Unsupported("a filter as a function's parameter in jq");
  const corrected = correctJq(filter);
  return origCommand!(corrected === filter ? args : args.with(position, `${jqOrder} ${corrected}`));
};

/** It prints the formats that it lacks as they are. The commonest of them is `%Y`. */
export const stat: Execute = async (args, { origCommand, fs, cwd }) => {
  const [option, format = '', ...files] = args.flatMap((arg) => /^(-c|--format=)(.+)$/s.exec(arg)?.slice(1) ?? arg);
  if (option !== '-c' && option !== '--format=') return origCommand!(args);
  const unknown = /%[^nNsFaAY]/.exec(format)?.[0];
  if (unknown) throw new Unsupported(`the format ${unknown} of stat`);
  const total = printed('');
  for (const file of files) {
    const modified = (await fs.stat(fs.resolvePath(cwd, file)).catch(() => undefined))?.mtime.getTime() ?? 0;
    const { stdout, stderr, exitCode } = await origCommand!([
      '-c',
      format.replaceAll('%Y', String(Math.floor(modified / 1000))),
      file,
    ]);
    Object.assign(total, {
      stdout: total.stdout + stdout,
      stderr: total.stderr + stderr,
      exitCode: total.exitCode || exitCode,
    });
  }
  return total;
};

export const expr: Execute = (args, { origCommand }) => {
  if (args.includes(':') || args[0] === 'match') throw new Unsupported('patterns in expr');
  return origCommand!(args);
};

const secondsIn: Record<string, number> = {
  sec: 1,
  second: 1,
  min: 60,
  minute: 60,
  hour: 3600,
  day: 86_400,
  week: 604_800,
};

/** Gives `@SECONDS` for a date such as `7 days ago` or `2024-03-01 +1 week`. Time is UTC, so each day is as long. */
function resolveRelativeDate(text: string): string {
  const [, base, count, unit = '', ago] = /^(?:(\d{4}-\d\d-\d\d) +)?([-+]? ?\d+) *([a-z]+?)s?( ago)?$/.exec(text) ?? [];
  if (!Object.hasOwn(secondsIn, unit)) return text;
  const offset = Number(count!.replace(' ', '')) * secondsIn[unit]! * (ago ? -1 : 1);
  return `@${Math.floor((base ? Date.parse(base) : Date.now()) / 1000) + offset}`;
}

export const date: Execute = async (args, { origCommand }) => {
  const position = args.findIndex((arg) => arg.startsWith('+') && arg.includes('%'));
  const resolved = args.map((arg, index) =>
    index === position ? arg : arg.replace(/(?<=^(--date=)?)(?!--date=).+/, resolveRelativeDate),
  );
  // Marks a number whose padding is to go. The clock has no fractions of a second.
  const format = args[position]?.replaceAll(
    /%%|%-(\w)|%(\d?)N/g,
    (whole, unpadded: string | undefined, digits: string) => {
      if (whole === '%%') return '\u0002';
      return unpadded ? `\u0001%${unpadded}` : '0'.repeat(Number(digits || 9));
    },
  );
  const result = await origCommand!(format ? resolved.with(position, format) : resolved);
  const unknown = /%\S*/.exec(result.stdout)?.[0];
  if (unknown) throw new Unsupported(`the format ${unknown} of date`);
  const [first, ...marked] = result.stdout.replaceAll('\u0002', '%').split('\u0001');
  return { ...result, stdout: first + marked.map((part) => part.replace(/^[0 ](?=\d)/, '')).join('') };
};

/** It lacks `-mmin`, but can compare with a file of that age. */
export const find: Execute = async (args, { origCommand, fs }) => {
  const rewritten = [...args];
  for (let index = args.length - 1; index >= 0; index--) {
    const [, sign, minutes] = (args[index] === '-mmin' && /^([-+])(\d+)$/.exec(args[index + 1] ?? '')) || [];
    if (!sign) continue;
    const [reference, time] = [`/dev/age-${index}`, new Date(Date.now() - Number(minutes) * 60_000)];
    await fs.writeFile(reference, '');
    await fs.utimes(reference, time, time);
    rewritten.splice(index, 2, ...(sign === '+' ? ['!'] : []), '-newer', reference);
  }
  return origCommand!(rewritten);
};
