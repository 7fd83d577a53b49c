import { lookup } from 'mrmime';

// What skills commonly hold, where the web's table is silent or means something else (.ts is video there).
const skillTypes = new Map([
  ['py', 'text/x-python'],
  ['sh', 'text/x-shellscript'],
  ['ts', 'text/x-typescript'],
  ['mts', 'text/x-typescript'],
  ['docx', 'application/vnd.openxmlformats-officedocument.wordprocessingml.document'],
  ['pptx', 'application/vnd.openxmlformats-officedocument.presentationml.presentation'],
  ['xlsx', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'],
]);

/** The type that a file's extension stands for. */
export function mimeTypeOf(path: string): string {
  const extension = path.slice(path.lastIndexOf('.') + 1).toLowerCase();
  return skillTypes.get(extension) ?? lookup(`.${extension}`) ?? 'application/octet-stream';
}
