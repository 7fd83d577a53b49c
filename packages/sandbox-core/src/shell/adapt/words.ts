import { decodeStrictly, encodeText } from '../byte-strings.ts';
import { expandEscapes } from '../tools/escapes.ts';
import { Unsupported } from '../errors.ts';
import { assigning, command, group, literal, replace, statement, substitution, textOf, variable } from './ast.ts';
import type { Command, Node, Part, SimpleCommand, Statement, Word } from './ast.ts';

function hasSlash(parts: Part[]): boolean {
  return parts.some((part) =>
    part.type === 'DoubleQuoted' ? hasSlash(part.parts) : 'value' in part && part.value.includes('/'),
  );
}

export function adaptPaths(node: SimpleCommand): void {
  // Its /dev/stdin is an empty file.
  node.redirections = node.redirections.filter(
    ({ operator, target }) => operator !== '<' || textOf(target as Word) !== '/dev/stdin',
  );
  if (!node.name || !hasSlash(node.name.parts)) return;
  // just-bash takes every executable file for a shell script, whatever its first line says.
  node.args.unshift(node.name);
  node.name = literal('__execute');
}

/** For a pattern that ends in a slash, just-bash gives files too, and drops the slash. */
export function adaptFolderPatterns(node: Command, lists: Word[][]): void {
  const lookups: Statement[] = [];
  for (const word of lists.flat()) {
    const last = word.parts.at(-1);
    if (last?.type !== 'Literal' || !last.value.endsWith('/') || !word.parts.some(({ type }) => type === 'Glob'))
      continue;
    const parts = word.parts.map((part): Part =>
      part.type === 'Glob' ? { type: 'SingleQuoted', value: part.pattern } : part,
    );
    const array = `__folders_${lookups.length}`;
    lookups.push(statement(command('__folders', literal(array), { type: 'Word', parts }, { ...word })));
    replace(word, variable(`${array}[@]`));
  }
  if (lookups.length > 0) replace(node, group(...lookups, statement({ ...node })));
}

/** The parser makes a character of such a byte, so only the source shows it. */
export function refuseRawBytes(source: string): void {
  for (const [whole, text = ''] of source.matchAll(/(?<=^|[\s=(])\$'((?:\\.|[^'\\\n])*)'/g)) {
    if (decodeStrictly(expandEscapes(encodeText(text), 'format').bytes) === undefined)
      throw new Unsupported(`bytes that are not UTF-8 in a word, as in ${whole}`);
  }
}

/** In `${name/old/new}`, Bash puts the match in the place of an unquoted `&`. `status` is what `$?` is to be afterwards. */
export function guardAmpersands(node: Node, status: Word): void {
  if (node.type !== 'ParameterExpansion' || node.operation?.type !== 'PatternReplacement') return;
  const { replacement } = node.operation;
  if (!replacement) return;
  replacement.parts = replacement.parts.flatMap((part) => {
    const check = (...args: Word[]): Part =>
      substitution(
        assigning({ __text: { type: 'Word', parts: [part] } }, command('__refuse_ampersand', status, ...args)),
      );
    if (part.type === 'CommandSubstitution') return check(literal('print'));
    const mayHaveOne = part.type === 'ParameterExpansion' || (part.type === 'Literal' && part.value.includes('&'));
    return mayHaveOne ? [check(), part] : part;
  });
}
