// What each provider answers 400 to, from its documentation. A check gives the refusal, or nothing.
import { createHash } from 'node:crypto';
import type { ModelServerRequest } from './model-server.ts';

type Body = ModelServerRequest['body'];

export interface SentMedia {
  mimeType: string;
  bytes: Buffer;
}

function objectsIn(value: unknown): Body[] {
  if (typeof value !== 'object' || value === null) return [];
  return [value, ...Object.values(value).flatMap(objectsIn)];
}

/** The images and PDFs that a request holds as such, in any provider's form. Base64 inside a text is not among them. */
export function mediaIn(body: Body): SentMedia[] {
  return objectsIn(body).flatMap((part) => {
    const url = part.image_url?.url ?? part.image_url ?? part.file_data;
    const [, urlType, urlData] = (typeof url === 'string' && /^data:([^;]+);base64,(.*)/.exec(url)) || [];
    const mimeType = urlType ?? part.source?.media_type ?? part.inlineData?.mimeType;
    return mimeType ? { mimeType, bytes: Buffer.from(urlData ?? (part.source ?? part.inlineData).data, 'base64') } : [];
  });
}

/** Of a PNG or a JPEG. */
export function imageSize(bytes: Buffer): [width: number, height: number] | undefined {
  if (bytes.toString('latin1', 1, 4) === 'PNG') return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  for (let at = 2; bytes[at] === 0xff && at + 9 < bytes.length; at += 2 + bytes.readUInt16BE(at + 2)) {
    if (bytes[at + 1] === 0xc0 || bytes[at + 1] === 0xc2)
      return [bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5)];
  }
  return undefined;
}

const commonImages = ['image/png', 'image/jpeg', 'image/webp'];

function checkMediaTypes(body: Body, others: string[]): string | undefined {
  const odd = mediaIn(body).find(({ mimeType }) => ![...commonImages, ...others].includes(mimeType));
  return odd && `Invalid image: the media type ${odd.mimeType} is not accepted.`;
}

function checkPairs(calls: string[], results: string[]): string | undefined {
  return String(calls.toSorted()) === String(results.toSorted())
    ? undefined
    : `Each tool call needs its result right after it: calls [${String(calls)}], results [${String(results)}].`;
}

/** `cache_control` may move from request to request, and a text may be a string or one block. */
function canonical(key: string, value: Body): unknown {
  if (key === 'cache_control') return undefined;
  return key === 'content' && typeof value === 'string' ? [{ type: 'text', text: value }] : value;
}

/** A digest of all that comes before each message, and last, of the whole request. */
export function prefixesOf({ system, tools, messages }: Body): string[] {
  const hash = createHash('sha256').update(JSON.stringify([system, tools], canonical));
  const digest = (): string => hash.copy().digest('hex').slice(0, 16);
  const first = digest();
  return [first, ...messages.map((message: Body) => hash.update(JSON.stringify(message, canonical)) && digest())];
}

/** A signature is `PREFIX.PLACE`: the digest above, and the block's place in its reply. */
function checkBinding(signature: string, prefix: string | undefined, path: string): string | undefined {
  if (signature.split('.')[0] === prefix) return undefined;
  return `${path}: Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation.`;
}

function checkClaudeImages(body: Body): string | undefined {
  const images = mediaIn(body).filter(({ mimeType }) => mimeType.startsWith('image/'));
  if (images.length > 100) return 'Too much media: more than 100 images.';
  const edge = images.length > 20 ? 2000 : 8000;
  for (const { mimeType, bytes } of images) {
    const size = imageSize(bytes);
    if ((bytes.length * 4) / 3 > 5 * 2 ** 20) return 'image exceeds 5 MB maximum';
    if (size?.some((length) => length > edge)) return `image dimensions exceed max allowed size: ${edge} pixels`;
    if (mimeType === 'image/png' && bytes[0] !== 0x89) return 'Image does not match the provided media type image/png';
  }
  return checkMediaTypes(body, ['image/gif', 'application/pdf']);
}

export function checkAnthropic(body: Body): string | undefined {
  const combined = body.tools?.find(({ input_schema: top }: Body) => top.oneOf ?? top.anyOf ?? top.allOf);
  if (combined) return 'input_schema does not support oneOf, allOf, or anyOf at the top level';
  if (objectsIn(body).filter((part) => part.cache_control).length > 4) return 'At most 4 blocks with cache_control.';
  if (body.messages.at(-1)?.role !== 'user') return 'The conversation must end with a user message.';
  const prefixes = prefixesOf(body);
  let calls: string[] = [];
  for (const [index, { content }] of body.messages.entries()) {
    const ofType = (type: string): Body[] => content.filter((block: Body) => block.type === type);
    if (ofType('text').some(({ text }) => text.trim() === '')) return 'text content blocks must be non-empty';
    if (content.at(-1)?.type === 'thinking') return 'The final block in an assistant message cannot be `thinking`.';
    for (const block of ofType('thinking')) {
      const place = content.indexOf(block);
      const unbound = checkBinding(block.signature, prefixes[index], `messages.${index}.content.${place}`);
      if (unbound) return unbound;
      if (block.signature.split('.')[1] !== String(place)) return '`thinking` blocks cannot be modified.';
    }
    const results = content.slice(0, ofType('tool_result').length).map((block: Body) => block.tool_use_id);
    const unpaired = checkPairs(calls, results);
    if (unpaired) return unpaired;
    calls = ofType('tool_use').map(({ id }) => id);
  }
  return checkClaudeImages(body);
}

export function checkResponses(body: Body): string | undefined {
  const ids = (type: string): string[] => body.input.flatMap((item: Body) => (item.type === type ? item.call_id : []));
  for (const [index, item] of body.input.entries()) {
    const isStored = item.type === 'item_reference' || (item.type === 'reasoning' && !item.encrypted_content);
    if (isStored) return `Item with id '${item.id}' not found. Items are not persisted when \`store\` is set to false.`;
    const next = body.input[index + 1];
    if (item.type === 'reasoning' && (!next || next.role === 'user')) {
      return `Item '${item.id}' of type 'reasoning' was provided without its required following item.`;
    }
  }
  const unpaired = checkPairs(ids('function_call'), ids('function_call_output'));
  return unpaired ?? checkMediaTypes(body, ['image/gif', 'application/pdf']);
}

export function checkChat(body: Body): string | undefined {
  for (const [index, message] of body.messages.entries()) {
    if (message.role !== 'user' && mediaIn(message).length > 0) {
      return "Image URLs are only allowed for messages with role 'user'.";
    }
    if (message.role === 'tool' && index > 0) continue;
    const after = body.messages.slice(index + 1);
    const end = after.findIndex(({ role }: Body) => role !== 'tool');
    const unpaired = checkPairs(
      (message.tool_calls ?? []).map(({ id }: Body) => id),
      after.slice(0, end < 0 ? undefined : end).map((result: Body) => result.tool_call_id),
    );
    if (unpaired) return unpaired;
  }
  return checkMediaTypes(body, ['image/gif', 'application/pdf']);
}

/** Claude behind OpenRouter. */
export function checkOpenRouter(body: Body): string | undefined {
  const prefixes = prefixesOf(body);
  for (const [index, message] of body.messages.entries()) {
    for (const { signature = '' } of message.reasoning_details ?? []) {
      const unbound = checkBinding(signature, prefixes[index], `messages.${index}`);
      if (unbound) return unbound;
    }
  }
  return checkChat(body) ?? checkClaudeImages(body);
}

export function checkGemini(body: Body): string | undefined {
  let calls: string[] = [];
  for (const { parts } of body.contents) {
    const names = (key: string): string[] => parts.flatMap((part: Body) => part[key]?.name ?? []);
    const unpaired = checkPairs(calls, names('functionResponse'));
    if (unpaired) return unpaired;
    calls = names('functionCall');
    const first = parts.find((part: Body) => part.functionCall);
    if (first && !first.thoughtSignature) return 'Function call is missing a thought_signature in functionCall parts.';
  }
  return checkMediaTypes(body, ['image/heic', 'image/heif', 'application/pdf']);
}
