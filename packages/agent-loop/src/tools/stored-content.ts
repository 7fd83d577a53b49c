// What `read_artifact` does.
import {
  binaryNote,
  toBase64,
  toBytes,
  toolResult,
  type Artifact,
  type ByteRange,
  type Json,
  type ToolContext,
} from '@skillhelm/core';
import { characterStart, decodeBytes } from '@skillhelm/core/internal';
import { historyText, isHistoryReference } from '../context/history.ts';
import { isMedia } from '../context/media.ts';
import type { Lease, Setup } from '../lease.ts';

export interface ReadInput {
  artifact: string;
  offset?: number;
  length?: number;
  find?: string;
}

type Read = (range: ByteRange) => Promise<Artifact & { bytes: Uint8Array }>;

const mostMatches = 20;
const aroundMatch = 100;

async function open({ journal, toolNames }: Setup, reference: string, context: ToolContext): Promise<Read> {
  const text = isHistoryReference(reference)
    ? historyText(await journal.events(context.runId), reference, toolNames.readArtifact)
    : undefined;
  if (text === undefined) return (range) => context.readArtifact(reference, range);
  const all = toBytes(text);
  const artifact = { id: reference, name: reference, mimeType: 'text/plain', size: all.length };
  return async ({ offset = 0, length = Infinity }) => ({ ...artifact, bytes: all.subarray(offset, offset + length) });
}

/** Places in `bytes`, which start at `offset`, whatever their case. */
function search(bytes: Uint8Array, wanted: string, offset: number, allowed: number): Json {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const pattern = new RegExp(wanted.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&'), 'giu');
  const matches: { offset: number; text: string }[] = [];
  let left = allowed;
  let counted = 0;
  for (const { index, 0: found } of text.matchAll(pattern)) {
    offset += toBytes(text.slice(counted, index)).length;
    counted = index;
    if (matches.length === mostMatches || left <= 0) return { matches, nextOffset: offset };
    const shown = text.slice(Math.max(0, index - aroundMatch), index + found.length + aroundMatch).toWellFormed();
    matches.push({ offset, text: shown });
    left -= shown.length;
  }
  return { matches };
}

export async function readStored(
  setup: Setup,
  { contextTokens }: Pick<Lease, 'contextTokens'>,
  { artifact: reference, offset = 0, length = Infinity, find }: ReadInput,
  context: ToolContext,
): Promise<unknown> {
  const { inlineResultBytes, readBytes } = setup.limits;
  // Escaping makes a page longer than its bytes, and it must not become an artifact in turn.
  const wanted = Math.max(4, Math.floor(Math.min(length, inlineResultBytes, readBytes, contextTokens / 2)));
  const read = await open(setup, reference, context);
  const { bytes, ...artifact } = await read({ offset, length: find ? undefined : wanted + 1 });
  const { mimeType, size } = artifact;
  const isText =
    /^text\/|json|\bxml|yaml|javascript/.test(mimeType) ||
    (!isMedia(artifact) && !context.direct && !bytes.includes(0));

  if (!isText && !context.direct) {
    if (isMedia(artifact)) return toolResult({ status: 'ok', output: { mimeType, size }, media: [artifact] });
    return { mimeType, size, note: binaryNote };
  }
  if (find) return search(bytes, find, offset, wanted);
  const end = isText ? characterStart(bytes, wanted, 'utf-8') : Math.min(wanted, bytes.length);
  const page = bytes.subarray(0, end);
  // A caller that is no model of ours is a program, which wants the bytes.
  const content = isText ? { text: decodeBytes(page, 'utf-8').text } : { base64: toBase64(page) };
  return { mimeType, size, ...content, ...(offset + end < size && { nextOffset: offset + end }) };
}
