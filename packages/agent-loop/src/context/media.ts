import type { Artifact } from '@skillhelm/core';

/** Whether a model can look at the file. SVG is text, which it reads. */
export function isMedia({ mimeType }: Pick<Artifact, 'mimeType'>): boolean {
  return /^(image\/(?!svg)|application\/pdf)/i.test(mimeType);
}
