import { folderSource } from '@skillhelm/catalog';
import {
  cleanRelativePath,
  joinPath,
  memoryFiles,
  parentPath,
  readBytes,
  SkillhelmError,
  toToolName,
  type Content,
  type Folder,
  type OpenedSkill,
  type SkillOrigin,
} from '@skillhelm/core';
import { parseSkill } from '@skillhelm/skill-parser';

/** A skill's folder, or its files by path. One of them is `SKILL.md`. */
export type CandidateContent = Folder | { contents: Record<string, Content> };

export async function inMemory(contents: Record<string, Content>): Promise<Folder> {
  const { skill } = parseSkill(await readBytes(contents['SKILL.md'] ?? '', 'SKILL.md'));
  const path = `/skills/${toToolName(skill?.name ?? 'skill')}`;
  const files = Object.entries(contents).map(
    ([file, content]) => [`${path}/${cleanRelativePath(file)}`, content] as const,
  );
  return { files: memoryFiles(Object.fromEntries(files)), path };
}

export async function openContent(content: CandidateContent, origin: SkillOrigin): Promise<OpenedSkill> {
  const { files, path } = 'contents' in content ? await inMemory(content.contents) : content;
  const source = folderSource({ files, roots: [path] });
  const { skills, diagnostics } = await source.scan();
  // Skills inside the folder's own are among its files.
  const own = skills.find((skill) => parentPath(skill.path) === joinPath(path));
  const entry = own ?? (skills.length === 1 ? skills[0] : undefined);
  if (entry) return { ...(await source.open(entry)), origin };
  const error = diagnostics.find(({ severity }) => severity === 'error');
  throw new SkillhelmError('SKILL_INVALID', error?.message ?? `${path} holds ${skills.length} skills, not one.`, {
    remedy: error?.remedy ?? 'Give the folder that holds the SKILL.md.',
  });
}
