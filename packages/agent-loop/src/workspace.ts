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
import { artifactIfStored, checkArtifact, workspacePlace } from '@skillhelm/state-journal';
import { listingChanges } from './listing-changes.ts';
import { rootOf, type Lease } from './lease.ts';

export interface HeldWorkspace {
  workspace: Workspace;
  record: Checkpoints['record'];
}

export const noChanges: WorkspaceChanges = { written: [], removed: [] };

async function open({ setup, run }: Lease): Promise<HeldWorkspace> {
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

function hold(lease: Lease): Promise<HeldWorkspace> {
  return (lease.workspace ??= open(lease).catch((error: unknown) => {
    lease.workspace = undefined;
    throw error;
  }));
}

export async function openWorkspace(lease: Lease): Promise<Workspace> {
  return (await hold(rootOf(lease))).workspace;
}

/** Runs the tools' clean-ups for this lease, such as closing the sandbox session. A failed clean-up does not fail the run. */
export async function endToolLease(lease: Lease): Promise<void> {
  const cleanUps = lease.toolLease?.cleanUps ?? [];
  lease.toolLease = undefined;
  for (const cleanUp of cleanUps.reverse()) await cleanUp().catch(() => {});
}

export async function closeWorkspace(lease: Lease): Promise<void> {
  await endToolLease(lease);
  const held = lease.workspace;
  lease.workspace = undefined;
  await held?.then(({ workspace }) => workspace.close?.()).catch(() => {});
}

/**
 * Records the workspace, and stages what the journal keeps of it. `working` is as in `Checkpoints.record`.
 * A child's checkpoints are its root's, so that one diff and one undo cover both.
 */
export async function checkpoint(lease: Lease, working?: boolean): Promise<WorkspaceChanges> {
  const root = rootOf(lease);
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
export async function checkpointAfterWork(lease: Lease): Promise<WorkspaceChanges> {
  try {
    return await checkpoint(lease);
  } catch (error) {
    const root = rootOf(lease);
    const isPersisted = workspacePlace(root.run).persisted;
    if (isPersisted) await closeWorkspace(root);
    if (isPersisted && root.run.hasBackground) root.writer.record({ type: 'background.changed', running: false });
    const what = isPersisted
      ? 'were undone, and its processes were ended'
      : 'stand, but could not be listed or recorded';
    const text = `The last call's changes to the workspace ${what}. ${toErrorInfo(error).message}`;
    lease.writer.record({ type: 'notice', code: 'WORKSPACE_NOT_KEPT', text });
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
export async function attachFile(lease: Lease, attachment: Attachment): Promise<Artifact> {
  const file = await readAttachment(attachment, lease.setup.limits.artifactBytes);
  const { content } = checkArtifact(file, lease.setup.limits.artifactBytes);
  const folder = await openWorkspace(lease);
  // A child's program may be at work, and what it writes must stay the run's doing.
  const working = (): true | undefined => (rootOf(lease).writers?.count ? true : undefined);
  await checkpoint(lease, working());
  const name = await placeFile(folder, baseName(file.name.replaceAll('\\', '/')) || 'file', content);
  await checkpoint(lease, working());
  return lease.writer.stageArtifact({ ...file, name, content });
}
