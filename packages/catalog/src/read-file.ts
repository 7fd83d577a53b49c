import {
  baseName,
  cleanRelativePath,
  joinPath,
  mediaTypeOf,
  mimeTypeOf,
  readTextRange,
  resolveInside,
  secretFileHidden,
  signatureBytes,
  SkillhelmError,
  toBase64,
  type ByteRange,
  type Files,
  type OpenedSkill,
} from '@skillhelm/core';
import { isSkillFileName } from './entries.ts';
import { withoutHostPaths } from './errors.ts';
import { isCredentialPath } from './site/credentials.ts';
import { didYouMean, nearestNames } from './suggest.ts';
import type { SkillFileContent } from './types.ts';

const namesShown = 500;

export function useActivation(name: string): SkillhelmError {
  return new SkillhelmError('USE_ACTIVATION', `The SKILL.md of ${JSON.stringify(name)} is not read as a file.`, {
    remedy: 'Activate the skill to get its instructions.',
  });
}

function notAFile({ name, files }: OpenedSkill, path: string): SkillhelmError {
  const prefix = path === '.' ? '' : `${path}/`;
  const inside = files.filter((file) => file.startsWith(prefix));
  if (inside.length > 0) {
    const children = [...new Set(inside.map((file) => file.slice(prefix.length).replace(/\/.*/s, '/')))];
    const more = children.length > namesShown ? `, and ${children.length - namesShown} more` : '';
    const message = `${JSON.stringify(path)} is a folder. It holds: ${children.slice(0, namesShown).join(', ')}${more}.`;
    return new SkillhelmError('FILE_FAILED', message, { remedy: 'Read one of its files.' });
  }
  const hint = didYouMean(nearestNames(path, files));
  return new SkillhelmError(
    'FILE_NOT_FOUND',
    `The skill ${JSON.stringify(name)} has no file ${JSON.stringify(path)}.${hint}`,
    {
      remedy: "Use a path from the skill's list of files.",
    },
  );
}

function checkRange({ offset = 0, length = 1 }: ByteRange): void {
  if (Number.isSafeInteger(offset) && offset >= 0 && length >= 1 && length === Math.floor(length)) return;
  throw new SkillhelmError('INVALID_OPTION', 'The range is not a whole number of bytes.', {
    remedy: 'Give an offset of 0 or more, and a length of 1 or more.',
  });
}

/** Reads one of the files that the skill lists, and so nothing that its digest does not cover. */
export async function readSkillFile(
  opened: OpenedSkill,
  requested: string,
  range: ByteRange,
  readBytes: number,
): Promise<SkillFileContent> {
  checkRange(range);
  const wanted = cleanRelativePath(requested);
  if (isSkillFileName(wanted)) throw useActivation(opened.name);
  const path =
    opened.files.find((file) => file === wanted) ??
    opened.files.find((file) => file.normalize() === wanted.normalize());
  const real = await withoutHostPaths(wanted, () => resolveInside(opened.folder, path ?? wanted));
  if (path === undefined) throw notAFile(opened, wanted);
  if (isSkillFileName(baseName(real)) && real === joinPath(opened.folder.path, baseName(real)))
    throw useActivation(opened.name);
  // The folders above the skill are no part of its paths.
  const top = (await opened.folder.files.realPath?.(opened.folder.path)) ?? opened.folder.path;
  if (isCredentialPath(path) || isCredentialPath(real.slice(top.length))) throw secretFileHidden(path);
  const { offset = 0, length = Infinity } = range;
  const limited = { offset, length: Math.min(length, readBytes) };
  return { path, ...(await withoutHostPaths(path, () => readRange(opened.folder.files, real, limited))) };
}

/** The whole of a file that `readSkillFile` has accepted, if it is an image or a PDF. */
export function readSkillMedia(
  { folder }: OpenedSkill,
  path: string,
): Promise<{ mimeType: string; content: Uint8Array } | undefined> {
  return withoutHostPaths(path, async () => {
    const real = await resolveInside(folder, path);
    const mimeType = mediaTypeOf(await folder.files.read(real, { length: signatureBytes }));
    return mimeType === undefined ? undefined : { mimeType, content: await folder.files.read(real) };
  });
}

async function readRange(
  files: Files,
  real: string,
  { offset, length }: Required<ByteRange>,
): Promise<Omit<SkillFileContent, 'path'>> {
  const size = (await files.stat(real))?.size ?? 0;
  const text = await readTextRange(files, real, { offset, length });
  const guessed = mimeTypeOf(real);
  const mimeType = text && guessed === 'application/octet-stream' ? 'text/plain' : guessed;
  if (text && !text.note) return { mimeType, size, encoding: 'utf8', ...text };

  const bytes = await files.read(real, { offset, length });
  const end = offset + bytes.length;
  return {
    mimeType,
    size,
    encoding: 'base64',
    content: toBase64(bytes),
    ...(end < size && { nextOffset: end }),
    ...(text && { notUtf8: true }),
  };
}
