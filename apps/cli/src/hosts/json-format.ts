// jsonc-parser's own `modify` reformats the lines around an edit, and drops the comments beside a removed member.
import { jsonSyntaxProblem } from '@skillhelm/core/internal';
import {
  createScanner,
  findNodeAtLocation,
  parse,
  parseTree,
  printParseErrorCode,
  visit,
  type Node,
} from 'jsonc-parser';
import { lineEndOf, type ConfigFormat } from './format.ts';

const syntax = { allowTrailingComma: true, allowEmptyContent: true };

const endOf = ({ offset, length }: Node): number => offset + length;

/** As the first member, so that the object's others need no comma. */
function insert(text: string, object: Node, depth: number, name: string, value: unknown): string {
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const lineStart = (level: number): string => lineEndOf(text) + unit.repeat(level);
  const member = `\n${JSON.stringify(name)}: ${JSON.stringify(value, undefined, unit)}`.replaceAll(
    '\n',
    lineStart(depth),
  );
  const inside = object.offset + 1;
  const rest = text.slice(inside);
  if (object.children?.length) return `${text.slice(0, inside)}${member},${rest}`;
  return text.slice(0, inside) + member + rest.replace(/^[ \t]*\}/, `${lineStart(depth - 1)}}`);
}

/** Where the comma after a member is, past any comments. */
function commaAfter(text: string, member: Node | undefined): number | undefined {
  if (!member) return undefined;
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(member));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

export const jsonFormat: ConfigFormat = {
  parse(text) {
    const seen = new Set<string>();
    const visitor: Parameters<typeof visit>[1] = {
      onError(code, offset, _length, line, column) {
        const problem = jsonSyntaxProblem(printParseErrorCode(code), text, offset);
        throw new Error(`line ${line + 1}, column ${column + 1}: ${problem}`);
      },
      // Hosts read the last of two, and an edit would find the first.
      onObjectProperty(name, _offset, _length, line, _column, parents) {
        const path = [...parents(), name];
        if (path.length > 2 || !/^(mcpServers|servers)$/.test(String(path[0]))) return;
        if (seen.has(JSON.stringify(path))) throw new Error(`line ${line + 1}: "${name}" is set twice`);
        seen.add(JSON.stringify(path));
      },
    };
    visit(text, visitor, syntax);
    const value: unknown = parse(text, [], syntax);
    return value === undefined ? {} : value;
  },
  add(text, key, name, entry) {
    const root = parseTree(text, [], syntax);
    if (!root) return jsonFormat.add([text.trimEnd(), '{}\n'].filter(Boolean).join('\n'), key, name, entry);
    const servers = findNodeAtLocation(root, [key]);
    return servers ? insert(text, servers, 2, name, entry) : insert(text, root, 1, key, { [name]: entry });
  },
  remove(text, key, name) {
    const root = parseTree(text, [], syntax);
    const member = root && findNodeAtLocation(root, [key, name])?.parent;
    if (!member) return text;
    const siblings = member.parent?.children ?? [];
    const own = commaAfter(text, member);
    const comma = own ?? commaAfter(text, siblings[siblings.indexOf(member) - 1]);
    const [head, tail] = [text.slice(0, member.offset), text.slice(endOf(member))];
    const cut = (part: string, at: number): string => part.slice(0, at) + part.slice(at + 1);
    const before = own === undefined && comma !== undefined ? cut(head, comma) : head;
    const after = own === undefined ? tail : cut(tail, own - endOf(member));
    if (/\{\s*$/.test(before) && /^\s*\}/.test(after) && !/\/\/.*\s*$/.test(before))
      return before.trimEnd() + after.trimStart();
    // What follows must not be drawn into a comment on the line above.
    const endsLine = /^[ \t]*\r?\n/.test(after) || /\{\s*$/.test(before);
    return (endsLine ? before.trimEnd() : before) + after;
  },
};
