import { isRecord } from '@skillhelm/core';
import type { Bash } from 'just-bash/browser';

export type Script = ReturnType<Bash['transform']>['ast'];
export type Statement = Script['statements'][number];
export type Pipeline = Statement['pipelines'][number];
export type Command = Pipeline['commands'][number];
export type SimpleCommand = Extract<Command, { type: 'SimpleCommand' }>;
export type Group = Extract<Command, { type: 'Group' }>;
export type Word = SimpleCommand['args'][number];
export type Part = Word['parts'][number];
export type Condition = Extract<Command, { type: 'ConditionalCommand' }>['expression'];
export type Node = Script | Statement | Pipeline | Command | Condition | Word | Part;
export type Parse = (source: string) => Script;

export const literal = (value: string): Word => ({ type: 'Word', parts: [{ type: 'Literal', value }] });
export const quoted = (value: string): Word => ({ type: 'Word', parts: [{ type: 'SingleQuoted', value }] });

/** The parameter in double quotes. */
export function variable(parameter: string): Word {
  return {
    type: 'Word',
    parts: [{ type: 'DoubleQuoted', parts: [{ type: 'ParameterExpansion', parameter, operation: null }] }],
  };
}

export function command(name: string, ...args: Word[]): SimpleCommand {
  return { type: 'SimpleCommand', name: literal(name), args, assignments: [], redirections: [] };
}

/** Adds variables for this one command. Unlike an argument, such a word is never split. */
export function assigning(variables: Record<string, Word>, call: SimpleCommand): SimpleCommand {
  for (const [name, value] of Object.entries(variables))
    call.assignments.push({ type: 'Assignment', name, value, append: false, array: null });
  return call;
}

export const pipeline = (only: Command): Pipeline => ({ type: 'Pipeline', commands: [only], negated: false });

/** The commands joined by `&&`. */
export function statement(...commands: Command[]): Statement {
  const operators = commands.slice(1).map(() => '&&' as const);
  return { type: 'Statement', pipelines: commands.map(pipeline), operators, background: false };
}

export const group = (...body: Statement[]): Group => ({ type: 'Group', body, redirections: [] });
export const subshell = (...body: Statement[]): Command => ({ type: 'Subshell', body, redirections: [] });

export function substitution(only: Command): Part {
  return { type: 'CommandSubstitution', body: { type: 'Script', statements: [statement(only)] }, legacy: false };
}

/** Runs `step`, which exits with the `$?` that it is given, without tripping `set -e`. */
export const keepingStatus = (step: Command): Statement => statement(step, command(':'));

export function textOf(word: Word | null | undefined): string | undefined {
  const [part, ...rest] = word?.parts ?? [];
  if (rest.length > 0) return undefined;
  if (part?.type === 'Glob' && part.pattern === '[') return part.pattern;
  return part?.type === 'Literal' ? part.value : undefined;
}

export const nameOf = (node: Node | undefined): string | undefined =>
  node?.type === 'SimpleCommand' ? textOf(node.name) : undefined;

/** Every node, children first. It does not look into those that `enters` refuses. */
export function nodesIn(root: unknown, enters: (node: Node) => boolean = () => true, found: Node[] = []): Node[] {
  if (typeof root !== 'object' || root === null) return found;
  const node = isRecord(root) && 'type' in root ? (root as unknown as Node) : undefined;
  if (!node || enters(node)) for (const child of Object.values(root)) nodesIn(child, enters, found);
  if (node) found.push(node);
  return found;
}

/** Turns a node into another, wherever it stands. `other` must not hold the node itself, only a copy. */
export function replace(node: Node, other: Node): void {
  for (const key of Object.keys(node)) Reflect.deleteProperty(node, key);
  Object.assign(node, other);
}

export function calls(root: unknown, ...names: string[]): boolean {
  return nodesIn(root).some((node) => names.includes(nameOf(node) ?? ''));
}
