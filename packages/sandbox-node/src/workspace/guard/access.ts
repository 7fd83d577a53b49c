import { isInside, type PathAccess } from '@skillhelm/core';
import { foldPath, hasName, isCredentialName, isProtectedName } from '@skillhelm/sandbox-core';
import { isCovered, statOf } from './paths.ts';
import { packageFolders } from './scan.ts';
import type { GuardedFolder, Survey } from './survey.ts';

/** What a file tool may do at each relative path: as a guest where the path exists, and by its name where it does not. */
export function accessFrom(
  { root, hide, protect, belowSkillRoot, installation }: GuardedFolder,
  survey: Survey,
): (path: string) => PathAccess {
  const folded = (paths: readonly string[]): Set<string> =>
    new Set(paths.filter((path) => isInside(root, path)).map((path) => foldPath(`/top${path.slice(root.length)}`)));
  const rules = [...survey.rules];
  // A file tool reads the file itself, and not the text that a guest is shown.
  const hiding = rules.filter(([, { access, content }]) => access === 'hidden' || content !== undefined);
  const hidden = folded([...hide, ...hiding.map(([path]) => path)]);
  // Git's folder is open only to Git. A link's target is protected before it exists.
  const guarded = folded([
    ...protect,
    ...rules.flatMap(([path, { access }]) => (access === 'open' && isInside(path, installation ?? root) ? [] : [path])),
    ...survey.targets,
  ]);

  function isCredential(path: string, names: readonly string[]): boolean {
    const inPackages = names.findIndex((name) => packageFolders.has(name));
    const last = names
      .slice(0, inPackages < 0 ? undefined : inPackages)
      .findLastIndex((name, index) => isCredentialName(name, names[index - 1] ?? ''));
    return last >= 0 && !survey.shown.has(`${root}/${path.split('/', last + 1).join('/')}`);
  }

  return (path) => {
    const names = foldPath(path).split('/');
    const place = path === '.' ? '/top' : `/top/${names.join('/')}`;
    if (isCovered(place, hidden)) return 'hidden';
    const isProtected =
      isCovered(place, guarded) || hasName(path, isProtectedName) || (belowSkillRoot && names.at(-1) === 'skill.md');
    // A new `.envrc` is a change that a person can approve.
    if (isCredential(path, names) && !(names.at(-1) === '.envrc' && !statOf(`${root}/${path}`))) return 'hidden';
    return isProtected ? 'protected' : 'open';
  };
}
