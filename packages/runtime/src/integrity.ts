import { digestSkillFolder, joinPath, SkillhelmError, type Folder, type OpenedSkill } from '@skillhelm/core';
import { installationFinder, wasInterrupted } from '@skillhelm/installer/origin';

interface Known {
  find: ReturnType<typeof installationFinder>;
  /** For a skill inside an installed one, by its path: its digest and the locked one, when they last went together. */
  inner: Map<string, string>;
}

const knownByFiles = new WeakMap<object, Known>();

const digestOf = (folder: Folder): Promise<string | undefined> =>
  digestSkillFolder(folder, { skillFiles: Infinity, skillBytes: Infinity }).catch(() => undefined);

/** The folder directly in `dir` that is, or holds, the one at `path`. */
function installedFolder(dir: string, path: string): string {
  const [name = ''] = (dir === '.' ? path : path.slice(dir.length)).split('/').filter(Boolean);
  return joinPath(dir, name);
}

/** Compares an installed skill with its lock file, at the cost of about one `stat`. A nested skill shares its parent's result. */
export async function checkIntegrity({ name, digest, folder }: OpenedSkill): Promise<string | undefined> {
  const { files } = folder;
  const path = joinPath(folder.path);
  const known = knownByFiles.get(files) ?? { find: installationFinder(files), inner: new Map<string, string>() };
  knownByFiles.set(files, known);
  const { find, inner } = known;
  const { dir = '', locked } = (await find(path)) ?? {};
  if (!locked || locked.digest === digest) return undefined;
  const pair = `${digest} ${locked.digest}`;
  if (inner.get(path) === pair) return undefined;

  const whole = installedFolder(dir, path);
  const isIntact = whole !== path && (await digestOf({ files, path: whole })) === locked.digest;
  // An update may be under way, or may have ended since the skill was opened.
  if ((await digestOf(folder)) !== digest) throw skillChanging(name);
  if (isIntact) {
    inner.set(path, pair);
    return undefined;
  }
  if (await wasInterrupted({ files, path: dir })) throw skillChanging(name);
  if ((await find(path))?.locked?.digest !== locked.digest) throw skillChanging(name);
  const subject = whole === path ? 'its files' : `the files of ${locked.name}, which holds it,`;
  return `${subject} differ from the lock file ("skillhelm verify" says which).`;
}

function skillChanging(name: string): SkillhelmError {
  return new SkillhelmError('SCRIPT_CHANGED', `${name} is being updated.`, { remedy: 'Try again.' });
}
