import { isRecord, type Json } from '@skillhelm/core';
import { createBudget, nameOf, type ParsedModule, type SyntaxNode } from './syntax.ts';

const wrappers = new Set(['TSAsExpression', 'TSSatisfiesExpression', 'ParenthesizedExpression']);
const deepest = 64;

/** An expression without its casts and parentheses. */
export function unwrap(node: SyntaxNode): SyntaxNode {
  return wrappers.has(node.type) && node.expression ? unwrap(node.expression) : node;
}

/** The value of an expression made of literals and the module's own constants, or `undefined` if it needs running. */
export function constantOf(module: ParsedModule, expression: SyntaxNode | null | undefined): Json | undefined {
  const spend = createBudget();
  let known = true;

  function unknown(): null {
    known = false;
    return null;
  }

  function evaluate(wrapped: SyntaxNode | null | undefined, depth: number): Json {
    if (!wrapped || !known || depth > deepest || !spend()) return unknown();
    const node = unwrap(wrapped);
    const inner = (child: SyntaxNode | null | undefined): Json => evaluate(child, depth + 1);
    switch (node.type) {
      case 'Literal':
        return 'regex' in node || 'bigint' in node ? unknown() : (node.value as Json);
      case 'TemplateLiteral':
        return node.expressions?.length === 0 ? (node.quasis?.[0]?.value.cooked ?? '') : unknown();
      case 'Identifier':
        return inner(module.values.get(nameOf(node)));
      case 'UnaryExpression':
        return node.operator === '-' ? -Number(inner(node.argument)) : unknown();
      case 'BinaryExpression': {
        const parts = [inner(node.left), inner(node.right)];
        return node.operator === '+' && parts.every((part) => typeof part === 'string') ? parts.join('') : unknown();
      }
      case 'ArrayExpression':
        return (node.elements ?? []).flatMap((item) =>
          item?.type === 'SpreadElement' ? inner(item.argument) : [inner(item)],
        );
      case 'ObjectExpression':
        return Object.fromEntries(
          (node.properties ?? []).flatMap((property): [string, Json][] => {
            if (property.type !== 'SpreadElement') {
              return [[nameOf(property.key), property.computed ? unknown() : inner(property.value as SyntaxNode)]];
            }
            const spread = inner(property.argument);
            return isRecord(spread) ? Object.entries(spread) : [];
          }),
        );
      default:
        return unknown();
    }
  }

  const value = evaluate(expression, 0);
  return known ? value : undefined;
}
