// A run's files as a person may see them: no credential of a named folder, no secret's value, and through no link.
import {
  cleanRelativePath,
  compareText,
  joinPath,
  limitExceeded,
  SkillhelmError,
  type FileEntry,
  type FileInfo,
  type Files,
  type Limits,
} from '@skillhelm/core';
import type { createRedactor } from '@skillhelm/sandbox-node';
import { readContent, type Recorder } from '@skillhelm/sandbox-node/internal/checkpoints';
import type { WorkspacePlace } from '@skillhelm/state-journal';
import type { Workspaces } from './workspace.ts';

export type Redactor = ReturnType<typeof createRedactor>;

export interface WorkspaceEntry extends FileEntry {
  /** In bytes, for a file. */
  size?: number;
}

/** Paths are clean and relative. What is hidden does not exist. */
interface View {
  list(folder: string): Promise<WorkspaceEntry[]>;
  sizeOf(file: string): Promise<number | undefined>;
  read(file: string): Promise<Uint8Array>;
}

function notFound(path: string): SkillhelmError {
  return new SkillhelmError('FILE_NOT_FOUND', `The workspace has no ${JSON.stringify(path)} to show.`, {
    remedy: 'List its folder again. Credentials are hidden, and links are not followed.',
  });
}

function folderView(files: Files, root: string, isHidden: (path: string) => Promise<boolean>): View {
  const at = (path: string): string => joinPath(root, path);
  // `stat` follows links, and must tell nothing of where one leads.
  async function infoOf(path: string): Promise<FileInfo | undefined> {
    const info = await files.stat(at(path));
    return info && (await files.realPath?.(at(path))) === at(path) ? info : undefined;
  }
  const sizeOf: View['sizeOf'] = (path) => infoOf(path).then((info) => (info?.kind === 'file' ? info.size : undefined));
  return {
    sizeOf: async (path) => ((await isHidden(path)) ? undefined : sizeOf(path)),
    read: (path) => files.read(at(path)),
    async list(folder) {
      if ((await isHidden(folder)) || (await infoOf(folder))?.kind !== 'folder') throw notFound(folder);
      const entries = await files.list(at(folder));
      // Asked together, they cost the guard one survey.
      const hidden = await Promise.all(entries.map(({ name }) => isHidden(joinPath(folder, name))));
      const shown: WorkspaceEntry[] = [];
      for (const { name, kind } of entries.filter((_, place) => !hidden[place]))
        shown.push({ name, kind, ...(kind === 'file' && { size: await sizeOf(joinPath(folder, name)) }) });
      return shown;
    },
  };
}

/** For a persisted workspace, which would otherwise be written out whole for each look. */
function checkpointView({ tree, store }: Recorder): View {
  return {
    sizeOf: async (path) => (tree.get(path)?.kind === 'file' ? tree.get(path)?.size : undefined),
    read: (path) => readContent(store, tree.get(path)!),
    async list(folder) {
      if (folder !== '.' && tree.get(folder)?.kind !== 'folder') throw notFound(folder);
      return [...tree.children(folder === '.' ? '' : folder)].flatMap(([name, { kind, size }]) =>
        kind === 'special' ? [] : { name, kind, ...(kind === 'file' && { size }) },
      );
    },
  };
}

async function viewing<Result>(
  workspaces: Workspaces,
  place: WorkspacePlace,
  use: (view: View) => Promise<Result>,
): Promise<Result> {
  if (place.persisted) return use(checkpointView(await workspaces.history(place)));
  const workspace = await workspaces.open(place);
  const { files, path: root, guard } = workspace;
  // Git's configuration may hold a token, which a guest is not shown either.
  const isHidden = async (path: string): Promise<boolean> =>
    path !== '.' && (/(^|\/)\.git(\/|$)/i.test(path) || (await guard?.access(path)) === 'hidden');
  return use(folderView(files, root, isHidden)).finally(() => workspace.close());
}

export async function listWorkspace(
  workspaces: Workspaces,
  place: WorkspacePlace,
  folder: string,
): Promise<WorkspaceEntry[]> {
  const entries = await viewing(workspaces, place, (view) => view.list(cleanRelativePath(folder)));
  const rank = ({ kind }: FileEntry): number => (kind === 'folder' ? 0 : 1);
  return entries.sort((a, b) => rank(a) - rank(b) || compareText(a.name, b.name));
}

export async function readWorkspaceFile(
  workspaces: Workspaces,
  place: WorkspacePlace,
  path: string,
  { secrets, limits }: { secrets: Redactor; limits: Limits },
): Promise<Uint8Array> {
  const file = cleanRelativePath(path);
  const bytes = await viewing(workspaces, place, async (view) => {
    const size = await view.sizeOf(file);
    if (size === undefined) throw notFound(file);
    if (size > limits.artifactBytes) throw limitExceeded('artifactBytes', limits.artifactBytes, file);
    return view.read(file);
  });
  const held = secrets.nameIn(bytes);
  if (held === undefined) return bytes;
  throw new SkillhelmError('FILE_HOLDS_SECRET', `${file} holds the value of ${held}, so it is not given out.`, {
    remedy: 'Open it in the workspace, on the machine that has it.',
  });
}
