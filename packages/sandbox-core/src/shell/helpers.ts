// The commands that adapted scripts and the prelude call.
import { evaluateArithmetic } from './arithmetic.ts';
import { decodeStrictly } from './byte-strings.ts';
import { compileRegex, translateRegex } from './tools/regex.ts';
import { failed, printed, readOptions, type Context, type Execute } from './tools/tool.ts';
import { ScriptFailure, Unsupported } from './errors.ts';

/** `flags` is `$-`. */
async function compute(expression: string, flags: string, { env, assignShellVariable }: Context): Promise<bigint> {
  const assigned = new Map<string, string>();
  const value = evaluateArithmetic(expression, {
    set: (name, result) => void assigned.set(name, String(result)),
    get(name) {
      const text = assigned.get(name) ?? env.get(name);
      if (text === undefined && flags.includes('u')) throw new ScriptFailure(`${name}: unbound variable`);
      return text ?? '';
    },
  });
  for (const [name, text] of assigned) await assignShellVariable!(name, text);
  return value;
}

const comparisons: Record<string, (difference: bigint) => boolean> = {
  '-eq': (difference) => difference === 0n,
  '-ne': (difference) => difference !== 0n,
  '-lt': (difference) => difference < 0n,
  '-le': (difference) => difference <= 0n,
  '-gt': (difference) => difference > 0n,
  '-ge': (difference) => difference >= 0n,
};

export const isComparison = (operator = ''): boolean => Object.hasOwn(comparisons, operator);

function decoded(bytes: string, { fileDescriptors }: Context): string {
  // What just-bash reads from a numbered descriptor is text already.
  const mayBeText = [...(fileDescriptors?.keys() ?? [])].some((descriptor) => descriptor > 2 && descriptor < 10);
  const text = decodeStrictly(bytes) ?? (mayBeText ? bytes : undefined);
  if (text === undefined) throw new Unsupported('bytes that are not UTF-8, or part of a character, in a variable');
  return text;
}

export const helpers: Record<string, Execute> = {
  /** Gives a script its arguments. just-bash's `set --` would print its own help for a `--help` among them. */
  async __arguments(args, { env }) {
    for (const [index, arg] of args.entries()) env.set(String(index + 1), arg);
    env.set('#', String(args.length)).set('@', args.join(' ')).set('*', args.join(' '));
    return printed('');
  },
  /** Prints the value of `$((…))`, and exits with the `$?` from before it. An error ends the script. */
  __expand_arithmetic: async ([status, flags = '', expression = ''], context) => ({
    ...printed(String(await compute(expression, flags, context))),
    exitCode: Number(status),
  }),

  /** `((…))` and `let`. */
  async __test_arithmetic([flags = '', ...expressions], context) {
    try {
      return { ...printed(''), exitCode: Number((await compute(expressions.join(','), flags, context)) === 0n) };
    } catch (error) {
      if (!(error instanceof ScriptFailure) || error.message.endsWith('unbound variable')) throw error;
      return failed(`bash: ${error.message}`, 1);
    }
  },

  /** `[ A -eq B ]`, which just-bash takes as true for an empty A and a B of 0. */
  async __compare(args) {
    const [a = '', operator = '', b = ''] = args;
    if (args.length === 1) return printed('');
    if (args.length !== 3 || ![a, b].every((operand) => /^\s*[-+]?\d+\s*$/.test(operand)))
      return failed(`bash: [: ${args.join(' ')}: integer expression expected`, 2);
    return { ...printed(''), exitCode: Number(!comparisons[operator]?.(BigInt(a) - BigInt(b))) };
  },

  /** Prints something if the comparison in `[[ … ]]` holds, and exits with the `$?` from before it. */
  async __holds([status, flags = '', operator = ''], context) {
    const sides = ['__left', '__right'].map((name) => context.env.get(name) ?? '');
    if (sides.some((side) => /^\s*((\+\+|--)[a-z_]\w*\s*$|[a-z_]\w*\s*((\+\+|--)\s*$|[-+*/%]?=(?!=)))/i.test(side)))
      throw new Unsupported('an assignment inside [[ … ]]');
    try {
      const difference = (await compute(sides[0]!, flags, context)) - (await compute(sides[1]!, flags, context));
      return { ...printed(comparisons[operator]!(difference) ? 'yes' : ''), exitCode: Number(status) };
    } catch (error) {
      if (!(error instanceof ScriptFailure) || error.message.endsWith('unbound variable')) throw error;
      return failed(`bash: [[: ${error.message}`, Number(status));
    }
  },

  /** Stops the script if just-bash would get the expression wrong. That may end with `__text`, which is printed. Keeps `$?`. */
  async __try_arithmetic([status, start = '', declaredBy], { env }) {
    const text = declaredBy ? (env.get('__text') ?? '') : '';
    const expression = start + text;
    // Its `local` ignores `-i`.
    if (declaredBy === 'local' && !/^(0|-?[1-9]\d*)$/.test(expression)) throw new Unsupported('arithmetic by local -i');
    const assigned = new Map<string, string>();
    function inspect(value: bigint): void {
      if (!Number.isSafeInteger(Number(value))) throw new Unsupported(`integers past 2^53 in ${expression.trim()}`);
    }
    try {
      const set = (name: string, value: bigint): void => (inspect(value), void assigned.set(name, String(value)));
      inspect(
        evaluateArithmetic(expression, { get: (name) => assigned.get(name) ?? env.get(name) ?? '', set, inspect }),
      );
    } catch (error) {
      // just-bash finds the other errors.
      if (!(error instanceof ScriptFailure) || error.message.endsWith('too great for base')) throw error;
    }
    return { ...printed(text), exitCode: Number(status) };
  },

  /** `[[ $__subject =~ $__regex ]]`, with the flags of a regular expression. */
  async __find_match([flags = ''], { env, assignShellVariable }) {
    const pattern = (env.get('__regex') ?? '')
      .split('\u0001')
      .map((part, index) => {
        const [text = '', rest = ''] = index === 0 ? ['', part] : part.split('\u0002');
        return text.replaceAll(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`) + rest;
      })
      .join('');
    const [match] = compileRegex(translateRegex(pattern, 'extended'), flags).matches(env.get('__subject') ?? '');
    for (const [index, text] of match?.entries() ?? [])
      await assignShellVariable!('BASH_REMATCH', text ?? '', String(index));
    return { ...printed(''), exitCode: Number(!match) };
  },

  /** Exits with the `$?` from before it. */
  async __refuse_ampersand([status, print], { env }) {
    const text = env.get('__text') ?? '';
    if (text.includes('&')) throw new Unsupported('an unquoted & in the replacement of a pattern');
    return { ...printed(print ? text : ''), exitCode: Number(status) };
  },

  /** Takes the arguments of `read`, which has just left bytes in its variables. Names its array in `__array`. */
  async __decode_read(args, context) {
    const { env } = context;
    const options = readOptions('read', args, '+ r s e a: d: i: n: N: p: t: u:');
    if (/[\u0080-\uffff]/.test((env.get('IFS') ?? '') + options.get('d')))
      throw new Unsupported('a separator outside ASCII for read');
    const names = options.operands.length > 0 ? options.operands : ['REPLY'];
    for (const name of options.has('a') ? [] : new Set(names)) {
      const bytes = env.get(name) ?? '';
      if (decoded(bytes, context) === bytes) continue;
      if (options.has('n') || options.has('N')) throw new Unsupported('read -n on text outside ASCII');
      env.set(name, decoded(bytes, context));
    }
    env.set('__array', options.get('a') ?? '');
    return printed('');
  },

  /** Takes the arguments of `mapfile`, and names its array in `__array`. */
  async __name_array(args, { env }) {
    env.set('__array', readOptions('mapfile', args, '+ t d: n: s: u:').operands[0] ?? 'MAPFILE');
    return printed('');
  },

  async __decode_array([name = '', ...elements], context) {
    for (const [index, bytes] of elements.entries()) {
      if (decoded(bytes, context) !== bytes)
        await context.assignShellVariable!(name, decoded(bytes, context), String(index));
    }
    return printed('');
  },

  async __abort([message]) {
    throw new ScriptFailure(message);
  },

  async __unsupported([what]) {
    throw new Unsupported(what);
  },
};
