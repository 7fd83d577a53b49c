import { isSecretFile, joinPath, type Diagnostic, type OpenedSkill } from '@skillhelm/core';
import { holdsPrivateKey, isCredentialPath } from './credentials.ts';
import { ignoredFiles, readRules } from './git-ignore.ts';

// Key files are small, and a larger file is read no further.
const searchedBytes = 64 * 1024;
const pathsShown = 10;

function leftOut(name: string, paths: string[], code: string, reason: string): Diagnostic[] {
  if (paths.length === 0) return [];
  const more = paths.length > pathsShown ? ` and ${paths.length - pathsShown} more` : '';
  const message = `${name} is published without ${paths.slice(0, pathsShown).join(', ')}${more}, which ${reason}.`;
  const remedy = `To publish a file other than .env all the same, add the line !PATH to the skill's own .gitignore.`;
  return [{ code, severity: 'warning', message, remedy }];
}

/**
 * Those of a skill's files that others may have: not what git ignores or what looks like a credential, nor a link to
 * either. Everything that hands out a skill's files asks here, and passes the warnings on.
 */
export async function publishableFiles({
  name,
  folder: { files, path: folder },
  files: paths,
}: Pick<OpenedSkill, 'name' | 'folder' | 'files'>): Promise<{ files: string[]; diagnostics: Diagnostic[] }> {
  const realPath = async (path: string): Promise<string> => (await files.realPath?.(path)) ?? path;
  const root = await realPath(folder);
  const ignored = await ignoredFiles({ files, path: root }, paths);
  const ownRules = (await readRules(files, joinPath(root, '.gitignore'))).split('\n').map((line) => line.trim());
  const isWanted = (path: string): boolean => ownRules.includes(`!${path}`) || ownRules.includes(`!/${path}`);

  async function verdictOn(path: string): Promise<'published' | 'secret' | 'ignored'> {
    const real = await realPath(joinPath(root, path));
    const names = [path, real.slice(root.replace(/\/?$/, '/').length)];
    if (names.some(isSecretFile)) return 'secret';
    if (isWanted(path)) return 'published';
    if (names.some(isCredentialPath)) return 'secret';
    if (names.some((one) => ignored.has(one))) return 'ignored';
    return holdsPrivateKey(await files.read(real, { length: searchedBytes })) ? 'secret' : 'published';
  }

  const groups = { published: [] as string[], secret: [] as string[], ignored: [] as string[] };
  for (const path of paths) groups[await verdictOn(path)].push(path);
  return {
    files: groups.published,
    diagnostics: [
      ...leftOut(name, groups.secret, 'SECRET_FILE', 'may hold a credential'),
      ...leftOut(name, groups.ignored, 'IGNORED_FILE', 'git ignores'),
    ],
  };
}
