// The copies of skills and of the workspace that a guest gets.
import type { Folder } from '@skillhelm/core';
import { isSecretFile, joinPath, resolveInside } from '@skillhelm/core/internal';
import type { SkillFiles, Workspace } from '@skillhelm/sandbox-core';
import { workspaceAccess } from '@skillhelm/sandbox-core/internal';
import type { GuestFile, SkillModule } from './messages.ts';

export const workspacePath = '/workspace';

export function locate({ name }: SkillFiles): string {
  return `/skills/${name.replaceAll(/[^\p{L}\p{N}_-]/gu, '_')}`;
}

const shownFiles = ({ files }: SkillFiles): string[] => files.filter((path) => !isSecretFile(path));

/** The relative paths of all files and folders below `path`. */
export async function walk(folder: Folder, path = '.'): Promise<string[]> {
  const full = joinPath(folder.path, path);
  if ((await folder.files.stat(full))?.kind !== 'folder') return [];
  const entries = (await folder.files.list(full)).filter(({ kind }) => kind !== 'link');
  const nested = entries.map(async ({ name, kind }) => {
    const child = joinPath(path, name);
    return kind === 'folder' ? [child, ...(await walk(folder, child))] : [child];
  });
  return (await Promise.all(nested)).flat();
}

async function copyFiles(folder: Folder, paths: readonly string[], guestFolder: string): Promise<GuestFile[]> {
  const copies = paths.map(async (path) => {
    const real = await resolveInside(folder, path);
    const info = await folder.files.stat(real);
    if (!info) return [];
    const bytes = info.kind === 'file' ? await folder.files.read(real) : undefined;
    return { path: joinPath(guestFolder, path), bytes, executable: info.executable, modifiedAt: info.modifiedAt };
  });
  return (await Promise.all(copies)).flat();
}

export async function guestFiles(skills: readonly SkillFiles[], workspace: Workspace): Promise<GuestFile[]> {
  const visible = (await walk(workspace)).filter((path) => workspaceAccess(workspace, path) !== 'hidden');
  const copies = skills.map((skill) => copyFiles(skill.folder, shownFiles(skill), locate(skill)));
  return (await Promise.all([...copies, copyFiles(workspace, visible, workspacePath)])).flat();
}

/** The file of a skill that an import means. */
export async function readModule(skill: SkillFiles, guestPath: unknown): Promise<SkillModule> {
  // TypeScript's own habits: `./util.js` and `./util` for `util.ts`.
  const spellings = [guestPath, String(guestPath).replace(/(\.js)?$/, '.ts')];
  const [path] = spellings.flatMap((spelling) =>
    shownFiles(skill).filter((file) => `${locate(skill)}/${file}` === spelling),
  );
  if (path === undefined) throw new Error(`Cannot import ${String(guestPath)}: the skill has no such file.`);
  const bytes = await skill.folder.files.read(await resolveInside(skill.folder, path));
  return { path: `${locate(skill)}/${path}`, source: new TextDecoder().decode(bytes) };
}
