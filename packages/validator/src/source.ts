import { fieldOf, type Frontmatter } from '@skillhelm/skill-parser';
import { withoutEnv } from '@skillhelm/skill-parser/internal';
import { isMap, isScalar, LineCounter, parseDocument, type Document, type ParsedNode } from 'yaml';
import type { Fix, Range } from './types.ts';

export interface SourceEntry {
  key: string;
  keyNode: ParsedNode;
  value: ParsedNode | null;
}

/**
 * A frontmatter's syntax tree, with positions in the whole file. Building it takes longer than all the checks, so it is
 * built on first use, and a check looks at `frontmatter` and `written` until it has something to report.
 */
export interface Source {
  frontmatter: Frontmatter;
  /** The value of a known field, however its key is styled. */
  written(name: string): unknown;
  readonly document: Document.Parsed;
  /** The top-level keys, in order. */
  readonly entries: SourceEntry[];
  /** The entry that the parser took a known field from. */
  field(name: string): SourceEntry | undefined;
  /** A node's place in the file, or that of the key which gives a field. */
  at(target: ParsedNode | string): Partial<Range>;
  /** The place of a top-level key as it is spelt, or of one under a known field. */
  atKey(key: string, under?: string): Partial<Range>;
  /** Offsets count in `frontmatter.yaml`. */
  rangeOf(start: number, end: number): Range;
  /** Gives nothing for repaired lines, which differ from the file's. Their own fix comes first. */
  fix(title: string, start: number, end: number, text: string): Fix | undefined;
}

export function entriesOf(node: ParsedNode | null | undefined): SourceEntry[] {
  if (!isMap(node)) return [];
  return node.items.flatMap(({ key, value }) => (isScalar(key) ? { key: key.source, keyNode: key, value } : []));
}

interface Tree extends Pick<Source, 'document' | 'entries'> {
  lineCounter: LineCounter;
}

function buildTree(yaml: string): Tree {
  const lineCounter = new LineCounter();
  const options = { lineCounter, uniqueKeys: false, resolveKnownTags: false, prettyErrors: false, schema: 'core' };
  const document = withoutEnv(() => parseDocument(yaml, options));
  return { document, entries: entriesOf(document.contents), lineCounter };
}

/** The places of all that looks like a key at the start of a line. A key that has just one is found without the tree. */
function findPlainKeys({ yaml, line: firstLine }: Frontmatter): Map<string, Range[]> {
  const places = new Map<string, Range[]>();
  for (const [index, text] of yaml.split('\n').entries()) {
    const [, margin = '', key] = /^( *)([A-Za-z_][\w.-]*):(?: |$)/.exec(text) ?? [];
    if (key === undefined) continue;
    const [line, column] = [firstLine + index, margin.length + 1];
    const found = places.get(key) ?? [];
    found.push({ line, column, endLine: line, endColumn: column + key.length });
    places.set(key, found);
  }
  return places;
}

export function readSource(frontmatter: Frontmatter): Source {
  const { data } = frontmatter;
  let built: Tree | undefined;
  let plainKeys: Map<string, Range[]> | undefined;
  const keyNodes = new Map<string | undefined, Map<string, ParsedNode>>();
  const tree = (): Tree => (built ??= buildTree(frontmatter.yaml));
  const keyOf = (name: string): string =>
    Object.hasOwn(data, name) ? name : (Object.keys(data).find((key) => fieldOf(key) === name) ?? name);

  function rangeOf(start: number, end: number): Range {
    const { lineCounter } = tree();
    const [from, to] = [lineCounter.linePos(start), lineCounter.linePos(end)];
    const above = frontmatter.line - 1;
    return { line: above + from.line, column: from.col, endLine: above + to.line, endColumn: to.col };
  }

  function field(name: string): SourceEntry | undefined {
    const spelling = keyOf(name);
    return tree().entries.findLast(({ key }) => key === spelling);
  }

  const rangeOfNode = ({ range }: ParsedNode): Range => rangeOf(range[0], range[1]);

  function atKey(key: string, under?: string): Partial<Range> {
    plainKeys ??= findPlainKeys(frontmatter);
    const [only, other] = plainKeys.get(key) ?? [];
    if (only && !other && (under === undefined ? only.column === 1 : only.column > 1)) return only;
    if (!keyNodes.has(under)) {
      const entries = under === undefined ? tree().entries : entriesOf(field(under)?.value);
      keyNodes.set(under, new Map(entries.map((entry) => [entry.key, entry.keyNode])));
    }
    const node = keyNodes.get(under)?.get(key);
    if (node) return rangeOfNode(node);
    return under === undefined ? { line: frontmatter.line - 1 } : atKey(keyOf(under));
  }

  return {
    frontmatter,
    written: (name) => data[keyOf(name)],
    get document() {
      return tree().document;
    },
    get entries() {
      return tree().entries;
    },
    field,
    rangeOf,
    atKey,
    at: (target) => (typeof target === 'string' ? atKey(keyOf(target)) : rangeOfNode(target)),
    fix(title, start, end, text) {
      const range = rangeOf(start, end);
      const isRepaired = frontmatter.repairs.some(
        ({ line, endLine }) => line <= range.endLine && endLine >= range.line,
      );
      return isRepaired ? undefined : { title, ...range, text };
    },
  };
}
