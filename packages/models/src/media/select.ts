import type { Artifact, ModelRequest } from '@skillhelm/core';
import type { Dialect } from '../dialect.ts';
import type { Refusals } from '../reply-data.ts';
import type { MediaKind } from '../settings.ts';
import type { Fitted } from './fit.ts';

export type Selection = ReadonlyMap<Artifact, Fitted>;

export const kindOf = ({ mimeType }: Artifact): MediaKind => (mimeType === 'application/pdf' ? 'pdf' : 'image');

// By the object, since an id is unique only within a run. An entry goes when its message does.
const fitted = new WeakMap<Artifact, Fitted>();

async function fit(media: Artifact, request: ModelRequest): Promise<Fitted> {
  const known = fitted.get(media);
  if (known) return known;
  const bytes = await request.readMedia?.(media);
  if (!bytes) return { problem: 'its bytes are not at hand' };
  const { fitImage, fitPdf } = await import('./fit.ts');
  const result = kindOf(media) === 'pdf' ? fitPdf(bytes) : await fitImage(bytes);
  fitted.set(media, result);
  return result;
}

function obstacle(
  media: Artifact,
  { mostPdfBytes }: Dialect,
  { kinds = [], files = {} }: Refusals,
): string | undefined {
  const isPdf = kindOf(media) === 'pdf';
  const pdfAdvice = 'Extract its text, or render its pages as images';
  if (kinds.includes(kindOf(media))) {
    return isPdf ? `this model cannot read PDF files. ${pdfAdvice}` : 'this model cannot see images';
  }
  if (Object.hasOwn(files, media.id)) return `the provider refused it (${files[media.id]})`;
  if (isPdf && media.size > mostPdfBytes) return `it is over ${mostPdfBytes / 1e6} MB. ${pdfAdvice}`;
  return undefined;
}

/**
 * Says for each file what is sent. It depends on the messages alone, so that a request repeats the one before.
 * At a limit, the older half goes at once: one file at a time would change the prompt's start at every step.
 */
export async function selectMedia(request: ModelRequest, dialect: Dialect, refusals: Refusals): Promise<Selection> {
  const selection = new Map<Artifact, Fitted>();
  const shown: { media: Artifact; bytes: number; turn: number }[] = [];
  const exceeds = (share: number): boolean =>
    shown.length > dialect.mostFiles * share ||
    shown.filter(({ media }) => kindOf(media) === 'pdf').length > dialect.mostPdfs * share ||
    shown.reduce((sum, { bytes }) => sum + bytes, 0) > dialect.mostMediaBytes * share;

  let turn = 0;
  for (const message of request.messages) {
    if (message.role === 'assistant') turn++;
    if (message.role === 'assistant' || !message.media) continue;
    for (const media of message.media) {
      request.signal.throwIfAborted();
      const problem = obstacle(media, dialect, refusals);
      const result = problem === undefined ? await fit(media, request) : { problem };
      selection.set(media, result);
      if ('problem' in result) continue;
      shown.push({ media, bytes: result.bytes, turn });
      if (!exceeds(1)) continue;
      while (shown[0] && exceeds(shown[0].turn === turn ? 1 : 0.5)) {
        selection.set(shown.shift()!.media, { problem: 'newer files took its place. Read it again to see it' });
      }
    }
  }
  return selection;
}
