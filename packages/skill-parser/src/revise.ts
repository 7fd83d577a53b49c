import { isMap, stringify } from 'yaml';
import { fieldOf } from './fields.ts';
import { parseYaml } from './repair.ts';

/** The YAML of a frontmatter that loads, with another description. All else stays as it is typed, comments too. */
export function withDescription(yaml: string, description: string): string {
  const { contents } = parseYaml(yaml);
  if (!isMap(contents)) return yaml;
  const entries = contents.items.filter(({ key }) => fieldOf(String(key)) === 'description');
  const entry = entries.findLast(({ key }) => String(key) === 'description') ?? entries.at(-1);
  if (!entry?.value) return yaml;
  const [start, end] = entry.value.range;
  const isPlain = !contents.flow && stringify(description, { lineWidth: 0, compat: 'yaml-1.1' }) === `${description}\n`;
  // The range of a block scalar takes in its last line end.
  const lineEnd = yaml[end - 1] === '\n' ? '\n' : '';
  return yaml.slice(0, start) + (isPlain ? description : JSON.stringify(description)) + lineEnd + yaml.slice(end);
}
