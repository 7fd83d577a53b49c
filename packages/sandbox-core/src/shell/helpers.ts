// The commands that adapted scripts and the prelude call.
import { evaluateArithmetic } from './arithmetic.ts';
import { decodeStrictly } from './byte-strings.ts';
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
