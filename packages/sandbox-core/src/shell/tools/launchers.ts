// The tools that start other commands.
import type { ExecResult } from 'just-bash/browser';
import { decodeStrictly } from '../byte-strings.ts';
import { Unsupported } from '../errors.ts';
import { expandEscapes } from './escapes.ts';
import {
  exportedVariables,
  failed,
  joinLines,
  printed,
  quote,
  readOptions,
  splitLines,
  type Context,
  type Execute,
} from './tool.ts';

/** `stdin` is a byte string. */
export function launch(
  [program = '', ...args]: readonly string[],
  context: Context,
  env: Record<string, string>,
  stdin: string,
): Promise<ExecResult> {
  const settings = Object.entries(env).filter(([name]) => /^[a-z_]\w*$/i.test(name));
  const exports = settings.map(([name, value]) => `export ${name}=${quote(value)}; `).join('');
  const words = [...(program.includes('/') ? ['__execute'] : []), program, ...args].map(quote).join(' ');
  return context.exec!(exports + words, { cwd: context.cwd, env: {}, replaceEnv: true, stdin, stdinKind: 'bytes' });
}

export const env: Execute = async (args, context) => {
  const options = readOptions('env', args, '+ i|ignore-environment u|unset:');
  const variables = options.has('i') ? {} : exportedVariables(context);
  for (const name of options.all('u')) delete variables[name];
  const command = [...options.operands];
  while (command[0]?.includes('=')) {
    const [name = '', ...value] = command.shift()!.split('=');
    variables[name] = value.join('=');
  }
  if (command.length > 0) return launch(command, context, variables, context.stdin as unknown as string);
  return printed(joinLines(Object.entries(variables).map(([name, value]) => `${name}=${value}`)));
};

const quotedPart = String.raw`'[^'\n]*'|"[^"\n]*"|\\[^]`;
const unquote = (item: string): string =>
  item.replaceAll(new RegExp(quotedPart, 'g'), (part) => (part.startsWith('\\') ? part.slice(1) : part.slice(1, -1)));

export const xargs: Execute = async (args, context) => {
  const options = readOptions('xargs', args, '+ 0|null d|delimiter: I: L: n|max-args: P|max-procs: r|no-run-if-empty');
  const input = decodeStrictly(context.stdin as unknown as string);
  if (input === undefined) throw new Unsupported('bytes that are not UTF-8 in arguments');
  const placeholder = options.get('I');
  const delimiter = options.has('0') ? '\0' : expandEscapes(options.get('d') ?? '', 'format').bytes;
  if (!delimiter && /['"]/.test(input.replaceAll(new RegExp(quotedPart, 'g'), '')))
    return failed('xargs: unmatched quote', 1);

  const item = placeholder === undefined ? String.raw`(?:${quotedPart}|[^ \t\n])+` : String.raw`[^ \t].*`;
  const lines = delimiter
    ? splitLines(input, delimiter).map((each) => [each])
    : input
        .split('\n')
        .map((line) => (line.match(new RegExp(item, 'gs')) ?? []).map(unquote))
        .filter((items) => items.length > 0);
  const units = options.has('L') ? lines : lines.flat().map((each) => [each]);
  const size =
    placeholder === undefined ? Number(options.get('L') ?? options.get('n') ?? Math.max(1, units.length)) : 1;
  if (!(size >= 1)) return failed('xargs: invalid number', 1);
  const batches = Array.from({ length: Math.ceil(units.length / size) }, (_, index) =>
    units.slice(index * size, (index + 1) * size).flat(),
  );
  if (batches.length === 0 && !options.has('r') && placeholder === undefined) batches.push([]);

  const command = options.operands.length > 0 ? options.operands : ['echo'];
  const total = printed('');
  for (const batch of batches) {
    const words =
      placeholder === undefined
        ? [...command, ...batch]
        : command.map((word) => word.replaceAll(placeholder, () => batch[0]!));
    const { stdout, stderr, exitCode } = await launch(words, context, exportedVariables(context), '');
    total.stdout += stdout;
    total.stderr += stderr;
    if (exitCode === 127 || exitCode === 255) return { ...total, exitCode: exitCode === 255 ? 124 : 127 };
    if (exitCode !== 0) total.exitCode = 123;
  }
  return total;
};
