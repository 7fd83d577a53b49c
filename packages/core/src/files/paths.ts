import { SkillhelmError } from '../errors.ts';
import type { Folder } from './port.ts';

const untidy = /^$|\/\/|\/$|(?:^|\/)\.\.?(?:\/|$)/;

/** Joins with `/` and resolves `.` and `..`. */
export function joinPath(...parts: string[]): string {
  const joined = parts.filter(Boolean).join('/');
  if (!untidy.test(joined)) return joined;
  const segments: string[] = [];
  for (const segment of joined.split('/')) {
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  if (!joined.startsWith('/')) return segments.join('/') || '.';
  // The root is its own parent.
  return `/${segments.filter((segment) => segment !== '..').join('/')}`;
}

/** The folder that holds a path of `Files`. */
export function parentPath(path: string): string {
  return joinPath(path, '..');
}

/** The last segment of a path of `Files`. */
export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** True for the folder itself too. Both paths are already resolved. */
export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
}

function pathOutside(path: string): SkillhelmError {
  return new SkillhelmError('PATH_OUTSIDE', `The path ${JSON.stringify(path)} leads outside the folder.`, {
    remedy: 'Use a relative path that stays inside it.',
  });
}

/** The clean form of an untrusted relative path. Throws `PATH_OUTSIDE` for one that is absolute or climbs out. */
export function cleanRelativePath(path: string): string {
  const clean = joinPath(path.replaceAll('\\', '/'));
  if (/^(\/|[A-Za-z]:|\.\.(\/|$))/.test(clean) || clean.includes('\0')) throw pathOutside(path);
  return clean;
}

/**
 * Where an untrusted relative path really is, links followed. It need not exist yet.
 * Throws `PATH_OUTSIDE`, naming only the relative path, when it leaves the folder or passes a dangling link.
 */
export async function resolveInside({ files, path: folder }: Folder, relativePath: string): Promise<string> {
  const clean = cleanRelativePath(relativePath);
  if (!files.realPath) return joinPath(folder, clean);

  const root = await files.realPath(folder);
  const missing: string[] = [];
  let existing = joinPath(root, clean);
  while (existing !== root && !(await files.stat(existing))) {
    missing.unshift(baseName(existing));
    existing = parentPath(existing);
  }
  const real = await files.realPath(existing);
  if (!isInside(root, real)) throw pathOutside(relativePath);

  // A write through a dangling link would create the link's target, wherever that is.
  const mayHideLink = missing.length > 0 && (await files.stat(real))?.kind === 'folder';
  if (mayHideLink && (await files.list(real)).some(({ name }) => name === missing[0])) throw pathOutside(relativePath);
  return joinPath(real, ...missing);
}

/** A `.env` file, but not a sample of one. */
export function isSecretFile(path: string): boolean {
  return /^\.env(?!.*\.(example|sample|template)$)/.test(baseName(path));
}

/** What a tool throws when it is asked for a file that `isSecretFile`. */
export function secretFileHidden(path: string): SkillhelmError {
  return new SkillhelmError('PATH_PROTECTED', `${path} may hold secrets, and is not read.`, {
    remedy: 'The user can hand a variable to scripts with --env NAME.',
  });
}
