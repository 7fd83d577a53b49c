import {
  baseName,
  memoryFiles,
  readAttachment,
  resolveInside,
  sha256,
  toErrorInfo,
  type Artifact,
  type Attachment,
  type Checkpoints,
  type Folder,
  type Workspace,
  type WorkspaceChanges,
} from '@skillhelm/core';
import { artifactIfStored, workspacePlace } from '@skillhelm/state-journal';
import { checkArtifact } from '@skillhelm/state-journal/internal';
import { listingChanges } from './listing-changes.ts';
import { rootOf, type Session } from './session.ts';

export interface HeldWorkspace {
  workspace: Workspace;
  record: Checkpoints['record'];
}

export const noChanges: WorkspaceChanges = { written: [], removed: [] };

async function open({ setup, run }: Session): Promise<HeldWorkspace> {
  const place = workspacePlace(run);
  const given = await setup.workspace?.({ runId: place.owner, settings: run.start.settings, place });
  const workspace = given ?? { files: memoryFiles(), path: '/', fresh: true };
  const { files, path, checkpoints } = workspace;
  // An empty workspace in a run with attachments was lost, or was on another machine.
  const mayBeLost = !checkpoints?.takeBlobs && place.folder === undefined && run.attachments.length > 0;
  if (mayBeLost && (await files.list(path)).length === 0) {
    for (const { id, name } of run.attachments) {
      const bytes = await artifactIfStored(setup.journal, run.id, id);
      // The name is the journal's word, so it cannot be a path.
      if (bytes) await files.write(await resolveInside(workspace, name), bytes);
    }
  }
  return { workspace, record: checkpoints ? (mark) => checkpoints.record(mark) : listingChanges(workspace) };
}

function hold(session: Session): Promise<HeldWorkspace> {
  return (session.workspace ??= open(session).catch((error: unknown) => {
    session.workspace = undefined;
    throw error;
  }));
}

export async function openWorkspace(session: Session): Promise<Workspace> {
  return (await hold(rootOf(session))).workspace;
}

/** Ends what tools keep for the run, such as its sandbox session. What cannot be cleaned up fails no run. */
export async function endLease(session: Session): Promise<void> {
  const cleanUps = session.lease?.cleanUps ?? [];
  session.lease = undefined;
  for (const cleanUp of cleanUps.reverse()) await cleanUp().catch(() => {});
}

export async function closeWorkspace(session: Session): Promise<void> {
  await endLease(session);
  const held = session.workspace;
  session.workspace = undefined;
  await held?.then(({ workspace }) => workspace.close?.()).catch(() => {});
}

/**
 * Records the workspace, and stages what the journal keeps of it. `working` is as in `Checkpoints.record`.
 * A child's checkpoints are its root's, so that one diff and one undo cover both.
 */
export async function checkpoint(session: Session, working?: boolean): Promise<WorkspaceChanges> {
  const root = rootOf(session);
  const { workspace, record } = await hold(root);
  const changes = await record({ revision: root.run.revision, working: working ?? root.run.hasBackground });
  const blobs = workspace.checkpoints?.takeBlobs?.();
  if (blobs) root.writer.stageBlobs(blobs);
  return changes;
}

/**
 * The checkpoint after work that is done, which must not fail that work. What a workspace that follows its run cannot
 * keep is undone, so that every machine sees the same files.
 */
export async function checkpointAfterWork(session: Session): Promise<WorkspaceChanges> {
  try {
    return await checkpoint(session);
  } catch (error) {
    const root = rootOf(session);
    const isCarried = workspacePlace(root.run).carried;
    if (isCarried) await closeWorkspace(root);
    if (isCarried && root.run.hasBackground) root.writer.record({ type: 'background.changed', running: false });
    const what = isCarried ? 'were undone, and its processes were ended' : 'stand, but could not be listed or recorded';
    const text = `The last call's changes to the workspace ${what}. ${toErrorInfo(error).message}`;
    session.writer.record({ type: 'notice', code: 'WORKSPACE_NOT_KEPT', text });
    return noChanges;
  }
}

/** Never replaces a different file: `data.csv` becomes `data-2.csv`. */
async function placeFile(folder: Folder, wanted: string, bytes: Uint8Array): Promise<string> {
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
  // A child's program may be at work, and what it writes must stay the run's doing.
  const working = (): true | undefined => (rootOf(session).writers?.count ? true : undefined);
  await checkpoint(session, working());
  const name = await placeFile(folder, baseName(file.name.replaceAll('\\', '/')) || 'file', content);
  await checkpoint(session, working());
  return session.writer.stageArtifact({ ...file, name, content });
}
