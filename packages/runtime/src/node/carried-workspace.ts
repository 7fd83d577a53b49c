// A workspace whose record is the journal: a manifest, and one blob for each distinct content, under the run's prefix.
import { constants, type Stats } from 'node:fs';
import { lstat, mkdir, readdir, readFile, readlink, rm, rmdir, symlink, writeFile } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import type { RunWorkspace } from '@skillhelm/agent-loop';
import { SkillhelmError, type Limits } from '@skillhelm/core';
import { limitExceeded, sha256, toBytes } from '@skillhelm/core/internal';
import type { Workspace } from '@skillhelm/sandbox-core';
import { freshWorkspace } from '@skillhelm/sandbox-node';
import type { JournalStore } from '@skillhelm/state-journal';
import { artifactKey, type RunBlobs } from '@skillhelm/state-journal/internal';

export interface Carrying {
  store: JournalStore;
  limits: Limits;
  /** Takes secrets out of a file before it is stored. */
  redactor: { bytes(original: Uint8Array): Uint8Array };
}

/** A folder comes before what it holds. */
type Entry = { path: string } & (
  | { kind: 'folder' }
  | { kind: 'link'; target: string }
  | { kind: 'file'; digest: string; executable: boolean }
);

const format = 1;
const manifestName = 'workspace/manifest';
const contentName = (digest: string): string => `workspace/${digest}`;
const digestsOf = (entries: readonly Entry[]): Set<string> =>
  new Set(entries.flatMap((entry) => (entry.kind === 'file' ? entry.digest : [])));

// File times are coarse, so only those of a file that has been still for this long will show its next change.
const settledMs = 2000;

function damaged(runId: string, problem: string): SkillhelmError {
  return new SkillhelmError('JOURNAL_CORRUPT', `The stored workspace of run ${runId} ${problem}.`, {
    remedy: 'If the run is at work, try again. Otherwise restore the journal from a backup, or delete the run.',
  });
}

async function readManifest(store: JournalStore, runId: string): Promise<Entry[]> {
  const bytes = await store.getBlob(artifactKey(runId, manifestName));
  if (!bytes) return [];
  const manifest = JSON.parse(new TextDecoder().decode(bytes)) as { format: number; entries: Entry[] };
  if (manifest.format <= format) return manifest.entries;
  throw new SkillhelmError('JOURNAL_TOO_NEW', `A newer Skillhelm stored the workspace of run ${runId}.`, {
    remedy: 'Upgrade Skillhelm. The workspace was left untouched.',
  });
}

/** Fills a folder that does not exist yet. */
async function restore(root: string, runId: string, store: JournalStore): Promise<Entry[]> {
  const entries = await readManifest(store, runId);
  const folders = new Set([root]);
  await mkdir(root, { recursive: true, mode: 0o700 });
  for (const entry of entries) {
    const path = resolve(root, entry.path);
    // Only folders that were made here are written to, so nothing goes through a link or out of the root.
    if (!folders.has(resolve(path, '..'))) throw damaged(runId, `has a stray path ${JSON.stringify(entry.path)}`);
    if (entry.kind === 'folder') {
      await mkdir(path);
      folders.add(path);
    } else if (entry.kind === 'link') {
      await symlink(entry.target, path);
    } else {
      const bytes = await store.getBlob(artifactKey(runId, contentName(entry.digest)));
      if (!bytes) throw damaged(runId, `lacks the content of ${JSON.stringify(entry.path)}`);
      await writeFile(path, bytes, { flag: 'wx', mode: entry.executable ? 0o777 : 0o666 });
    }
  }
  return entries;
}

/** Links are not followed. The limits are checked before anything is read. */
async function survey(root: string, { carriedFiles, carriedBytes }: Limits): Promise<Map<string, Stats>> {
  const found = new Map<string, Stats>();
  let bytes = 0;
  async function visit(folder: string): Promise<void> {
    for (const name of (await readdir(join(root, folder))).sort()) {
      const path = join(folder, name).replaceAll(sep, '/');
      const stats = await lstat(join(root, path));
      found.set(path, stats);
      if (stats.isFile()) bytes += stats.size;
      if (found.size > carriedFiles) throw limitExceeded('carriedFiles', carriedFiles, 'The workspace');
      if (bytes > carriedBytes) throw limitExceeded('carriedBytes', carriedBytes, 'The workspace');
      if (stats.isDirectory()) await visit(path);
    }
  }
  await visit('');
  return found;
}

/** Gives a function that says how the blobs must change for them to match the folder again. */
function trackChanges(root: string, restored: Entry[], { limits, redactor }: Carrying): () => Promise<RunBlobs> {
  const digestByStamp = new Map<string, string>();
  let stored = restored;

  return async () => {
    const changes = new Map<string, Uint8Array | undefined>();
    const storedDigests = digestsOf(stored);
    const settledBefore = Date.now() - settledMs;

    async function keepContent(path: string, { ino, size, ctimeMs }: Stats): Promise<string> {
      const stamp = `${ino} ${size} ${ctimeMs} ${path}`;
      const known = digestByStamp.get(stamp);
      if (known && storedDigests.has(known)) return known;
      const bytes = await readFile(join(root, path), { flag: constants.O_RDONLY | constants.O_NOFOLLOW });
      const digest = await sha256(bytes);
      if (!storedDigests.has(digest)) changes.set(contentName(digest), redactor.bytes(bytes));
      if (ctimeMs < settledBefore) digestByStamp.set(stamp, digest);
      return digest;
    }

    const entries: Entry[] = [];
    for (const [path, stats] of await survey(root, limits)) {
      if (stats.isDirectory()) entries.push({ path, kind: 'folder' });
      if (stats.isSymbolicLink()) entries.push({ path, kind: 'link', target: await readlink(join(root, path)) });
      if (stats.isFile()) {
        entries.push({
          path,
          kind: 'file',
          digest: await keepContent(path, stats),
          executable: (stats.mode & 0o100) > 0,
        });
      }
    }
    if (JSON.stringify(entries) === JSON.stringify(stored)) return changes;

    const inUse = digestsOf(entries);
    for (const digest of storedDigests) if (!inUse.has(digest)) changes.set(contentName(digest), undefined);
    stored = entries;
    return changes.set(manifestName, toBytes(JSON.stringify({ format, entries })));
  };
}

/** Each holder of the run gets a folder of its own below `parent`, so that one which was fenced disturbs no other. */
export async function openCarriedWorkspace(
  parent: string,
  runId: string,
  carrying: Carrying,
): Promise<Workspace & RunWorkspace> {
  const root = resolve(parent, crypto.randomUUID().slice(0, 8));
  async function close(): Promise<void> {
    await rm(root, { recursive: true, force: true });
    // It stays while it holds another's folder.
    await rmdir(parent).catch(() => {});
  }

  try {
    const changes = trackChanges(root, await restore(root, runId, carrying.store), carrying);
    // Calls that only read run together, and each asks for a snapshot.
    let last: Promise<RunBlobs> | undefined;
    return { ...freshWorkspace(root), close, snapshot: () => (last = last?.then(changes) ?? changes()) };
  } catch (error) {
    await close();
    throw error;
  }
}

/** For a person to look at. Changes to it do not reach the run. */
export async function copyCarriedWorkspace(parent: string, runId: string, { store }: Carrying): Promise<string> {
  const root = resolve(parent, 'copy');
  await rm(root, { recursive: true, force: true });
  await restore(root, runId, store);
  return root;
}
