// What to leave out of a request that the provider refused, so that the run can go on.
import type { Artifact, Message, SkillhelmError } from '@skillhelm/core';
import { kindOf, type Selection } from './media/select.ts';
import type { Refusals } from './reply-data.ts';
import type { MediaKind } from './settings.ts';

const badSignature = /signature.{0,20}thinking|thinking.{0,40}(bound|modified)|thought.signature|encrypted.content/i;
const names: Record<MediaKind, RegExp> = { pdf: /pdf|document|\bfiles?\b/i, image: /image|vision|multi-?modal/i };
// About the model, where other refusals are about one file.
const noSupport =
  /(not|n't) support (image|vision|multi|pdf|doc|file)(?!\w* (format|type|size))|(input|image|pdf|document|file)s? (is|are) not supported|only supported by certain|no endpoints found that support|not a multi-?modal|unknown variant|required for image input/i;

const tooMany = /(at most|up to|maximum of|more than) \d+ image|too many image|number of images/i;

export interface Recovery {
  refused: Refusals;
  warning: string;
}

const mediaOf = (messages: readonly Message[]): Artifact[] =>
  messages.flatMap((message) => (message.role !== 'assistant' && message.media) || []);

/** Servers word a refusal in every way, so any bad request casts suspicion on the files that are new in it. */
function withoutMedia(
  error: SkillhelmError,
  said: string,
  messages: readonly Message[],
  media: Selection,
): Recovery | undefined {
  const isShown = (file: Artifact): boolean => !('problem' in media.get(file)!);
  const shown = mediaOf(messages).filter(isShown);
  const fresh = mediaOf(messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)).filter(isShown);
  const ofKind = (files: Artifact[], kind: MediaKind): Artifact[] => files.filter((file) => kindOf(file) === kind);
  const these = (files: Artifact[]): Recovery | undefined =>
    files.length === 0
      ? undefined
      : {
          refused: { files: Object.fromEntries(files.map(({ id }) => [id, said])) },
          warning: `refused ${files.map(({ name }) => name).join(', ')}, and got a note instead: ${said}.`,
        };

  // A server's own limit on count or size. The model asked for the new files, and has seen the others.
  const older = shown.filter((file) => !fresh.includes(file));
  if (error.details?.status === 413 || (error.code === 'MODEL_FAILED' && tooMany.test(said))) {
    return these(older) ?? these(fresh.slice(0, Math.ceil(fresh.length / 2)));
  }
  // Nobody knows a PDF's tokens beforehand, and compaction cannot shorten it.
  if (error.code === 'MODEL_CONTEXT_FULL') return these(ofKind(fresh, 'pdf'));
  const status = Number(error.details?.status ?? 400);
  const isBadRequest = error.code === 'MODEL_FAILED' && [400, 415, 422].includes(status);
  const named = (['pdf', 'image'] as const).find((kind) => names[kind].test(said) && ofKind(shown, kind).length > 0);
  // llama.cpp and Ollama say it with status 500, and OpenRouter with 404.
  if (named && noSupport.test(said) && (isBadRequest || status === 404 || status === 500)) {
    const warning = `takes no ${named === 'pdf' ? 'PDF files' : 'images'}, so it gets a note in their place.`;
    return { refused: { kinds: [named] }, warning };
  }
  if (!isBadRequest) return undefined;
  if (named) return these(ofKind(fresh, named)) ?? these(ofKind(shown, named));
  return these(ofKind(fresh, 'pdf')) ?? these(fresh) ?? these(shown);
}

/** How to retry a request that the provider refused. Each step leaves out more, so the retries end. */
export function recoveryFrom(
  error: SkillhelmError,
  messages: readonly Message[],
  media: Selection,
  sofar: Refusals,
): Recovery | undefined {
  // The provider's own words, without ours, which hold the model's name.
  const said = error.message.slice(error.message.indexOf(': ') + 2, -1);
  if (error.code === 'MODEL_FAILED' && badSignature.test(said)) {
    const warning = 'refused its earlier reasoning, and goes on without it.';
    const canHelp = !sofar.signatures && messages.some(({ role }) => role === 'assistant');
    return canHelp ? { refused: { signatures: true }, warning } : undefined;
  }
  return withoutMedia(error, said, messages, media);
}
