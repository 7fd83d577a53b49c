// Rewrites a parsed script where just-bash would differ from Bash. The names that start with two underscores are
// defined in prelude.ts and commands.ts.
import { isRecord } from '@skillhelm/core/internal';
import type { Bash } from 'just-bash/browser';

export type Script = ReturnType<Bash['transform']>['ast'];
type Statement = Script['statements'][number];
type Pipeline = Statement['pipelines'][number];
type Command = Pipeline['commands'][number];
type SimpleCommand = Extract<Command, { type: 'SimpleCommand' }>;
type Word = SimpleCommand['args'][number];
type Part = Word['parts'][number];

const literal = (value: string): Word => ({ type: 'Word', parts: [{ type: 'Literal', value }] });
const lastStatus: Word = { type: 'Word', parts: [{ type: 'ParameterExpansion', parameter: '?', operation: null }] };

function command(name: string, ...args: Word[]): SimpleCommand {
  return { type: 'SimpleCommand', name: literal(name), args, assignments: [], redirections: [] };
}

function pipeline(only: Command): Pipeline {
  return { type: 'Pipeline', commands: [only], negated: false };
}

/** The commands joined by `&&`. */
function statement(...commands: Command[]): Statement {
  const operators = commands.slice(1).map(() => '&&' as const);
  return { type: 'Statement', pipelines: commands.map(pipeline), operators, background: false };
}

function textOf(word: Word | null): string | undefined {
  const [part, ...rest] = word?.parts ?? [];
  return part?.type === 'Literal' && rest.length === 0 ? part.value : undefined;
}

function hasSlash(parts: Part[]): boolean {
  return parts.some((part) =>
    part.type === 'DoubleQuoted' ? hasSlash(part.parts) : 'value' in part && part.value.includes('/'),
  );
}

function adaptCommand(node: SimpleCommand): void {
  const [file] = node.args;
  if (file && (textOf(node.name) === 'source' || textOf(node.name) === '.')) {
    // A sourced file does not pass through here, so it is read from a copy that knows its own path.
    const body: Script = { type: 'Script', statements: [statement(command('__locate', file))] };
    const parts: Part[] = [{ type: 'CommandSubstitution', body, legacy: false }];
    node.args[0] = { type: 'Word', parts: [{ type: 'DoubleQuoted', parts }] };
  } else if (node.name && hasSlash(node.name.parts)) {
    // just-bash takes every executable file for a shell script, whatever its first line says.
    node.args.unshift(node.name);
    node.name = literal('__execute');
  }
}

/** In `work || fallback`, Bash suspends `set -e` inside `work`. just-bash does so only in the condition of an `if`. */
function suspendErrexit(node: Statement): void {
  for (const [index, operand] of node.pipelines.entries()) {
    const [only, ...rest] = operand.commands;
    if (!only || rest.length > 0 || (index === node.pipelines.length - 1 && !operand.negated)) continue;
    const clauses = [{ condition: [statement(only)], body: [statement(command(':'))] }];
    const elseBody = [statement(command('__return', lastStatus), command(':'))];
    operand.commands = [{ type: 'If', clauses, elseBody, redirections: [] }];
  }
}

/** A file that cannot be opened for output would end the whole script. Inside a loop it fails just the command. */
function containRedirection({ commands }: Pipeline): void {
  const last = commands.at(-1);
  if (last?.type !== 'SimpleCommand' || ['break', 'continue'].includes(textOf(last.name) ?? '')) return;
  const opensFile = last.redirections.some(
    ({ operator, target }) =>
      /^&?>[>|]?$/.test(operator) && target.type === 'Word' && !textOf(target)?.startsWith('/dev/'),
  );
  if (!opensFile) return;
  const loop: Command = {
    type: 'For',
    variable: '__once',
    words: [literal('1')],
    body: [statement(last)],
    redirections: [],
  };
  commands[commands.length - 1] = { type: 'Group', body: [statement(loop)], redirections: [] };
}

/** What is appended to this file is the script's output. */
export const liveOutput = '/dev/live';

function bodiesOf(node: Command): Statement[][] | undefined {
  if (node.type === 'If')
    return [...node.clauses.flatMap(({ condition, body }) => [condition, body]), node.elseBody ?? []];
  if (node.type === 'While' || node.type === 'Until') return [node.condition, node.body];
  if (node.type === 'For' || node.type === 'CStyleFor' || node.type === 'Group') return [node.body];
  return node.type === 'Case' ? node.items.map(({ body }) => body) : undefined;
}

/** just-bash holds all output until a script ends. This lets it out after each command that is not in a function. */
function releaseOutput(statements: Statement[]): void {
  for (const { commands } of statements.flatMap(({ pipelines }) => pipelines)) {
    const last = commands.at(-1);
    if (!last || last.type === 'FunctionDef' || (last.type === 'SimpleCommand' && !last.name)) continue;
    const bodies = commands.length === 1 && last.redirections.length === 0 ? bodiesOf(last) : undefined;
    if (bodies) releaseOutput(bodies.flat());
    else last.redirections.unshift({ type: 'Redirection', fd: 1, operator: '>>', target: literal(liveOutput) });
  }
}

function visit(node: unknown, leave: (node: Record<string, unknown>) => void): void {
  if (typeof node !== 'object' || node === null) return;
  for (const child of Object.values(node)) visit(child, leave);
  if (isRecord(node)) leave(node);
}

export function adaptScript(script: Script): Script {
  const called = new Set<string | undefined>();
  visit(script, (node) => node.type === 'SimpleCommand' && called.add(textOf(node.name as Word | null)));
  // exec can send later output elsewhere, and what eval prints before a `continue` would be overtaken.
  if (!called.has('exec') && !called.has('eval')) releaseOutput(script.statements);
  visit(script, (node) => {
    if (node.parameter === 'BASH_SOURCE' || node.parameter === 'BASH_SOURCE[0]') node.parameter = '__script';
    if (node.type === 'SimpleCommand') adaptCommand(node as unknown as SimpleCommand);
    if (node.type === 'Pipeline') containRedirection(node as unknown as Pipeline);
    if (node.type === 'Statement') suspendErrexit(node as unknown as Statement);
  });
  if (!called.has('trap')) return script;

  // As a function, the script can fail under `set -e` and still leave a shell in which its trap runs.
  const body: Command = { type: 'Group', body: script.statements, redirections: [] };
  const definition: Command = { type: 'FunctionDef', name: '__main', body, redirections: [] };
  const allArguments: Part = { type: 'ParameterExpansion', parameter: '@', operation: null };
  const call = command('__run_main', { type: 'Word', parts: [{ type: 'DoubleQuoted', parts: [allArguments] }] });
  return { type: 'Script', statements: [statement(definition), statement(call)] };
}
