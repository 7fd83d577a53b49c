import { isBlob, readBytes, type Content } from '../bytes.ts';
import { SkillhelmError } from '../errors.ts';
import { limitExceeded } from '../limits.ts';
import type { FileContent } from '../results.ts';

/** A file that a person hands to a run. By default, its name's extension gives its type. */
export type Attachment = File | { name: string; content: Content; mimeType?: string };

/** A file to download, from a host that the policies allow without a question. */
export interface RemoteFile {
  url: string;
  /** By default, the end of the address's path. */
  name?: string;
  mimeType?: string;
}

/** Reads an attachment. A `Blob` over `artifactBytes` is refused before it is read into memory. */
export async function readAttachment(
  attachment: Attachment,
  artifactBytes = Infinity,
): Promise<FileContent & { content: Uint8Array }> {
  if (typeof attachment?.name !== 'string') {
    throw new SkillhelmError('INVALID_CONTENT', 'An attached file has no name.', {
      remedy: 'Pass a File, or { name, content }.',
    });
  }
  const file = isBlob(attachment) ? { name: attachment.name, content: attachment } : attachment;
  const { name, content } = file;
  if (isBlob(content) && content.size > artifactBytes) throw limitExceeded('artifactBytes', artifactBytes, name);
  return { ...file, content: await readBytes(content, name) };
}
