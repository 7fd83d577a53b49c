import { isMap, type Document } from 'yaml';
import { diagnose, lineAt, quote, type Problem } from './diagnostics.ts';
import { anchorsIn, applyRepairs, findRepairs, parseYaml, readsAsMeant } from './repair.ts';
import type { Diagnostic, Frontmatter } from './types.ts';
import { toData } from './yaml-values.ts';

interface Reading {
  read?: Pick<Frontmatter, 'data' | 'yaml' | 'repairs'>;
  diagnostics: Diagnostic[];
}

// One fault, such as an alias bomb, can repeat thousands of times.
const mostWarnings = 50;

/** Reads any frontmatter with the `yaml` package, repairing what it rejects. `firstLine` is its line in the file. */
export function readFullYaml(original: string, firstLine: number): Reading {
  let yaml = original;
  let document = parseYaml(yaml);
  const lines = yaml.split('\n');
  const found = readsAsMeant(document, 'root', anchorsIn(yaml)) && !hidesKey(document) ? [] : findRepairs(lines);
  if (found.length > 0) {
    yaml = applyRepairs(lines, found).join('\n');
    document = parseYaml(yaml);
  }

  const at = (offset: number, problem: Problem): Problem => ({
    ...problem,
    line: firstLine + lineAt(yaml, offset) - 1,
    column: offset - yaml.slice(0, offset).lastIndexOf('\n'),
  });
  const { contents, errors } = document;
  if (errors[0] || (contents !== null && !isMap(contents))) {
    const reason = errors[0]?.message ?? 'It holds no "key: value" lines';
    const offset = errors[0]?.pos[0] ?? contents?.range[0] ?? 0;
    const problem = at(offset, {
      code: 'YAML_INVALID',
      message: `The frontmatter is not valid YAML at ${quote(lines[lineAt(yaml, offset) - 1] ?? '')}. ${reason}.`,
      remedy: 'Start each field at the margin as "key: value", and check that "---" follows the last one.',
    });
    return { diagnostics: [diagnose('error', problem)] };
  }

  const diagnostics = found.map((repair) => diagnose('warning', { ...repair, line: firstLine + repair.start }));
  const warn = (offset: number, problem: Problem): void => {
    if (diagnostics.length < found.length + mostWarnings) diagnostics.push(diagnose('warning', at(offset, problem)));
  };
  const repairs = found.map(({ start, end, lines: replacement, needsAuthor }) => ({
    line: firstLine + start,
    endLine: firstLine + end - 1,
    ...(!needsAuthor && { replacement }),
  }));
  return { read: { data: contents ? toData(contents, yaml, warn) : {}, yaml, repairs }, diagnostics };
}

/** `description:Use for: taxes` is valid YAML, but with a key that nobody meant. */
function hidesKey({ contents }: Document.Parsed): boolean {
  return isMap(contents) && contents.items.some(({ key }) => /[:：]/.test(String(key)));
}
