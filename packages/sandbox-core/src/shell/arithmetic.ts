// Bash's arithmetic, in 64 bits. just-bash computes with doubles, and shifts and masks in 32 bits.
import { ScriptFailure, Unsupported } from './errors.ts';

export interface Variables {
  get(name: string): string;
  set(name: string, value: bigint): void;
  /** Gets each operand of a binary operator. */
  inspect?(value: bigint): void;
}

/** Evaluation is put off, so that `&&`, `||` and `?:` can skip an operand. */
type Term = (() => bigint) & { variable?: string };

const token = /\d[\w#]*|[A-Za-z_]\w*|\*\*|\+\+|--|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|\S/g;
const levels = [
  ['||'],
  ['&&'],
  ['|'],
  ['^'],
  ['&'],
  ['==', '!='],
  ['<', '<=', '>', '>='],
  ['<<', '>>'],
  ['+', '-'],
  ['*', '/', '%'],
];
const assignment = /^(<<|>>|[-+*/%&|^])?=$/;
const deepestVariable = 64;
const wrap = (value: bigint | boolean): bigint => BigInt.asIntN(64, BigInt(value));

function divisor(value: bigint): bigint {
  if (value === 0n) throw new ScriptFailure('division by 0');
  return value;
}

function power(base: bigint, exponent: bigint): bigint {
  if (exponent < 0n) throw new ScriptFailure('exponent less than 0');
  return exponent === 0n ? 1n : wrap(power(wrap(base * base), exponent / 2n) * (exponent % 2n ? base : 1n));
}

const operations: Record<string, (a: bigint, b: bigint) => bigint | boolean> = {
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '&': (a, b) => a & b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '<<': (a, b) => a << (b & 63n),
  '>>': (a, b) => a >> (b & 63n),
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / divisor(b),
  '%': (a, b) => a % divisor(b),
  '**': power,
};

function combine(operator: string, left: Term, right: Term): Term {
  if (operator === '&&') return () => wrap(left() !== 0n && right() !== 0n);
  if (operator === '||') return () => wrap(left() !== 0n || right() !== 0n);
  return () => wrap(operations[operator]!(left(), right()));
}

function readNumber(text: string): bigint {
  const [, base = '10', digits = ''] = /^(?:(\d+)#)?(.*)$/.exec(
    text.replace(/^0x/i, '16#').replace(/^0(?=\d+$)/, '8#'),
  )!;
  if (Number(base) > 36) throw new Unsupported(`numbers in base ${base}`);
  let value = 0n;
  for (const digit of digits) {
    const worth = Number.parseInt(digit, Number(base));
    if (Number.isNaN(worth)) throw new ScriptFailure(`${text}: value too great for base`);
    value = value * BigInt(base) + BigInt(worth);
  }
  return wrap(value);
}

export function evaluateArithmetic(expression: string, variables: Variables, depth = 0): bigint {
  const tokens = expression.match(token) ?? [];
  if (tokens.length === 0) return 0n;
  if (depth > deepestVariable) throw new ScriptFailure('expression recursion level exceeded');
  const syntaxError = (): Error => new ScriptFailure(`${expression.trim()}: syntax error in expression`);
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[0] ?? '') ? tokens.shift() : undefined;

  function closedBy<Result>(closer: string, result: Result): Result {
    if (!take(closer)) throw syntaxError();
    return result;
  }

  function store({ variable }: Term, value: Term): Term {
    if (variable === undefined) throw syntaxError();
    return () => {
      const result = value();
      variables.set(variable, result);
      return result;
    };
  }

  function inspected(term: Term): Term {
    return () => {
      const value = term();
      variables.inspect?.(value);
      return value;
    };
  }

  function primary(): Term {
    if (take('(')) return closedBy(')', sequence());
    const word = tokens.shift() ?? '';
    if (/^\d/.test(word)) return () => readNumber(word);
    if (!/^\w/.test(word)) throw syntaxError();
    if (tokens[0] === '[') throw new Unsupported(`an array's element in ${expression}`);
    const variable = Object.assign(() => evaluateArithmetic(variables.get(word), variables, depth + 1), {
      variable: word,
    });
    const step = take('++', '--');
    if (!step) return variable;
    const stepped = store(
      variable,
      combine(step[0]!, variable, () => 1n),
    );
    return combine(step === '++' ? '-' : '+', stepped, () => 1n);
  }

  function unary(): Term {
    const operator = take('++', '--', '+', '-', '!', '~');
    if (!operator) return primary();
    const operand = unary();
    if (operator === '!') return combine('==', operand, () => 0n);
    if (operator === '~') return () => ~operand();
    if (operator.length === 1) return combine(operator, () => 0n, operand);
    return operand.variable
      ? store(
          operand,
          combine(operator[0]!, operand, () => 1n),
        )
      : operand;
  }

  function binary(level: number): Term {
    if (level === levels.length) {
      const base = unary();
      return take('**') ? combine('**', base, binary(level)) : base;
    }
    let left = binary(level + 1);
    for (;;) {
      // In `5--3` the two signs are no decrement.
      if (/^(\+\+|--)$/.test(tokens[0] ?? '')) tokens.splice(0, 1, ...tokens[0]!.split(''));
      const operator = take(...levels[level]!);
      if (!operator) return left;
      left = combine(operator, inspected(left), inspected(binary(level + 1)));
    }
  }

  function assigned(): Term {
    const left = binary(0);
    if (take('?')) {
      const [chosen, otherwise] = [closedBy(':', sequence()), assigned()];
      return () => (left() === 0n ? otherwise() : chosen());
    }
    if (!assignment.test(tokens[0] ?? '')) return left;
    const operator = tokens.shift()!.slice(0, -1);
    return store(left, operator ? combine(operator, left, assigned()) : assigned());
  }

  function sequence(): Term {
    const terms = [assigned()];
    while (take(',')) terms.push(assigned());
    return () => terms.map((term) => term()).at(-1)!;
  }

  const whole = sequence();
  if (tokens.length > 0) throw syntaxError();
  return whole();
}
