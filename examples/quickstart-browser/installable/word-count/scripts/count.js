export const description = 'Counts the words of a text.';

export const inputSchema = {
  type: 'object',
  properties: { text: { type: 'string' }, joinHyphens: { type: 'boolean' } },
  required: ['text'],
};

export function run({ text, joinHyphens }) {
  const segments = new Intl.Segmenter('en', { granularity: 'word' }).segment(
    joinHyphens ? text.replaceAll('-', '') : text,
  );
  return { words: [...segments].filter(({ isWordLike }) => isWordLike).length };
}
