import { baseName } from '@skillhelm/core';
import { decodeBytes, encodeText } from '../byte-strings.ts';
import { compileRegex, translateRegex, wordCharacter, type Matcher, type Syntax } from './regex.ts';
import {
  failed,
  joinLines,
  printedBytes,
  readInputs,
  readOptions,
  splitLines,
  type Context,
  type Execute,
  type Options,
} from './tool.ts';

const known = [
  'E|extended-regexp F|fixed-strings G|basic-regexp P|perl-regexp e|regexp: f|file: i|ignore-case v|invert-match',
  'w|word-regexp x|line-regexp c|count l|files-with-matches L|files-without-match m|max-count: o|only-matching',
  'q|quiet|silent s|no-messages H|with-filename h|no-filename n|line-number Z|null z|null-data a|text I',
  'A|after-context: B|before-context: C|context: r|recursive R include: exclude: exclude-dir: color|colour line-buffered',
].join(' ');
const syntaxes = { E: 'extended', F: 'fixed', P: 'perl' } as const;

function toMatcher(patterns: readonly string[], options: Options): Matcher {
  const syntax: Syntax = Object.entries(syntaxes).find(([letter]) => options.has(letter))?.[1] ?? 'basic';
  const hasInlineFlag = syntax === 'perl' && patterns.some((pattern) => pattern.startsWith('(?i)'));
  const sources = patterns.map((pattern) =>
    translateRegex(hasInlineFlag ? pattern.replace('(?i)', '') : pattern, syntax),
  );
  let source = sources.length > 0 ? sources.join('|') : '[]';
  if (options.has('x')) source = `^(?:${source})$`;
  else if (options.has('w')) source = `(?<!${wordCharacter})(?:${source})(?!${wordCharacter})`;
  return compileRegex(source, options.has('i') || hasInlineFlag ? 'i' : '', syntax !== 'perl');
}

function matchesGlob(globs: readonly string[], path: string): boolean {
  const toRegex = (glob: string): string =>
    glob
      .replaceAll(/[\\^$.+(){}|]/g, String.raw`\$&`)
      .replaceAll('*', '.*')
      .replaceAll('?', '.')
      .replaceAll('[!', '[^');
  return globs.some((glob) => new RegExp(`^${toRegex(glob.replace(/\/$/, ''))}$`).test(baseName(path)));
}

/** The files to search at an operand. That of a search without one is `''`. */
async function filesAt(path: string, options: Options, context: Context, isOperand = true): Promise<string[]> {
  const { fs, cwd } = context;
  const real = fs.resolvePath(cwd, path || '.');
  const info = await (isOperand || options.has('R') ? fs.stat(real) : fs.lstat(real)).catch(() => undefined);
  if (info?.isSymbolicLink) return [];
  if (!info?.isDirectory || !(options.has('r') || options.has('R'))) {
    const isIncluded = !options.has('include') || matchesGlob(options.all('include'), path);
    return !info || (isIncluded && !matchesGlob(options.all('exclude'), path)) ? [path] : [];
  }
  if (path && matchesGlob(options.all('exclude-dir'), path)) return [];
  const found: string[][] = [];
  for (const name of await fs.readdir(real))
    found.push(await filesAt(path.replace(/(?<=[^/])$/, '/') + name, options, context, false));
  return found.flat();
}

/** The selected lines with their context, as groups of neighbours. */
function showLines(
  lines: string[],
  selected: number[],
  label: string | undefined,
  matcher: Matcher,
  options: Options,
): string[][] {
  const [before, after] = ['B', 'A'].map((letter) => Number(options.get(letter) ?? options.get('C') ?? 0)) as [
    number,
    number,
  ];
  const isSelected = new Set(selected);
  const groups: string[][] = [];
  let next = -1;
  for (const center of selected) {
    const first = Math.max(0, center - before);
    if (first > next) groups.push([]);
    for (next = Math.max(next, first); next <= center + after && next < lines.length; next++) {
      const mark = isSelected.has(next) ? ':' : '-';
      const prefix =
        (label === undefined ? '' : label + (options.has('Z') ? '\0' : mark)) +
        (options.has('n') ? next + 1 + mark : '');
      const line = lines[next]!;
      const parts = options.has('o') ? Array.from(matcher.matches(line), ([part]) => part).filter(Boolean) : [line];
      for (const part of parts) groups.at(-1)!.push(prefix + part);
    }
  }
  return groups;
}

export const grep: Execute = async (args, context) => {
  const options = readOptions('grep', args, known);
  const operands = [...options.operands];
  const lists = options.has('f') ? await readInputs('grep', options.all('f'), context) : { inputs: [], problems: [] };
  const given = options.has('e') || options.has('f') ? options.all('e') : operands.splice(0, 1);
  if (lists.problems.length > 0 || given.length + lists.inputs.length === 0)
    return failed(lists.problems[0] ?? 'grep: no pattern', 2);
  const patterns = [
    ...given.flatMap((text) => text.split('\n')),
    ...lists.inputs.flatMap(({ bytes }) => splitLines(decodeBytes(bytes))),
  ];
  const matcher = toMatcher(patterns, options);

  if (operands.length === 0) operands.push(options.has('r') || options.has('R') ? '' : '-');
  const files = (await Promise.all(operands.map((path) => filesAt(path, options, context)))).flat();
  const showsNames = options.has('H') || (!options.has('h') && (operands.length > 1 || files[0] !== operands[0]));
  const lineEnd = options.has('z') ? '\0' : '\n';
  const hasContext = ['A', 'B', 'C'].some((letter) => options.has(letter));
  let [stdout, stderr] = ['', ''];
  let [hasMatched, hasFailed] = [false, false];

  for (const file of files) {
    const { inputs, problems } = await readInputs('grep', [file], context);
    hasFailed ||= problems.length > 0;
    if (!options.has('s')) stderr += joinLines(problems);
    if (!inputs[0]) continue;
    const name = file === '-' ? '(standard input)' : file;
    const lines = splitLines(decodeBytes(inputs[0].bytes), lineEnd);
    const hasNul = lineEnd !== '\0' && inputs[0].bytes.includes('\0');
    const selected = (hasNul && options.has('I') ? [] : lines)
      .flatMap((line, index) => (matcher.test(line) === options.has('v') ? [] : index))
      .slice(0, Number(options.get('m') ?? Infinity));
    hasMatched ||= selected.length > 0;

    if (options.has('q')) continue;
    if (options.has('l') || options.has('L')) {
      if (selected.length > 0 === options.has('l')) stdout += name + (options.has('Z') ? '\0' : '\n');
    } else if (options.has('c')) {
      stdout += `${showsNames ? `${name}:` : ''}${selected.length}\n`;
    } else {
      for (const group of showLines(lines, selected, showsNames ? name : undefined, matcher, options)) {
        const shown = group.filter((line) => options.has('a') || (!hasNul && line.isWellFormed()));
        if (shown.length < group.length) stderr += `grep: ${name}: binary file matches\n`;
        stdout += (hasContext && stdout ? '--\n' : '') + joinLines(shown, lineEnd);
      }
    }
  }
  const exitCode = hasFailed && !(hasMatched && options.has('q')) ? 2 : Number(!hasMatched);
  return { ...printedBytes(encodeText(stdout)), stderr, exitCode };
};
