// What the adapters have in common.
import {
  canonicalJson,
  toBase64,
  type Json,
  type Toolset,
  type ToolsetCallOptions,
  type ToolsetResult,
  type WaitingCall,
} from '@skillhelm/core';
import { SkillhelmError } from '@skillhelm/core';

export type Call = Pick<WaitingCall, 'name' | 'input'>;
type OpenQuestion = WaitingCall['question'];

export interface ShownFile {
  name: string;
  mimeType: string;
  base64: string;
}

// Anthropic takes 5 MB of base64 for an image, and a file that a provider refuses fails every later request too.
const largestImage = 3_750_000;
const largestPdf = 20_000_000;

export function checkToolset(toolset: Toolset): Toolset {
  if (Array.isArray(toolset?.tools) && typeof toolset.call === 'function') return toolset;
  throw new SkillhelmError('INVALID_OPTION', 'The adapter was given something that is not a toolset.', {
    remedy: 'Pass what "await runtime.openToolset(id)" gives.',
  });
}

export const callKey = ({ name, input }: Call): string => canonicalJson([name, input]);

/** A framework's approval is a yes or a no, so it can answer only these. */
const takesYesOrNo = (question?: OpenQuestion): question is OpenQuestion =>
  question?.kind === 'authorize' || question?.kind === 'confirm';

export async function approvalFor(toolset: Toolset, { name, input }: Call): Promise<OpenQuestion | undefined> {
  const question = await toolset.check(name, input);
  return takesYesOrNo(question) ? question : undefined;
}

/** Records the approvals that the user denied. Frameworks do not tell a tool of a denial, so the adapter finds them at the next call. */
export async function recordRefusals(toolset: Toolset, refused: ReadonlySet<string>): Promise<void> {
  if (refused.size === 0) return;
  for (const call of await toolset.waiting()) {
    // A parallel call may have been quicker.
    if (refused.has(callKey(call))) await toolset.answer(call.question.id, null).catch(() => {});
  }
}

/**
 * For a framework that approves a call before it makes it. Its approval answers the question that was open then and
 * no later one. A question that needs more than a yes is declined, since nobody is there to be asked.
 */
export async function callWithApproval(
  toolset: Toolset,
  call: Call,
  { isApproved, ...options }: ToolsetCallOptions & { isApproved: boolean },
): Promise<ToolsetResult> {
  const asked = isApproved ? (await toolset.waiting()).find((open) => callKey(open) === callKey(call)) : undefined;
  let result = takesYesOrNo(asked?.question)
    ? await toolset.answer(asked.question.id, true, options)
    : await toolset.call(call.name, call.input, options);
  while (result.question && !takesYesOrNo(result.question)) {
    result = await toolset.answer((result.question as OpenQuestion).id, null, options);
  }
  return result;
}

/** A result as the model gets it. The text names each file that cannot be shown. */
export async function forModel(
  toolset: Toolset,
  { text, media }: Pick<ToolsetResult, 'text' | 'media'>,
): Promise<{ text: string; files: ShownFile[] }> {
  const files: ShownFile[] = [];
  const lines = [text];
  for (const { id, name, mimeType, size } of media) {
    const fits = size <= (mimeType === 'application/pdf' ? largestPdf : largestImage);
    const bytes = fits ? await toolset.readArtifact(id).catch(() => undefined) : undefined;
    if (bytes) files.push({ name, mimeType, base64: toBase64(bytes) });
    else
      lines.push(`[${name} is not shown: ${fits ? 'it is not stored' : 'it is too large, so make a smaller copy'}.]`);
  }
  return { text: lines.join('\n'), files };
}

export const asCall = (name: string, input: unknown): Call => ({ name, input: input as Json });
