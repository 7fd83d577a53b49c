// What Bash does with processes of its own: pipes, substitutions, jobs and exec.
import {
  command,
  group,
  keepingStatus,
  literal,
  nameOf,
  replace,
  statement,
  subshell,
  textOf,
  variable,
} from './ast.ts';
import type { Node, Part, Pipeline, SimpleCommand, Statement } from './ast.ts';

/** just-bash gives no input to an `if`, `for` or `case` in a pipe, and lets any stage change the folder or options. */
export function isolateStages(node: Pipeline, isTool: (node: Node) => boolean, hasLastPipe: boolean): void {
  if (node.commands.length < 2) return;
  node.commands = node.commands.map((stage, index) => {
    if (isTool(stage) || stage.type === 'Subshell') return stage;
    return (hasLastPipe && index === node.commands.length - 1 ? group : subshell)(statement(stage));
  });
}

/** In Bash, `$(…)` starts without `set -e`, and its options and functions do not outlast it. */
export function isolateSubstitution(
  { body }: Extract<Part, { type: 'CommandSubstitution' }>,
  isTool: (node: Node) => boolean,
  inheritsErrexit: boolean,
): void {
  const [first, ...rest] = body.statements.flatMap(({ pipelines }) => pipelines.flatMap(({ commands }) => commands));
  if (first?.type === 'SimpleCommand' && !first.name && first.assignments.length === 0 && rest.length === 0) {
    // `$(<file)` would take any bytes for UTF-8.
    first.name = literal('cat');
  }
  if (!first || (body.statements.length === 1 && [first, ...rest].every(isTool))) return;
  const start = inheritsErrexit ? [] : [keepingStatus(command('__without_errexit', variable('?')))];
  body.statements = [statement(subshell(...start, ...body.statements))];
}

/** just-bash runs a job in the shell itself, and forgets its status. */
export function adaptJob(node: Statement): void {
  if (!node.background) return;
  const job = keepingStatus(subshell({ ...node, background: false }));
  replace(node, statement(group(job, statement(command('__job_ended', variable('?'))))));
}

/** just-bash goes on with the script after `exec PROGRAM`. */
export function adaptExec(node: SimpleCommand): SimpleCommand | undefined {
  const [program, ...args] = node.args;
  if (nameOf(node) !== 'exec' || !program || textOf(program)?.startsWith('-')) return undefined;
  const call = { ...node, name: program, args };
  replace(node, group(keepingStatus(call), statement(command('builtin', literal('exit'), variable('?')))));
  return call;
}
