// Keeps the values of variables out of the journal without damage to the files that hold them: a value is cut out
// when a file is stored, and put back from the worker's own variables when it is restored.
import { isUtf8 } from 'node:buffer';
import { SkillhelmError } from '@skillhelm/core';
import { shortestSecret, spellings } from '../../requirements/spellings.ts';
import type { SecretCut } from './tree.ts';

export interface Secrets {
  canFill(cuts: readonly SecretCut[]): boolean;
  cut(bytes: Buffer): { bytes: Buffer; cuts: SecretCut[] };
  fill(bytes: Uint8Array, cuts: readonly SecretCut[]): Buffer;
  /** For paths and the targets of links, which cannot hold the NUL that marks a cut. */
  cutName(name: string): string;
  fillName(name: string): string;
}

/** With `lenient`, a name that holds an unknown value gets the variable's name in its place. */
export function createSecrets(variables: Readonly<Record<string, string>>, lenient = false): Secrets {
  const forms = Object.entries(variables)
    .filter(([, value]) => value.trim().length >= shortestSecret)
    .flatMap(([name, value]) => spellings(value).map((text, spelling) => ({ name, spelling, text })))
    .sort((a, b) => b.text.length - a.text.length);
  const distinct = forms.filter((form, index) => forms.findIndex(({ text }) => text === form.text) === index);

  function find({ name, spelling, length }: Omit<SecretCut, 'at'>): string | undefined {
    const text = forms.find((form) => form.name === name && form.spelling === spelling)?.text;
    return text !== undefined && (length ?? Buffer.byteLength(text)) === Buffer.byteLength(text) ? text : undefined;
  }

  function valueOf(cut: Omit<SecretCut, 'at'>): string {
    const { name } = cut;
    const text = find(cut) ?? (lenient ? `$${name}` : undefined);
    if (text !== undefined) return text;
    throw new SkillhelmError('WORKSPACE_SECRET_MISSING', `The run's files hold the value of ${name}, unknown here.`, {
      remedy: `Set ${name} as it was on the worker that wrote them, and pass it with --env ${name}.`,
    });
  }

  return {
    canFill: (cuts) => cuts.every((cut) => find(cut) !== undefined),
    cut(bytes) {
      const places = distinct.map((form) => ({ ...form, at: bytes.indexOf(form.text) }));
      const isText = places.some(({ at }) => at >= 0) && isUtf8(bytes);
      const pieces: Buffer[] = [];
      const cuts: SecretCut[] = [];
      for (let from = 0, kept = 0; ;) {
        const [first] = places.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at);
        pieces.push(bytes.subarray(from, first?.at));
        if (!first) return { bytes: Buffer.concat(pieces), cuts };
        const length = Buffer.byteLength(first.text);
        kept += first.at - from;
        from = first.at + length;
        cuts.push({ at: kept, name: first.name, spelling: first.spelling, ...(!isText && { length }) });
        for (const place of places) if (place.at >= 0 && place.at < from) place.at = bytes.indexOf(place.text, from);
      }
    },
    fill(bytes, cuts) {
      const pieces = cuts.flatMap((cut, index) => [
        bytes.subarray(cuts[index - 1]?.at ?? 0, cut.at),
        Buffer.from(valueOf(cut)),
      ]);
      return Buffer.concat([...pieces, bytes.subarray(cuts.at(-1)?.at ?? 0)]);
    },
    cutName: (path) =>
      distinct.reduce(
        (marked, { name, spelling, text }) =>
          marked
            .split('\0')
            .map((piece, index) => (index % 2 ? piece : piece.replaceAll(text, () => `\0${spelling}${name}\0`)))
            .join('\0'),
        path,
      ),
    fillName: (path) =>
      path
        .split('\0')
        .map((piece, index) =>
          index % 2 ? valueOf({ spelling: parseInt(piece, 10), name: piece.replace(/^\d+/, '') }) : piece,
        )
        .join(''),
  };
}
