// just-bash's own tools, given arguments that avoid their faults.
import { Unsupported } from '../errors.ts';
import { printed, type Execute } from './tool.ts';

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

/** With `-r` it copies what a link points to, where GNU's copies the link. */
export const cp: Execute = async (args, { origCommand, fs, cwd }) => {
  const isRecursive = args.some((arg) => /^(-[a-z]*r[a-z]*|--recursive)$/i.test(arg));
  const sources = isRecursive ? args.filter((arg) => !arg.startsWith('-')).slice(0, -1) : [];
  for (const source of sources.filter((each) => !/\/\.?$/.test(each))) {
    const stats = await fs.lstat(fs.resolvePath(cwd, source)).catch(() => undefined);
    if (stats?.isSymbolicLink) throw new Unsupported('cp -r of a link');
  }
  return origCommand!(args);
};
