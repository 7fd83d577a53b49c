import { checkArtifact } from '@skillhelm/state-journal/internal';
import { memoryFiles, toErrorInfo, type Artifact, type Attachment, type Folder } from '@skillhelm/core';
import { baseName, joinPath, readAttachment, resolveInside, sha256 } from '@skillhelm/core/internal';
import type { Run } from '@skillhelm/state-journal';
import type { RunWorkspace } from './options.ts';
import type { Session } from './session.ts';

/** The run whose workspace this one works in: itself, unless it continues another. */
export function workspaceOwner({ id, start }: Run): string {
  return typeof start.settings?.workspaceOf === 'string' ? start.settings.workspaceOf : id;
}

async function open({ setup, run }: Session): Promise<RunWorkspace> {
  const folder: RunWorkspace = (await setup.workspace?.({
    runId: workspaceOwner(run),
    settings: run.start.settings,
  })) ?? {
    files: memoryFiles(),
    path: '/',
  };
  // An empty workspace in a run with attachments was lost, or was on another machine.
  if (!folder.snapshot && run.attachments.length > 0 && (await folder.files.list(folder.path)).length === 0) {
    for (const { id, name } of run.attachments) {
      await folder.files.write(joinPath(folder.path, name), await setup.journal.readArtifact(run.id, id));
    }
  }
  return folder;
}

export function openWorkspace(session: Session): Promise<RunWorkspace> {
  return (session.workspace ??= open(session).catch((error: unknown) => {
    session.workspace = undefined;
    throw error;
  }));
}

/** A copy that cannot be removed costs only disk space, so it fails no run. */
export async function closeWorkspace(session: Session): Promise<void> {
  const { workspace } = session;
  session.workspace = undefined;
  await workspace?.then((folder) => folder.close?.()).catch(() => {});
}

async function stageSnapshot({ writer }: Session, folder: RunWorkspace): Promise<void> {
  if (folder.snapshot) writer.stageBlobs(await folder.snapshot());
}

/** Stages what a call did to the workspace. What cannot be kept is undone, so that every machine sees the same files. */
export async function keepWorkspace(session: Session): Promise<void> {
  try {
    if (session.workspace) await stageSnapshot(session, await session.workspace);
  } catch (error) {
    await closeWorkspace(session);
    const text = `The last call's changes to the workspace were undone. ${toErrorInfo(error).message}`;
    session.writer.record({ type: 'notice', code: 'WORKSPACE_NOT_KEPT', text });
  }
}

/** Never replaces a different file: `data.csv` becomes `data-2.csv`. */
async function place(folder: Folder, wanted: string, bytes: Uint8Array): Promise<string> {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? wanted : wanted.replace(/(?<=.)(\.[^.]*)?$/s, `-${copy}$1`);
    const path = await resolveInside(folder, name);
    const present = await folder.files.stat(path);
    if (!present) {
      await folder.files.write(path, bytes);
      return name;
    }
    const mayBeSame = present.kind === 'file' && present.size === bytes.length;
    if (mayBeSame && (await sha256(await folder.files.read(path))) === (await sha256(bytes))) return name;
  }
}

/** Puts a person's file in the workspace and stages it for the journal. */
export async function attachFile(session: Session, attachment: Attachment): Promise<Artifact> {
  const file = await readAttachment(attachment, session.setup.limits.artifactBytes);
  const { content } = checkArtifact(file, session.setup.limits.artifactBytes);
  const folder = await openWorkspace(session);
  const name = await place(folder, baseName(file.name.replaceAll('\\', '/')) || 'file', content);
  await stageSnapshot(session, folder);
  return session.writer.stageArtifact({ ...file, name, content });
}
