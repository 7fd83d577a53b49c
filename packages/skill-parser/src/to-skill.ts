import { diagnose, quote, withPath, type Problem } from './diagnostics.ts';
import { findEntries, marginOf, type Entry } from './entries.ts';
import { keysOfFields, readFieldValues } from './field-values.ts';
import { countCodePoints, checkName } from './names.ts';
import type { Diagnostic, Frontmatter, ParseOptions, ParseResult } from './types.ts';

const longestTexts = [
  ['description', 1024, 'DESCRIPTION_TOO_LONG'],
  ['compatibility', 500, 'COMPATIBILITY_TOO_LONG'],
] as const;

/** Gives the keys their meaning. `data` may come from anywhere; with `yaml` and `line`, diagnostics have exact lines. */
export function toSkill(
  { data, body = '', yaml = '', line = 2 }: Pick<Frontmatter, 'data'> & Partial<Frontmatter>,
  { folder, path }: Omit<ParseOptions, 'limits'> = {},
): ParseResult {
  // Most skills have nothing to report, and never pay for positions.
  let entries: Map<string, Entry> | undefined;
  const entryOf = (key: string): Entry | undefined =>
    (entries ??= new Map(findEntries(yaml.split('\n')).map((entry) => [entry.key, entry]))).get(key);

  const diagnostics: Diagnostic[] = [];
  function report(key: string, problem: Problem, severity: Diagnostic['severity'] = 'warning'): void {
    const entry = entryOf(key);
    const position = entry ? { line: line + entry.start, column: marginOf(entry.head).length + 1 } : { line: line - 1 };
    diagnostics.push(diagnose(severity, { ...problem, ...position }));
  }

  const keys = keysOfFields(data, report);
  const values = readFieldValues(data, keys, report);
  const folderName = folder?.split(/[/\\]/).findLast((part) => part !== '' && part !== '.' && part !== '..');
  const nameKey = keys.get('name') ?? 'name';
  if (!values.name) {
    values.name = folderName ?? '';
    const message = `The frontmatter has no name${folderName ? `, so the folder's is used: ${quote(folderName)}` : ''}.`;
    const remedy = 'Add a line "name: ..." that gives the name of the folder.';
    report(nameKey, { code: 'NAME_MISSING', message, remedy }, folderName ? 'warning' : 'error');
  }
  if (values.name) for (const problem of checkName(values.name, folderName)) report(nameKey, problem);

  if (!values.description) {
    const key = keys.get('description') ?? 'description';
    report(key, descriptionMissing(entryOf(key), Object.keys(data)), 'error');
  }
  for (const [field, longest, code] of longestTexts) {
    const text = values[field] ?? '';
    if (text.length <= longest || countCodePoints(text) <= longest) continue;
    report(keys.get(field) ?? field, {
      code,
      message: `"${field}" has ${countCodePoints(text)} characters; the specification allows ${longest}.`,
      remedy: 'Shorten it, and move the detail into the body.',
    });
  }

  const result: ParseResult = { diagnostics: withPath(diagnostics, path) };
  if (values.name && values.description) result.skill = Object.assign(values, { body, frontmatter: data });
  return result;
}

function descriptionMissing(entry: Entry | undefined, keys: string[]): Problem {
  const code = 'DESCRIPTION_MISSING';
  if (entry?.rest.startsWith('#')) {
    const message = 'The description starts with "#", so YAML reads all of it as a comment.';
    return { code, message, remedy: 'Put it in double quotes.' };
  }
  const similar = entry ? undefined : keys.find((key) => /^(?:d[ei]sc|decr|summary$)|description/i.test(key));
  return {
    code,
    message: `${entry ? 'The description is empty' : 'The frontmatter has no description'}, so a model cannot tell when to use the skill.`,
    remedy: similar
      ? `Rename the key ${quote(similar)} to "description".`
      : 'Write "description: ..." with what the skill does and when to use it.',
  };
}
