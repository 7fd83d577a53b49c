import { toolResult, type Artifact, type FileContent, type ToolResult } from './results.ts';
import { toByteString } from './text-content.ts';

/** How much of a file's start `mediaTypeOf` needs. */
export const signatureBytes = 16;

// The formats that providers take. A GIF's signature is plain text, so the high byte of its width must not be.
const signatures: [mimeType: string, signature: RegExp][] = [
  ['image/png', /^\x89PNG\r\n/],
  ['image/jpeg', /^\xFF\xD8\xFF/],
  ['image/gif', /^GIF8[79]a.[^ -\xFF]/s],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['application/pdf', /^%PDF-\d/],
];

/** The type of an image or a PDF that a model can look at, by its first bytes. A name or a declared type may be wrong. */
export function mediaTypeOf(bytes: Uint8Array): string | undefined {
  const start = toByteString(bytes.subarray(0, signatureBytes));
  return signatures.find(([, signature]) => signature.test(start))?.[0];
}

/** What a reading tool says of a file that is neither text nor media. */
export const binaryNote = 'This is not text, nor a PNG, JPEG, GIF, WebP or PDF. Convert it, or read it with a script.';

/** The result of a tool that read an image or a PDF. `facts` say where it is from. */
export function mediaResult(
  context: { saveArtifact(file: FileContent): Artifact },
  file: Required<FileContent>,
  facts: Record<string, string | number>,
): ToolResult {
  const artifact = context.saveArtifact(file);
  return toolResult({
    status: 'ok',
    output: { ...facts, size: artifact.size, mimeType: file.mimeType },
    media: [artifact],
  });
}
