import { checkName, fieldOf, type Diagnostic, type Skill } from '@skillhelm/skill-parser';
import { isCollection, isMap, isScalar, isSeq, Lexer, stringify, type ParsedNode } from 'yaml';
import type { Source, SourceEntry } from './source.ts';
import type { Fix } from './types.ts';

/** Text as a one-line YAML value, in quotes only where some reader needs them. */
function toScalar(text: string, source: Source): string {
  const plain = stringify(text, { lineWidth: 0, compat: 'yaml-1.1' }).trimEnd();
  const root = source.document.contents;
  return plain === text && !(isCollection(root) && root.flow) && !text.includes('\n') ? text : JSON.stringify(text);
}

function commentsIn(yaml: string): string[] {
  const tokens = [...new Lexer().lex(yaml)];
  // The lexer puts this mark before a scalar, whose own text may start with "#".
  return tokens.filter((token, index) => token.startsWith('#') && tokens[index - 1] !== '\x1F');
}

/** Where a value's own text ends. The range of a block also takes in the line end and comments after it. */
function endOf(node: ParsedNode): number {
  const last = isSeq(node) && !node.flow ? node.items.at(-1) : undefined;
  return last ? endOf(last) : node.range[1];
}

/** Writes an entry's value again on one line. Comments inside the old value move to lines above the key. */
function replaceValue(source: Source, { keyNode, value }: SourceEntry, title: string, yaml: string): Fix | undefined {
  const text = source.frontmatter.yaml;
  // Another value may refer to an anchor in this one.
  if (!value || /&\S/.test(text.slice(keyNode.range[1], value.range[1]).replaceAll(/&&/g, ''))) return undefined;
  const [start, keyEnd] = keyNode.range;
  const margin = text.slice(text.lastIndexOf('\n', start) + 1, start);
  const old = text.slice(start, endOf(value)).replace(/\n$/, '');
  const comments = commentsIn(old);
  if (!/^ *:/.test(old.slice(keyEnd - start)) || (comments.length > 0 && margin.trim() !== '')) return undefined;
  const lines = [...comments, `${text.slice(start, keyEnd)}: ${yaml}`];
  return source.fix(title, start, start + old.length, lines.join(`\n${margin}`));
}

export function replaceWithText(source: Source, entry: SourceEntry, title: string, text: string): Fix | undefined {
  return replaceValue(source, entry, title, toScalar(text, source));
}

export function isListOfText(node: ParsedNode | null): boolean {
  return isSeq(node) && node.items.every((item) => isScalar(item) && typeof item.value === 'string');
}

/** The fix, if there is just one, for something that the parser reported. */
export function fixForParser(
  { code, line }: Diagnostic,
  source: Source,
  skill: Skill | undefined,
  folder: string | undefined,
): Fix | undefined {
  if (code === 'YAML_REPAIRED') return repairFix(source, line);
  if (code === 'NAME_MISSING') return skill && addName(source, skill.name);
  const entry = source.entries.find(({ keyNode }) => source.at(keyNode).line === line);
  const root = source.document.contents;
  if (!entry || !isMap(root) || root.flow) return undefined;
  if (code === 'KEY_MISSPELT') return respell(source, entry);
  if (code === 'KEY_DUPLICATE') return removeRepeat(source, entry);
  if (code === 'FIELD_TYPE') return skill && retype(source, entry, skill);
  if (code === 'NAME_INVALID') return skill && restyleName(source, entry, skill.name, folder);
  return undefined;
}

function repairFix({ frontmatter }: Source, line: number | undefined): Fix | undefined {
  const repair = frontmatter.repairs.find((candidate) => candidate.line === line);
  if (!repair?.replacement) return undefined;
  const range = { line: repair.line, column: 1, endLine: repair.endLine + 1, endColumn: 1 };
  return { title: 'Write the value as valid YAML', ...range, text: `${repair.replacement.join('\n')}\n` };
}

function addName(source: Source, name: string): Fix | undefined {
  if (checkName(name).length > 0) return undefined;
  const title = "Use the folder's name";
  const empty = source.field('name');
  if (empty)
    return isScalar(empty.value) && !empty.value.comment ? replaceWithText(source, empty, title, name) : undefined;
  const start = source.entries[0]?.keyNode.range[0];
  const isAtMargin = start !== undefined && source.rangeOf(start, start).column === 1;
  return isAtMargin ? source.fix(title, 0, 0, `name: ${toScalar(name, source)}\n`) : undefined;
}

function respell(source: Source, { key, keyNode }: SourceEntry): Fix | undefined {
  const field = fieldOf(key) ?? key;
  const isOnlyOne = source.entries.filter((other) => fieldOf(other.key) === field).length === 1;
  return isOnlyOne ? source.fix(`Write "${field}"`, keyNode.range[0], keyNode.range[1], field) : undefined;
}

/** Only an exact repeat goes: between two values, the author has to choose. */
function removeRepeat(source: Source, entry: SourceEntry): Fix | undefined {
  const { yaml } = source.frontmatter;
  const lineOf = ({ keyNode: { range }, value }: SourceEntry): string | undefined =>
    isScalar(value) && !value.comment ? /^[^\n#&]*\n/.exec(yaml.slice(range[0], value.range[2]))?.input : undefined;
  const text = lineOf(entry);
  const namesakes = source.entries.filter(({ key }) => key === entry.key);
  const isRepeat = namesakes[0] !== entry && namesakes.every((other) => lineOf(other) === text);
  if (text === undefined || text.includes('#') || !isRepeat) return undefined;
  const [start] = entry.keyNode.range;
  return source.fix('Remove the repeated line', yaml.lastIndexOf('\n', start) + 1, start + text.length, '');
}

function retype(source: Source, entry: SourceEntry, skill: Skill): Fix | undefined {
  const field = fieldOf(entry.key);
  if (field === 'compatibility' && skill.compatibility && isListOfText(entry.value)) {
    return replaceWithText(source, entry, 'Join the list into one text', skill.compatibility);
  }
  const isClearFlag = isScalar(entry.value) && /^(?:true|false|yes|no|on|off|[01])$/i.test(entry.value.source);
  if (!isClearFlag || (field !== 'disable-model-invocation' && field !== 'user-invocable')) return undefined;
  const flag = field === 'user-invocable' ? skill.userInvocable : skill.disableModelInvocation;
  return replaceValue(source, entry, `Write ${flag}`, String(flag));
}

/** `Meeting Notes` in the folder `meeting-notes` can only become `meeting-notes`. */
function restyleName(source: Source, entry: SourceEntry, name: string, folder: string | undefined): Fix | undefined {
  const letters = (text: string): string =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replaceAll(/[\s_.-]/g, '');
  if (!folder || checkName(folder).length > 0 || letters(name) !== letters(folder)) return undefined;
  return replaceWithText(source, entry, "Use the folder's name", folder);
}
