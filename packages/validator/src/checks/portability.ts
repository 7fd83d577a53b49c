import { checkName, fieldOf, type Frontmatter, type Skill } from '@skillhelm/skill-parser';
import { isCollection, isScalar, visit, type ParsedNode } from 'yaml';
import { quote, type Issue } from '../findings.ts';
import { entriesOf, type Source, type SourceEntry } from '../source.ts';

export function* checkFileStart(lines: readonly string[], { frontmatter: { line } }: Source): Generator<Issue> {
  if (lines[0]?.startsWith('---')) return;
  const what = lines[0]?.startsWith('\uFEFF') ? 'A byte-order mark' : 'White space';
  yield {
    code: 'FILE_START',
    message: `${what} comes before the opening "---", so several hosts see no frontmatter.`,
    remedy: 'Make "---" the very first characters of the file.',
    line: 1,
    fix: { title: 'Start the file with "---"', line: 1, column: 1, endLine: line, endColumn: 1, text: '---\n' },
  };
}

export function* checkPortableFields({ name, description }: Skill, source: Source): Generator<Issue> {
  if (/[^ -~]/.test(name) && !checkName(name).some(({ code }) => code === 'NAME_INVALID')) {
    yield {
      code: 'NAME_NOT_ASCII',
      message: `The name ${quote(name)} is valid, but the MCP SDK and some hosts take only a-z, 0-9 and hyphens.`,
      remedy: 'Use such a name if you publish the skill. The description may be in any language.',
      ...source.at('name'),
    };
  }
  if (/[<>]/.test(description)) {
    yield {
      code: 'DESCRIPTION_ANGLE_BRACKETS',
      message: 'The description has "<" or ">", which Anthropic\'s skill validator refuses.',
      remedy: 'Say it in words, or with other brackets.',
      ...source.at('description'),
    };
  }
}

const number = String.raw`[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|\.inf|\.nan)|0[xo][\da-f]+`;
const typedValue = new RegExp(String.raw`(?:^|[:?-][ \t])[ \t]*(?:[[{&!]|(?:${number})[ \t]*(?:#|$))`, 'im');

/** False where there is surely no bracket, anchor, tag or number, and no flag that was kept as text. */
function mayHaveTypedValues({ yaml, data }: Frontmatter): boolean {
  const isFlagAsText = (value: unknown): boolean => typeof value === 'string' && /^(?:true|false)$/i.test(value);
  return typedValue.test(yaml) || Object.values(data).some(isFlagAsText);
}

export function* checkPortableYaml(source: Source): Generator<Issue> {
  const { yaml } = source.frontmatter;
  if (mayHaveTypedValues(source.frontmatter)) yield* checkTypedValues(source);

  const dashes = yaml.indexOf('---');
  if (dashes === -1) return;
  yield {
    code: 'YAML_NOT_PORTABLE',
    message: 'The reference parser, skills-ref, ends the frontmatter at this "---" and loses the rest.',
    remedy: 'Use a single hyphen or a dash.',
    ...source.rangeOf(dashes, dashes + 3),
  };
}

function* checkTypedValues(source: Source): Generator<Issue> {
  const { yaml } = source.frontmatter;
  const reported = new Set<ParsedNode>();
  for (const [{ key }, node] of unquotedTexts(source)) {
    reported.add(node);
    const [start, end] = node.range;
    const text = yaml.slice(start, end);
    const kind = isScalar(node) ? `a ${typeof node.value}` : 'a collection';
    yield {
      code: 'VALUE_UNQUOTED',
      message: `${quote(key)} is text here, but other hosts read ${quote(text)} as ${kind}.`,
      remedy: 'Put it in double quotes.',
      ...source.at(node),
      fix: /[#&\n]/.test(text) ? undefined : source.fix('Put the value in quotes', start, end, JSON.stringify(text)),
    };
  }

  const firstUses = new Map<string, ParsedNode>();
  visit(source.document, {
    Node(_key, visited) {
      const node = visited as ParsedNode;
      const feature = reported.has(node) ? undefined : refusedFeature(node);
      if (feature && !firstUses.has(feature)) firstUses.set(feature, node);
      return feature || reported.has(node) ? visit.SKIP : undefined;
    },
  });
  for (const [feature, node] of firstUses) {
    yield {
      code: 'YAML_NOT_PORTABLE',
      message: `The frontmatter uses ${feature}, which the reference parser, skills-ref, refuses.`,
      remedy: 'Write the values out as indented lines.',
      ...source.at(node),
    };
  }
}

function refusedFeature(node: ParsedNode): string | undefined {
  if (node.anchor) return 'an anchor';
  if (node.tag) return 'a tag';
  return isCollection(node) && node.flow ? 'a list or mapping in brackets' : undefined;
}

/** The values that the parser keeps as text although YAML gives them another type. */
function* unquotedTexts(source: Source): Generator<[SourceEntry, ParsedNode]> {
  const { data } = source.frontmatter;
  const isTyped = (node: ParsedNode): boolean =>
    isScalar(node) && node.value !== null && typeof node.value !== 'string';
  for (const entry of source.entries) {
    const { key, value } = entry;
    if (!value || value.tag || typeof data[key] !== 'string') continue;
    const field = fieldOf(key);
    if (field && (isTyped(value) || (field === 'argument-hint' && isCollection(value) && value.flow)))
      yield [entry, value];
  }
  for (const entry of entriesOf(source.field('metadata')?.value)) {
    if (isScalar(entry.value) && typeof entry.value.value === 'number' && !entry.value.tag) yield [entry, entry.value];
  }
}

const windowsDevice = /^(?:con|prn|aux|nul|com[1-9]|lpt[1-9])(?:\.|$)/i;

/** Each issue comes with the file that it concerns. */
export function* checkFileNames(files: readonly string[]): Generator<[string, Issue]> {
  const code = 'FILE_NAME_NOT_PORTABLE';
  const seen = new Map<string, string>();
  for (const path of files) {
    const folded = path.normalize('NFC').toLowerCase();
    const twin = seen.get(folded);
    seen.set(folded, path);
    if (twin !== undefined) {
      const message = `${quote(path)} and ${quote(twin)} are one file on Windows and macOS.`;
      yield [path, { code, message, remedy: 'Rename or remove one of them.' }];
    }
    if (path.split('/').some((part) => /[<>:"\\|?*\p{Cc}]|[. ]$/u.test(part) || windowsDevice.test(part))) {
      const remedy = 'Avoid < > : " \\ | ? *, a dot or space at the end, and names of devices such as "aux".';
      yield [path, { code, message: `Windows cannot hold a file named ${quote(path)}.`, remedy }];
    }
  }
}
