// Hands `=~` to ../tools/regex.ts. just-bash takes the first alternative, not the longest, and its classes are ASCII.
import { assigning, command, group, literal, nodesIn, pipeline, quoted, replace, statement } from './ast.ts';
import type { Command, Condition, Node, Part } from './ast.ts';

const isMatch = (node: Node): boolean => node.type === 'CondBinary' && node.operator === '=~';

/** Quoted text stands for itself. `__find_match` finds it between these two marks. */
function markQuoted(part: Part): Part[] {
  if (part.type === 'Glob') return [{ type: 'SingleQuoted', value: part.pattern }];
  if (part.type === 'Literal') return [{ type: 'SingleQuoted', value: part.value }];
  if (part.type === 'Escaped') return [{ type: 'SingleQuoted', value: `\u0001${part.value}\u0002` }];
  const isQuoted = part.type === 'SingleQuoted' || part.type === 'DoubleQuoted';
  return isQuoted ? [...quoted('\u0001').parts, part, ...quoted('\u0002').parts] : [part];
}

function toCommand(node: Condition): Command {
  if (!nodesIn(node).some(isMatch)) return { type: 'ConditionalCommand', expression: node, redirections: [] };
  if (node.type === 'CondGroup') return toCommand(node.expression);
  if (node.type === 'CondNot')
    return group({ ...statement(), pipelines: [{ ...pipeline(toCommand(node.operand)), negated: true }] });
  if (node.type === 'CondAnd') return group(statement(toCommand(node.left), toCommand(node.right)));
  if (node.type === 'CondOr')
    return group({ ...statement(toCommand(node.left), toCommand(node.right)), operators: ['||'] });
  const { left, right } = node as Extract<Condition, { type: 'CondBinary' }>;
  const __regex = { ...right, parts: right.parts.flatMap(markQuoted) };
  return assigning({ __subject: left, __regex }, command('__match'));
}

export function adaptMatches(node: Node): void {
  if (node.type !== 'ConditionalCommand' || !nodesIn(node).some(isMatch)) return;
  const { expression, redirections } = node;
  const test = toCommand(expression);
  // Each part is now a command, which changes these two.
  const readsStatus = (part: Node): boolean =>
    part.type === 'ParameterExpansion' && /^(\?|PIPESTATUS\b)/.test(part.parameter);
  if (test.type === 'SimpleCommand') replace(node, { ...test, redirections });
  else if (nodesIn(expression).some(readsStatus))
    replace(node, command('__unsupported', quoted('$? or PIPESTATUS in a test that also has =~')));
  else {
    // `set -e` does not mind a list that fails.
    const clauses = [{ condition: [statement(test)], body: [statement(command(':'))] }];
    replace(node, { type: 'If', clauses, elseBody: [statement(command('__return', literal('1')))], redirections });
  }
}
