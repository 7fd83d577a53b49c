// `set -e` and traps. The functions that these call are in ../prelude.ts.
import {
  command,
  group,
  literal,
  nameOf,
  nodesIn,
  pipeline,
  quoted,
  statement,
  substitution,
  textOf,
  variable,
} from './ast.ts';
import type { Command, Node, Part, SimpleCommand, Statement, Word } from './ast.ts';

/** In `work || fallback`, Bash suspends `set -e` inside `work`. just-bash does so only in the condition of an `if`. */
export function suspendErrexit(node: Statement, isTool: (node: Node) => boolean, readsPipeStatus: boolean): void {
  for (const [index, operand] of node.pipelines.entries()) {
    if (operand.commands.length > 1 && readsPipeStatus) continue;
    if (operand.commands.every(isTool) || (index === node.pipelines.length - 1 && !operand.negated)) continue;
    const condition = [{ ...statement(), pipelines: [{ ...operand, negated: false }] }];
    const clauses = [{ condition, body: [statement(command(':'))] }];
    const elseBody = [statement(command('__return', variable('?')), command(':'))];
    node.pipelines[index] = {
      ...pipeline({ type: 'If', clauses, elseBody, redirections: [] }),
      negated: operand.negated,
    };
  }
  // After such an `if`, just-bash would excuse the last pipeline too, unless that is a statement of its own.
  const last = node.pipelines.at(-1);
  if (last && !last.negated && node.pipelines.slice(0, -1).some(({ commands }) => !commands.every(isTool)))
    node.pipelines[node.pipelines.length - 1] = pipeline(group({ ...statement(), pipelines: [last] }));
}

const trackedOptions = { errtrace: 'E', nounset: 'u' };

/** Assignments that keep `__errtrace` and `__nounset` in step with this `set`. */
export function trackOptions({ args }: SimpleCommand): Statement[] {
  const words = args.map((arg) => textOf(arg) ?? '');
  const flags = words.slice(0, words.includes('--') ? words.indexOf('--') : undefined);
  return flags.flatMap((word, index) =>
    Object.entries(trackedOptions)
      .filter(
        ([name, letter]) =>
          /^[-+]\w+$/.test(word) && (word.includes(letter) || (word.endsWith('o') && flags[index + 1] === name)),
      )
      .map(([name]) =>
        statement(command('declare', literal('-g'), literal(`__${name}=${word.startsWith('-') ? 1 : ''}`))),
      ),
  );
}

const passesUnset = new Set(['DefaultValue', 'AssignDefault', 'ErrorIfUnset', 'UseAlternative', 'Indirection']);

/**
 * Under `set -u`, just-bash goes on after the function or block in which a variable was unset. So each expansion
 * gets `${name-$(__unbound name)}` before it, inside others that expand to nothing.
 */
export function guardUnset(holder: { parts: Part[] }): void {
  const word = (part: Part): Word => ({ type: 'Word', parts: [part] });
  holder.parts = holder.parts.flatMap((part): Part[] => {
    if (
      part.type !== 'ParameterExpansion' ||
      !/^(?!__)\w+$/.test(part.parameter) ||
      passesUnset.has(part.operation?.type ?? '')
    )
      return [part];
    const { type, parameter } = part;
    const abort = word(substitution(command('__unbound', literal(parameter))));
    const check = word({ type, parameter, operation: { type: 'DefaultValue', checkEmpty: false, word: abort } });
    const hidden = word({
      type,
      parameter: '__nothing',
      operation: { type: 'PatternRemoval', pattern: check, side: 'prefix', greedy: false },
    });
    return [
      { type, parameter: '__nounset', operation: { type: 'UseAlternative', checkEmpty: true, word: hidden } },
      part,
    ];
  });
}

const failsByItself = new Set(['SimpleCommand', 'Subshell', 'ArithmeticCommand', 'ConditionalCommand']);

/** Bash replaces a subshell by its only command if that is a program, so no trap is left in it. */
export function isReplacedByProgram(
  node: Node,
  isTool: (node: Node) => boolean,
): node is Extract<Node, { type: 'Subshell' }> {
  if (node.type !== 'Subshell') return false;
  const [only, ...others] = node.body.flatMap(({ pipelines }) => pipelines.flatMap(({ commands }) => commands));
  return (
    only !== undefined && others.length === 0 && isTool(only) && !/^(echo|printf|pwd|true|false)$/.test(nameOf(only)!)
  );
}

/**
 * Calls the `ERR` trap if the statement's last pipeline fails. This `||` leaves `set -e` on, as just-bash has it.
 * `loaders` are the groups that stand in for `eval` and `source`.
 */
export function reportFailure(node: Statement, line: number, loaders: ReadonlySet<Node>): void {
  const last = node.pipelines.at(-1);
  const [first, ...others] = last?.commands ?? [];
  if (!last || !first || last.negated || (others.length === 0 && !failsByItself.has(first.type) && !loaders.has(first)))
    return;
  if (['exit', 'return', 'break', 'continue'].includes(nameOf(first) ?? '')) return;
  const steps = [
    command('__failed', variable('?'), literal(String(line)), quoted(node.sourceText ?? ''), variable('PIPESTATUS[@]')),
  ];
  // just-bash's own way to set PIPESTATUS again.
  if (others.length > 0) steps.push(command('__just_bash_tee_restore', variable('__statuses[@]')));
  const reported = {
    ...statement(),
    pipelines: [last, ...steps.map(pipeline)],
    operators: steps.map(() => '||' as const),
  };
  node.pipelines[node.pipelines.length - 1] = pipeline(group(reported));
}

/** A function with these statements, whose `declare` is still global. */
export function asFunction(name: string, statements: Statement[]): Command {
  for (const node of nodesIn(statements, ({ type }) => type !== 'FunctionDef')) {
    if (node.type === 'SimpleCommand' && ['declare', 'typeset'].includes(nameOf(node) ?? ''))
      node.args.unshift(literal('-g'));
  }
  return { type: 'FunctionDef', name, body: group(...statements), redirections: [] };
}

/** As a function, a script can fail under `set -e` and still leave a shell in which its `EXIT` trap runs. */
export function withExitTrap(statements: Statement[]): Statement[] {
  return [statement(asFunction('__main', statements)), statement(command('__run_main', variable('@')))];
}
