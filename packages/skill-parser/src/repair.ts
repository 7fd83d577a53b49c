import { isAlias, isCollection, isMap, isPair, parseDocument, type Document } from 'yaml';
import { withoutEnv } from './without-env.ts';
import { quote, type Problem } from './diagnostics.ts';
import { findEntries, isBlankOrComment, marginOf, readKey, type Entry } from './entries.ts';
import { fieldOf, holdsText, placeOf, type Place } from './fields.ts';

export interface LineRepair extends Omit<Problem, 'line'> {
  /** Indexes into the lines; `end` is exclusive. */
  start: number;
  end: number;
  /** No more lines than they replace. */
  lines: string[];
  /** Writing it to the file would lose a comment, or settle what only the author can. */
  needsAuthor?: boolean;
}

// Each level parses its lines again, so below this a broken value becomes text as a whole.
const deepestRepair = 4;
const blockHeader = /^[|>][-+\d]{0,2}$/;

/** A "#" that its author surely meant as a comment: set off by spaces, or after the end of a sentence. */
export const clearComment = /(?<=[.!?。\])"' \t])[ \t]#(?:[ \t].*)?$/;

export function parseYaml(yaml: string): Document.Parsed {
  // Duplicates are found later, in linear time. `!!binary` and its like would give values that JSON cannot hold.
  const options = { uniqueKeys: false, resolveKnownTags: false, prettyErrors: false, schema: 'core' };
  return withoutEnv(() => parseDocument(yaml, options));
}

export function anchorsIn(yaml: string): Set<string> {
  return new Set(yaml.match(/(?<=&)[^\s,[\]{}]+/g));
}

/** Whether YAML takes the document, and reads no prose in it as a tag, an alias or a collection. */
export function readsAsMeant(document: Document.Parsed, parent: Place, anchors: ReadonlySet<string>): boolean {
  if (document.errors.length > 0 || document.warnings.length > 0 || !isMap(document.contents)) return false;
  return document.contents.items.every(({ key, value }) => {
    const place = placeOf(parent, String(key));
    const isProse = place === 'name' || place === 'description';
    return !(isProse && isCollection(value)) && !hasStrayAlias(value, anchors);
  });
}

/** Such as `*.md`. One inside brackets is left for `toData`, which keeps the list around it. */
function hasStrayAlias(node: unknown, anchors: ReadonlySet<string>): boolean {
  if (isAlias(node)) return !anchors.has(node.source);
  if (isPair(node)) return hasStrayAlias(node.value, anchors);
  return isCollection(node) && !node.flow && node.items.some((item) => hasStrayAlias(item, anchors));
}

/** What to read in place of each entry that YAML rejects. The other entries are left as they are. */
export function findRepairs(lines: readonly string[], keysElsewhere: readonly string[] = []): LineRepair[] {
  const entries = findEntries(lines);
  const present = new Set([...keysElsewhere, ...entries.flatMap(({ key }) => fieldOf(key) ?? [])]);
  const anchors = anchorsIn(lines.join('\n'));
  const accepts = (own: string[], parent: Place): boolean =>
    readsAsMeant(parseYaml(`${own.join('\n')}\n`), parent, anchors);

  function repairEntry(entry: Entry, parent: Place, depth: number): LineRepair[] {
    const { key, head, rest, start, end } = entry;
    const own = lines.slice(start, end);
    if (entry.separated && accepts(own, parent)) return [];

    const stray = depth === 0 ? findStrayField(entry, own, present) : undefined;
    if (stray) {
      const above = own.slice(0, stray.index).findLastIndex((line) => !isBlankOrComment(line)) + 1;
      present.add(stray.key);
      const moved = moveToMargin(stray.key, own.slice(stray.index), [...present]);
      return [
        ...repairEntry({ ...entry, end: start + above }, parent, depth),
        { ...moved, start: start + stray.index, end },
      ];
    }

    const respaced = [`${head}: ${rest}`.trimEnd(), ...own.slice(1)].map((line) =>
      line.replace(/^[ \t\u00A0]+/, (margin) => margin.replaceAll('\t', '  ').replaceAll('\u00A0', ' ')),
    );
    if (accepts(respaced, parent) && !(depth > 0 && head.includes('\t'))) {
      const message = entry.separated
        ? `The value of ${quote(key)} is indented with tabs or no-break spaces, which YAML forbids. They were read as spaces.`
        : `The key ${quote(key)} is not followed by a plain colon and a space. It was read as if it were.`;
      const remedy = 'Write "key: value", and indent with plain spaces.';
      return [{ code: 'YAML_REPAIRED', message, remedy, start, end, lines: respaced }];
    }

    const place = placeOf(parent, key);
    const mayNest = entry.separated && isBlankOrComment(rest) && !holdsText(place) && depth < deepestRepair;
    if (mayNest) {
      const repairs = repairChildren(entry, place, depth);
      if (repairs.length > 0 && accepts(applyRepairs(own, repairs, start), parent)) return repairs;
    }
    return repairAsText(entry, own);
  }

  function repairChildren({ start, end }: Entry, place: Place, depth: number): LineRepair[] {
    const children = findEntries(lines, start + 1, end);
    if (children.length > 0) return children.flatMap((child) => repairEntry(child, place, depth + 1));
    return lines.slice(start + 1, end).flatMap((line, offset) => {
      const [, dash, text = ''] = /^( *- +)(\S.*)$/.exec(line) ?? [];
      if (!dash || accepts(['list:', `- ${text}`], 'other')) return [];
      const index = start + 1 + offset;
      return { ...readAsText('A list item'), start: index, end: index + 1, lines: [dash + quoteLines([text])] };
    });
  }

  return entries.flatMap((entry) => repairEntry(entry, 'root', 0));
}

/** A field that the skill lacks, indented by mistake below a value that cannot hold it: text or a list. */
function findStrayField(
  { key: ownKey, rest }: Entry,
  own: readonly string[],
  present: ReadonlySet<string>,
): { index: number; key: string } | undefined {
  const firstBelow = own.slice(1).find((line) => !isBlankOrComment(line)) ?? '';
  const isMapping = isBlankOrComment(rest) && !holdsText(placeOf('root', ownKey)) && readKey(firstBelow) !== undefined;
  if (isMapping) return undefined;
  const valueMargin = isBlankOrComment(rest) || blockHeader.test(rest) ? marginOf(firstBelow) : undefined;
  for (const [index, line] of own.entries()) {
    const key = index > 0 && marginOf(line) !== valueMargin ? readKey(line)?.key : undefined;
    if (key !== undefined && fieldOf(key) === key && !present.has(key)) return { index, key };
  }
  return undefined;
}

function moveToMargin(key: string, lines: string[], present: string[]): Omit<LineRepair, 'start' | 'end'> {
  const margin = marginOf(lines[0] ?? '');
  const moved = lines.map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line));
  const repairs = findRepairs(moved, present);
  return {
    code: 'YAML_REPAIRED',
    message: `The field ${quote(key)} is indented, which YAML forbids here. It was read as if it stood at the margin.`,
    remedy: 'Remove the indent.',
    lines: applyRepairs(moved, repairs),
    needsAuthor: repairs.some(({ needsAuthor }) => needsAuthor),
  };
}

/** Blank lines fill up what a repair shortens, so that every line keeps its number. */
export function applyRepairs(lines: readonly string[], repairs: readonly LineRepair[], firstIndex = 0): string[] {
  const repaired = [...lines];
  for (const { start, end, lines: replacement } of repairs) {
    for (let index = start; index < end; index++) repaired[index - firstIndex] = replacement[index - start] ?? '';
  }
  return repaired;
}

function readAsText(subject: string): Omit<Problem, 'line'> {
  return {
    code: 'YAML_REPAIRED',
    message: `${subject} is not valid YAML text, so it was read just as it is typed. Other hosts may skip this skill.`,
    remedy: 'Put the value in double quotes.',
  };
}

/** `author: Jo`, or a known field in any style. Prose, such as `Use for: taxes`, has a capital or a space. */
function mayBeKey(line: string): boolean {
  const { key = '', separated } = readKey(line) ?? {};
  return fieldOf(key) !== undefined || (separated === true && /^[a-z][\w-]*$/.test(key));
}

function repairAsText({ key, head, rest, start, end }: Entry, own: string[]): LineRepair[] {
  const following = own.slice(1);
  // A heading with unindented prose below it is the body, under a closing fence that was forgotten.
  const heading = following.findIndex((line) => line.startsWith('#'));
  if (heading !== -1 && following.slice(heading).some((line) => /^[^\s#]/.test(line))) return [];

  const isComment = (line: string): boolean => /^[ \t]*#(?:\s|$)/.test(line) && marginOf(line) <= marginOf(head);
  const text = [blockHeader.test(rest) ? '' : rest, ...following.filter((line) => !isComment(line))];
  return [
    {
      ...readAsText(`The value of ${quote(key)}`),
      column: marginOf(head).length + 1,
      start,
      end,
      lines: [`${head}: ${quoteLines(text)}`],
      needsAuthor:
        following.some((line) => isComment(line) || mayBeKey(line)) ||
        text.slice(0, -1).some((line) => /(?:^|\s)# /.test(line)),
    },
  ];
}

/** Folds lines as YAML folds plain text, and quotes the result. A comment at the end stays a comment. */
function quoteLines(lines: string[]): string {
  const paragraphs = lines
    .map((line) => line.trim())
    .join('\n')
    .trim();
  const folded = paragraphs.replaceAll(/\n+/g, (breaks) => breaks.slice(1) || ' ');
  const comment = clearComment.exec(folded)?.[0] ?? '';
  return JSON.stringify(unwrap(folded.slice(0, folded.length - comment.length).trimEnd())) + comment;
}

/** Takes the quotes off `'It's here'` and `"Say "hi" first"`, but not off `"this" or "that"`. */
function unwrap(text: string): string {
  const mark = text[0];
  if ((mark !== '"' && mark !== "'") || text.length < 2 || !text.endsWith(mark)) return text;
  const inside = text.slice(1, -1);
  const parts = inside.split(mark);
  const closesEarly = parts.length > 1 && /[^\s(\\]$/.test(parts[0] ?? '') && /^[\s,.;:]/.test(parts[1] ?? '');
  if (closesEarly && parts.length % 2 === 1) return text;
  return inside.replaceAll(mark === '"' ? '\\"' : "''", mark);
}
