import { compareText } from '../json.ts';
import { defaultLimits, limitExceeded, type Limits } from '../limits.ts';
import { isInside, joinPath } from './paths.ts';
import type { FileInfo, Folder } from './port.ts';

export interface SkillFile extends Omit<FileInfo, 'kind'> {
  /** Relative to the skill's folder. */
  path: string;
}

export type SkillSizeLimits = Pick<Limits, 'skillFiles' | 'skillBytes'>;

// What tools and systems leave in a folder is no part of the skill, and must not change its digest.
const clutter = new Set(['.git', 'node_modules', '__pycache__', '__MACOSX', '.DS_Store']);

/** A skill's files, sorted by path. Links are followed while they stay inside the skill. */
export async function listSkillFiles(
  { files, path: folder }: Folder,
  limits: SkillSizeLimits = defaultLimits,
): Promise<SkillFile[]> {
  const root = (await files.realPath?.(folder)) ?? folder;
  const found: SkillFile[] = [];
  let bytes = 0;

  async function visit(current: string, prefix: string, ancestors: string[]): Promise<void> {
    for (const { name, kind } of await files.list(current)) {
      const info = clutter.has(name) ? undefined : await files.stat(joinPath(current, name));
      if (!info) continue;
      const linked = kind === 'link' ? await files.realPath?.(joinPath(current, name)) : undefined;
      if (linked !== undefined && (!isInside(root, linked) || ancestors.includes(linked))) continue;

      if (info.kind === 'folder') {
        const child = linked ?? joinPath(current, name);
        await visit(child, `${prefix}${name}/`, [...ancestors, child]);
        continue;
      }
      const { kind: _kind, ...facts } = info;
      found.push({ path: prefix + name, ...facts });
      bytes += info.size;
      if (found.length > limits.skillFiles) throw limitExceeded('skillFiles', limits.skillFiles, 'The skill');
      if (bytes > limits.skillBytes) throw limitExceeded('skillBytes', limits.skillBytes, 'The skill');
    }
  }

  await visit(root, '', [root]);
  return found.sort((a, b) => compareText(a.path, b.path));
}
