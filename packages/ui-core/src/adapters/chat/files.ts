import {
  fromBase64,
  isSkillhelmError,
  SkillhelmError,
  toBase64,
  toBytes,
  type Artifact,
  type Attachment,
  type RemoteFile,
} from '@skillhelm/core';
import { toByteString } from '@skillhelm/core/internal';
import type { RuntimeLike } from '../../client/port.ts';

/** A file as a client sends it: a `data:` address, or one that the loop downloads under the network rules. */
export interface SentFile {
  url: string;
  name?: string;
  mimeType?: string;
}

/** A `data:` address spells bytes that need not be UTF-8. */
function percentDecode(text: string): Uint8Array {
  const spelt = toByteString(toBytes(text));
  const bytes = spelt.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  return new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index));
}

export function toAttachment({ url, name, mimeType: given }: SentFile, index: number): Attachment | RemoteFile {
  const [head, declared, base64] = /^data:([^;,]*)[^,]*?(;base64)?,/i.exec(url.slice(0, 1000)) ?? [];
  // A client may say just `image` or `image/*`.
  const mimeType = [given, declared].find((type) => /^[^/]+\/[^*]/.test(type ?? ''));
  if (head === undefined) return { url, name, mimeType };
  name ??= `file-${index + 1}`;
  try {
    return { name, mimeType, content: (base64 ? fromBase64 : percentDecode)(url.slice(head.length)) };
  } catch {
    throw new SkillhelmError('INVALID_CONTENT', `${JSON.stringify(name)} is not base64.`, {
      remedy: 'Attach the file again.',
    });
  }
}

/** Leaves out a file that the journal did not keep, since it holds a secret. */
export async function storedFiles(
  journal: RuntimeLike['journal'],
  runId: string,
  attachments: readonly Artifact[] = [],
): Promise<(Artifact & { base64: string })[]> {
  const files = [];
  for (const artifact of attachments) {
    try {
      files.push({ ...artifact, base64: toBase64(await journal.readArtifact(runId, artifact.id)) });
    } catch (error) {
      if (!isSkillhelmError(error, 'ARTIFACT_NOT_FOUND')) throw error;
    }
  }
  return files;
}
