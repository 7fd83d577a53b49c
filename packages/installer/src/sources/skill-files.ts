import { isCredentialPath } from '@skillhelm/catalog/internal';
import {
  isInside,
  isSkillhelmError,
  joinPath,
  listSkillFiles,
  SkillhelmError,
  type Diagnostic,
  type FileEntry,
  type Folder,
  type Limits,
} from '@skillhelm/core';
import { mapConcurrently } from '../concurrency.ts';
import type { Contents } from '../contents.ts';
import { assertDistinctPaths } from '../names.ts';
import { spoolFile, type Spool } from '../spool.ts';

export interface ReadOptions {
  limits: Limits;
  spool: Spool;
  /** The real path of the source's top, which no link may leave. By default the skill is all of its source. */
  top?: string;
  /** The real path of a file or folder to leave out. */
  except?: string;
  /** Chooses among the files, by their paths in the skill. */
  keep?: (path: string) => boolean;
}

function linkRefused(link: string, reason: string): SkillhelmError {
  return new SkillhelmError('PATH_OUTSIDE', `The link ${JSON.stringify(link)} ${reason}.`, {
    remedy: 'Give a source that holds both the skill and what it links to, or replace the link with a copy.',
  });
}

function leftOut(code: string, path: string, reason: string): Diagnostic {
  return { code, severity: 'warning', message: `${reason}, and is left out.`, remedy: 'Fix it at the source.', path };
}

/** Whether a path in a local source is Git's folder or a credential. `path` is relative to the source's top. */
export const isPrivatePath = (path: string): boolean => /(^|\/)\.git(\/|$)/i.test(path) || isCredentialPath(path);

/** Reads a skill into the spool. A link becomes a copy of what it leads to, which must lie in the skill's source. */
export async function readContents({ files, path }: Folder, options: ReadOptions): Promise<Contents> {
  const root = (await files.realPath?.(path)) ?? path;
  const { limits, spool, top = root, except, keep = () => true } = options;
  const diagnostics: Diagnostic[] = [];
  // For each folder of the walk, the real paths of itself and of those that led to it.
  const trails = new Map([[root, [root]]]);
  const inSkill = (file: string): string => file.slice(root.length + 1);

  async function follow(link: string): Promise<string | undefined> {
    let real: string | undefined;
    try {
      real = (await files.realPath?.(link)) ?? link;
    } catch (error) {
      if (isSkillhelmError(error, 'FILE_NOT_FOUND')) {
        diagnostics.push(leftOut('LINK_DANGLING', inSkill(link), `The link ${inSkill(link)} leads nowhere`));
        return undefined;
      }
      if (!isSkillhelmError(error, 'PATH_OUTSIDE')) throw error;
    }
    if (real === undefined || !isInside(top, real)) throw linkRefused(link, 'leads outside the source');
    if (real !== root && isInside(real, root)) throw linkRefused(link, 'leads to a folder above its skill');
    return real;
  }

  /** Shows each link as what it leads to. */
  async function list(folder: string): Promise<FileEntry[]> {
    const trail = trails.get(folder)!;
    const entries: FileEntry[] = [];
    for (const { name, kind } of await files.list(folder)) {
      if (name === 'node_modules') continue;
      const child = joinPath(folder, name);
      const real = kind === 'link' ? await follow(child) : joinPath(trail[0]!, name);
      if (real === undefined || real === except || trail.includes(real)) continue;
      if (!isInside(root, real) && isPrivatePath(real.slice(top.length))) {
        diagnostics.push(leftOut('SECRET_FILE', inSkill(child), `${inSkill(child)} may be a credential of the source`));
        continue;
      }
      if (kind !== 'file') trails.set(child, [real, ...trail]);
      entries.push({ name, kind: kind === 'link' ? 'file' : kind });
    }
    return entries;
  }

  const listed = (await listSkillFiles({ files: { ...files, list }, path: root }, limits)).filter((file) =>
    keep(file.path),
  );
  assertDistinctPaths(listed.map((file) => file.path));
  return {
    diagnostics,
    files: await mapConcurrently(listed, async (file) => ({
      path: file.path.normalize('NFC'),
      content: await spoolFile(spool, files, joinPath(root, file.path), file.size),
      executable: file.executable,
    })),
  };
}
