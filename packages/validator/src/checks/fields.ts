import { isRecord } from '@skillhelm/core';
import { fieldOf, type Skill } from '@skillhelm/skill-parser';
import { quote, type Issue } from '../findings.ts';
import type { Source } from '../source.ts';

const specifiedKeys = ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'];
const hostKeys = new Set([
  'disable-model-invocation',
  'user-invocable',
  'argument-hint',
  'arguments',
  'when_to_use',
  'disallowed-tools',
  'context',
  'agent',
  'hooks',
  'paths',
  'model',
  'effort',
]);
const fewestWords = 5;

export function* checkKeys(source: Source): Generator<Issue> {
  const { data } = source.frontmatter;
  for (const key of Object.keys(data)) {
    // Another style of a specified key has its own diagnostic.
    if (specifiedKeys.includes(fieldOf(key) ?? key)) continue;
    yield {
      code: 'KEY_NOT_IN_SPECIFICATION',
      message: `The specification has no key ${quote(key)}. Some hosts ignore it, and some refuse the skill.`,
      remedy: remedyForKey(key, data),
      ...source.atKey(key),
    };
  }
}

function remedyForKey(key: string, data: Record<string, unknown>): string {
  if (hostKeys.has(key)) return 'Keep it if your hosts read it. Remove it to meet the specification.';
  const meant = specifiedKeys.find(
    (known) => !(known in data) && known.slice(0, 5) === key.slice(0, 5) && Math.abs(known.length - key.length) <= 2,
  );
  return meant ? `Did you mean "${meant}"?` : 'Move it under "metadata", unless a host that you use reads it here.';
}

/** Reports characters that the `yaml` package accepts and PyYAML refuses. */
export function* checkCharacters(source: Source): Generator<Issue> {
  const match = /(?![\t\n\x85])\p{Cc}/u.exec(source.frontmatter.yaml);
  if (!match) return;
  const codePoint = match[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  yield {
    code: 'CONTROL_CHARACTER',
    message: `The frontmatter has the invisible control character U+${codePoint}, which YAML forbids.`,
    remedy: 'Delete it. Such characters often come with text that was copied from a terminal.',
    ...source.rangeOf(match.index, match.index + 1),
  };
}

export function* checkShapes(source: Source): Generator<Issue> {
  const compatibility = source.written('compatibility');
  if (compatibility === null || (typeof compatibility === 'string' && compatibility.trim() === '')) {
    yield {
      code: 'COMPATIBILITY_EMPTY',
      message: '"compatibility" is empty; the specification asks for 1 to 500 characters.',
      remedy: 'Say what the skill needs, or remove the key.',
      ...source.at('compatibility'),
    };
  }

  const metadata = source.written('metadata');
  for (const [key, value] of Object.entries(isRecord(metadata) ? metadata : {})) {
    if (typeof value === 'string') continue;
    yield {
      code: 'METADATA_NOT_TEXT',
      message: `Under "metadata", ${quote(key)} is ${kindOf(value)}; the specification allows only text there.`,
      remedy: 'Write it as one text in quotes, unless a host that you use needs this shape.',
      ...source.atKey(key, 'metadata'),
    };
  }
}

function kindOf(value: unknown): string {
  if (value === null) return 'empty';
  if (Array.isArray(value)) return 'a list';
  return isRecord(value) ? 'a mapping' : `a ${typeof value}`;
}

// A segmenter also finds the words of Chinese, Japanese and Thai, which have no spaces between them.
let segmenter: Intl.Segmenter | undefined;

function wordsOf(text: string): string[] {
  const start = text.slice(0, 300).toLowerCase();
  // It is slow, and text in the Latin alphabet does not need it.
  if (!/(?!\p{sc=Latin})\p{L}/u.test(start)) return start.match(/[\p{L}\p{M}\p{N}_]+(?:['’.][\p{L}\p{N}]+)*/gu) ?? [];
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  return [...segmenter.segment(start)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}

export function* checkDescription(
  { name, description, whenToUse = '', disableModelInvocation }: Skill,
  source: Source,
): Generator<Issue> {
  // No model chooses a skill that only the user can start.
  if (disableModelInvocation) return;
  const nameWords = new Set(wordsOf(name));
  const words = new Set(wordsOf(`${description} ${whenToUse}`).filter((word) => !nameWords.has(word)));
  const isPlaceholder = /^\W?(?:(?:TODO|TBD|FIXME)\s*(?:[:-]|$)|Lorem ipsum|Replace with )/.test(description);
  if (words.size >= fewestWords && !isPlaceholder) return;
  yield {
    code: 'DESCRIPTION_THIN',
    message: isPlaceholder
      ? 'The description is still a placeholder.'
      : `The description adds fewer than ${fewestWords} words to the name, and a model sees nothing else when it chooses.`,
    remedy: 'Say what the skill does and when to use it, in the words that a user would ask with.',
    ...source.at('description'),
  };
}
