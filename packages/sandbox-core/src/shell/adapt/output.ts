import { assigning, group, literal, nameOf, nodesIn, statement, textOf } from './ast.ts';
import type { Command, Node, Pipeline, SimpleCommand, Statement, Word } from './ast.ts';

/** What is appended to this file is the script's output. */
export const liveOutput = '/dev/live';

const writesStdout = ({ fd, operator }: SimpleCommand['redirections'][number]): boolean =>
  (fd ?? 1) === 1 && /^&?>[>|]?$/.test(operator);

/** A file that cannot be opened for output would end the whole script. Inside a loop it fails just the command. */
export function containRedirection({ commands }: Pipeline): void {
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
  commands[commands.length - 1] = group(statement(loop));
}

function bodiesOf(node: Command): Statement[][] | undefined {
  if (node.type === 'If')
    return [...node.clauses.flatMap(({ condition, body }) => [condition, body]), node.elseBody ?? []];
  if (node.type === 'While' || node.type === 'Until') return [node.condition, node.body];
  if (node.type === 'For' || node.type === 'CStyleFor' || node.type === 'Group') return [node.body];
  return node.type === 'Case' ? node.items.map(({ body }) => body) : undefined;
}

/**
 * just-bash holds all output until a script ends. This sends it to `target` after each command that is not in a
 * function, and gives the compound commands that it went into.
 */
export function releaseOutput(statements: Statement[], target: Word): Command[] {
  return statements
    .flatMap(({ pipelines }) => pipelines)
    .flatMap(({ commands }) => {
      const last = commands.at(-1);
      if (!last || last.type === 'FunctionDef' || (last.type === 'SimpleCommand' && !last.name)) return [];
      const bodies = commands.length === 1 && last.redirections.length === 0 ? bodiesOf(last) : undefined;
      if (bodies) return [last, ...releaseOutput(bodies.flat(), target)];
      last.redirections.unshift({ type: 'Redirection', fd: 1, operator: '>>', target });
      return [];
    });
}

/** Sets `__direct` for each tool whose output goes straight to a pipe or a file. */
export function markDirectOutput(statements: Statement[], isTool: (node: Node) => boolean): void {
  for (const node of nodesIn(statements)) {
    for (const [index, stage] of node.type === 'Pipeline' ? node.commands.entries() : []) {
      const isPiped = index < (node as Pipeline).commands.length - 1;
      if (stage.type !== 'SimpleCommand' || !isTool(stage) || !(isPiped || stage.redirections.some(writesStdout)))
        continue;
      assigning({ __direct: literal(nameOf(stage)!) }, stage);
    }
  }
}

/** just-bash joins the two streams only when a command has ended. This joins them for each command inside a compound one. */
export function mergeInOrder(node: Command): void {
  const last = node.redirections.at(-1);
  const isMerged =
    last?.operator.startsWith('&>') ||
    (last?.operator === '>&' && last.fd === 2 && textOf(last.target as Word) === '1');
  if (!isMerged) return;
  const bodies = node.type === 'Subshell' ? [node.body] : (bodiesOf(node) ?? []);
  for (const { commands } of bodies.flat().flatMap(({ pipelines }) => pipelines)) {
    const inner = commands.at(-1)!;
    if (inner.type === 'FunctionDef' || nameOf(inner) === 'exec' || (inner.type === 'SimpleCommand' && !inner.name))
      continue;
    inner.redirections.unshift({ type: 'Redirection', fd: 2, operator: '>&', target: literal('1') });
    mergeInOrder(inner);
  }
}
