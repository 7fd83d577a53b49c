import {
  baseName,
  combineDigests,
  joinPath,
  limitExceeded,
  listSkillFiles,
  parentPath,
  sha256,
  type FileDigest,
  type Files,
  type Limits,
  type OpenedSkill,
  type SkillEntry,
  type SkillFile,
} from '@skillhelm/core';
import { parseSkillLazily } from '@skillhelm/skill-parser/lazy';
import { isSkillFileName } from '../entries.ts';
import { invalidSkill, skillGone } from '../errors.ts';
import { changeTime, isSettled } from './stamp.ts';

type Content = Omit<OpenedSkill, 'origin'>;

const skillsKept = 256;

/** Opens skills in folders. A skill is read and hashed again only when the size or time of one of its files differs. */
export function skillOpener(
  files: Files,
  limits: Limits,
): (entry: Pick<SkillEntry, 'name' | 'path'>) => Promise<Content> {
  const recent = new Map<string, { stamp: string; content: Content }>();

  async function read(name: string, path: string, folder: string, others: SkillFile[]): Promise<Content> {
    const bytes = await files.read(path);
    const { skill, diagnostics } = await parseSkillLazily(bytes, { folder: baseName(parentPath(path)), limits });
    if (!skill) throw invalidSkill(`The skill ${JSON.stringify(name)}`, diagnostics);

    // The SKILL.md counts even where it is a link that leaves the folder.
    const digests: FileDigest[] = [{ path: baseName(path), digest: await sha256(bytes) }];
    for (const other of others) {
      digests.push({ path: other.path, digest: await sha256(await files.read(joinPath(folder, other.path))) });
    }
    return {
      name: skill.name,
      digest: await combineDigests(digests),
      skill,
      text: new TextDecoder().decode(bytes),
      folder: { files, path: folder },
      files: others.map((other) => other.path),
    };
  }

  return async ({ name, path }) => {
    const readAt = Date.now();
    const info = await files.stat(path);
    if (info?.kind !== 'file') throw skillGone(name);
    if (info.size > limits.skillFileBytes) throw limitExceeded('skillFileBytes', limits.skillFileBytes, 'SKILL.md');

    const folder = (await files.realPath?.(parentPath(path))) ?? parentPath(path);
    const listed = await listSkillFiles({ files, path: folder }, limits);
    // Where letter case does not count, `SKILL.md` may have been found under another spelling.
    const own =
      listed.find((file) => file.path === baseName(path)) ?? listed.find((file) => isSkillFileName(file.path));
    const others = listed.filter((file) => file !== own);
    const all = [{ ...info, path: folder }, ...others];
    const stamp = all.map((file) => `${file.path}\0${file.size}\0${changeTime(file)}`).join('\0');

    const known = recent.get(path);
    const ownPath = joinPath(parentPath(path), own?.path ?? baseName(path));
    const content = known?.stamp === stamp ? known.content : await read(name, ownPath, folder, others);
    recent.delete(path);
    if (all.every((file) => isSettled(file, readAt))) recent.set(path, { stamp, content });
    if (recent.size > skillsKept) recent.delete(recent.keys().next().value as string);

    if (content.name !== name) throw skillGone(name);
    return content;
  };
}
