// Tells ../input.ts where each command's standard input comes from.
import {
  assigning,
  command,
  group,
  keepingStatus,
  literal,
  nameOf,
  nodesIn,
  statement,
  textOf,
  variable,
} from './ast.ts';
import type { Command, Node, Statement, Word } from './ast.ts';

type Redirection = Command['redirections'][number];
const isInput = ({ fd, operator }: Redirection): boolean => (fd ?? 0) === 0 && operator.startsWith('<');

function isFile({ operator, target }: Redirection): boolean {
  if (operator !== '<' || target.type !== 'Word') return false;
  return !textOf(target as Word)?.startsWith('/dev/') && target.parts[0]?.type !== 'ProcessSubstitution';
}

const readsNothing =
  /^(declare|local|typeset|export|readonly|set|unset|shift|exit|return|break|continue|builtin|exec|cd|echo|printf|test|\[|:|__(?!execute).*)$/;
let streams = 0;

/** Gives `__stream` to the commands that are in no inner stream. A function hands it on to its own. */
function nameStream(stage: Command): void {
  const __stream = literal(String(++streams));
  for (const node of nodesIn(stage, ({ type }) => type !== 'FunctionDef')) {
    if (node.type !== 'SimpleCommand' || !node.name || readsNothing.test(nameOf(node) ?? '')) continue;
    if (!node.assignments.some(({ name }) => name === '__stream' || name === '__input')) assigning({ __stream }, node);
  }
}

/** A single reader with input of its own gets `__input`. Any other command with such input starts a stream. */
export function markInput(statements: Statement[], isTool: (node: Node) => boolean): void {
  for (const node of nodesIn(statements)) {
    if (node.type !== 'Pipeline') continue;
    node.commands = node.commands.map((stage, index) => {
      const source = stage.redirections.findLast(isInput);
      if ((!source && index === 0) || stage.type === 'FunctionDef' || nameOf(stage) === 'exec') return stage;
      if (stage.type === 'SimpleCommand' && (isTool(stage) || /^(read|mapfile|readarray)$/.test(nameOf(stage) ?? '')))
        return assigning({ __input: literal(source && isFile(source) ? 'file' : 'pipe') }, stage);
      const inner = { ...stage, redirections: [] };
      nameStream(inner);
      const opening = keepingStatus(command('__open_input', variable('?')));
      return { ...group(opening, statement(inner)), redirections: stage.redirections };
    });
  }
}
