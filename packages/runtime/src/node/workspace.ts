// The one place that opens a run's workspace.
import { mkdir, rmdir, utimes } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Checkpoints, Limits, Workspace } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { freshWorkspace, namedWorkspace } from '@skillhelm/sandbox-node';
import {
  openDiskStore,
  openJournalStore,
  openRecorder,
  storedTree,
  writeTree,
  type PersistedStore,
  type Recorder,
} from '@skillhelm/sandbox-node/internal/checkpoints';
import { artifactKey, type JournalStore, type WorkspacePlace } from '@skillhelm/state-journal';
import { userStateFolder, type Project } from './project.ts';
import { latestRunPointer, removeFolder, removeStalePrivateFolders, runFolder } from './run-folders.ts';
import type { Variables } from './secrets.ts';
import { providerKeys } from './without-keys.ts';

export interface WorkspacesOptions {
  store: JournalStore;
  limits: Limits;
  /** What a run's scripts are given. The journal never gets their values. */
  secretsOf(this: void, runId: string): Promise<Variables>;
}

export interface RecordedWorkspace extends Workspace {
  checkpoints: Checkpoints;
  /** The checkpoints in full, for diff, undo and fork. */
  recorder(): Promise<Recorder>;
  /** Takes what an undo replaces that no checkpoint holds. */
  asideFolder?: string;
  close(): Promise<void>;
}

export interface Workspaces {
  open(place: WorkspacePlace): Promise<RecordedWorkspace>;
  /** The run's checkpoints, to be read. It opens no workspace, and needs no closing. */
  history(place: WorkspacePlace): Promise<Recorder>;
  /** For a person to look at. Of a persisted workspace it is a new copy, whose changes do not reach the run. */
  path(place: WorkspacePlace): Promise<string>;
  /** A fresh workspace of which nothing is kept elsewhere, so that removing its folder removes all. */
  scratch(runId: string): Workspace;
  /** As `open`, for a new run whose workspace `fill` makes, in a folder that does not exist yet. */
  create(place: WorkspacePlace, fill: (folder: string) => Promise<void>): Promise<RecordedWorkspace>;
}

const dayMs = 86_400_000;

export function openWorkspaces(project: Project, { store, limits, secretsOf }: WorkspacesOptions): Workspaces {
  const ownFolder = ({ owner }: WorkspacePlace): string => resolve(runFolder(project, 'workspaces', owner));
  let sweptAt = 0;

  async function journalStore({ runId }: WorkspacePlace, wantsValues: boolean): Promise<PersistedStore> {
    const getBlob = (name: string): Promise<Uint8Array | undefined> => store.getBlob(artifactKey(runId, name));
    const variables = await secretsOf(runId);
    return openJournalStore({ runId, getBlob, limits, variables, forbidden: providerKeys(), lenient: !wantsValues });
  }

  async function diskRecorder(place: WorkspacePlace, root: string, guard?: Workspace['guard']): Promise<Recorder> {
    const folder = resolve(runFolder(project, 'checkpoints', place.runId));
    const isShared = place.folder !== undefined || place.owner !== place.runId;
    const pointer = isShared ? latestRunPointer(project, root) : undefined;
    return openRecorder({ root, guard, limits, lean: true, store: await openDiskStore({ folder, pointer, limits }) });
  }

  async function privateFolder(path: string): Promise<Workspace['privateFolder']> {
    await mkdir(path, { recursive: true, mode: 0o700 });
    return { files: nodeFiles(), path: resolve(path) };
  }

  async function openInPlace(place: WorkspacePlace): Promise<RecordedWorkspace> {
    const own = await privateFolder(runFolder(project, 'private', place.owner));
    const rules = { hide: [project.home, userStateFolder()], protect: project.roots };
    const workspace =
      place.folder === undefined
        ? freshWorkspace(ownFolder(place))
        : namedWorkspace(place.folder, { ...rules, stateFolder: join(userStateFolder(), 'guard') });
    // A call that only reads does not pay for the log.
    let opening: Promise<Recorder> | undefined;
    const recorder = (): Promise<Recorder> => (opening ??= diskRecorder(place, workspace.path, workspace.guard));
    return {
      ...workspace,
      recorder,
      privateFolder: own,
      asideFolder: resolve(runFolder(project, 'checkpoints', place.runId), 'set-aside'),
      checkpoints: {
        record: async (mark) => (await recorder()).record(mark),
        uncovered: async () => (await recorder()).uncovered(),
      },
      async close() {
        await (await opening?.catch(() => undefined))?.close();
        await workspace.close?.();
      },
    };
  }

  /** Each holder of the run gets a folder of its own, so that one which was fenced disturbs no other. */
  async function openPersisted(
    place: WorkspacePlace,
    fill?: (folder: string) => Promise<void>,
  ): Promise<RecordedWorkspace> {
    const folder = join(ownFolder(place), crypto.randomUUID().slice(0, 8));
    const visitor = runFolder(project, 'visitors', place.owner);
    async function close(): Promise<void> {
      await removeFolder(folder);
      // It stays while it holds another's folder.
      await rmdir(ownFolder(place)).catch(() => {});
    }

    try {
      const persisted = await journalStore(place, true);
      await (fill ? fill(folder) : writeTree(folder, await storedTree(persisted), persisted));
      const workspace = freshWorkspace(folder);
      const everything = {
        checkpointFiles: limits.carriedFiles,
        checkpointFileBytes: Infinity,
        checkpointBytes: Infinity,
      };
      const recorder = await openRecorder({ root: workspace.path, store: persisted, limits: everything, lean: false });
      const own = await privateFolder(visitor);
      await utimes(visitor, new Date(), new Date());
      if (Date.now() - sweptAt > dayMs) {
        sweptAt = Date.now();
        // Another worker on this machine may be removing them too.
        await removeStalePrivateFolders(project, sweptAt - 7 * dayMs).catch(() => {});
      }
      const { record, uncovered } = recorder;
      const checkpoints = { record, uncovered, takeBlobs: () => persisted.takeBlobs() };
      return { ...workspace, checkpoints, recorder: async () => recorder, privateFolder: own, close };
    } catch (error) {
      await close();
      throw error;
    }
  }

  return {
    open: (place) => (place.persisted ? openPersisted(place) : openInPlace(place)),
    async create(place, fill) {
      if (place.persisted) return openPersisted(place, fill);
      await fill(ownFolder(place));
      return openInPlace(place);
    },
    scratch: (runId) => freshWorkspace(runFolder(project, 'workspaces', runId)),
    async history(place) {
      const root = place.folder ?? ownFolder(place);
      if (!place.persisted) return diskRecorder(place, root);
      return openRecorder({ root, store: await journalStore(place, false), limits, lean: false });
    },
    async path(place) {
      if (!place.persisted) return place.folder ?? ownFolder(place);
      const folder = join(ownFolder(place), 'copy');
      const persisted = await journalStore(place, false);
      await removeFolder(folder);
      await writeTree(folder, await storedTree(persisted), persisted);
      return folder;
    },
  };
}
