// Cutting each word out of its text and looking it up by name was most of the cost of an index. Nearly all words have
// been met before, so they are recognised in place, by a hash of their characters.

/** By character code, whether an ASCII character can be part of a word. */
const inWord = Array.from({ length: 128 }, (_, code) => /[A-Za-z0-9+#]/.test(String.fromCharCode(code)));
// A map finds a small integer fastest.
const hashMask = 2 ** 30 - 1;

/**
 * Makes a function that parts a text at ASCII spaces and punctuation, and gives what `learn` made of each piece.
 * `learn` is asked about a piece once, unless another has its hash.
 */
export function pieceReader<Item>(learn: (piece: string) => readonly Item[]): (text: string) => Item[] {
  const known = new Map<number, { piece: string; items: readonly Item[] }>();

  function recall(text: string, start: number, end: number, hash: number): readonly Item[] {
    const met = known.get(hash);
    if (met?.piece.length === end - start && text.startsWith(met.piece, start)) return met.items;
    const piece = text.slice(start, end);
    const items = learn(piece);
    known.set(hash, { piece, items });
    return items;
  }

  return (text) => {
    const found: Item[] = [];
    for (let start = 0, end = 0; start < text.length; start = ++end) {
      let hash = 0;
      for (; end < text.length; end++) {
        const code = text.charCodeAt(end);
        if (code < inWord.length && !inWord[code]) break;
        hash = (Math.imul(hash, 131) + code) & hashMask;
      }
      if (end > start) for (const item of recall(text, start, end, hash)) found.push(item);
    }
    return found;
  };
}
