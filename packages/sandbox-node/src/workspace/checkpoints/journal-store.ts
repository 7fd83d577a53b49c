// Checkpoints that follow their run: a manifest, and one blob for each distinct content.
import { createHash } from 'node:crypto';
import { limitExceeded, SkillhelmError, type Limits } from '@skillhelm/core';
import { createSecrets } from './secrets.ts';
import { toStored, type CheckpointStore, type StoredChange, type StoredCheckpoint } from './store.ts';
import { isSameWithLinks, type Entry, type SecretCut, type Tree } from './tree.ts';

export interface JournalStoreOptions {
  runId: string;
  /** By name within the run. */
  getBlob(name: string): Promise<Uint8Array | undefined>;
  limits: Pick<Limits, 'carriedFiles' | 'carriedBytes'>;
  /** Their values are cut out of what is stored, and put back on restore. */
  variables: Readonly<Record<string, string>>;
  /** Values that no guest may be given, such as a provider's key. A file that holds one is refused. */
  forbidden: Readonly<Record<string, string>>;
  /** For a reader: a file that holds an unknown value counts as missing. For a worker it is an error. */
  lenient: boolean;
}

export interface PersistedStore extends CheckpointStore {
  takeBlobs(): ReadonlyMap<string, Uint8Array | undefined>;
}

type EntryOfFormat1 = { path: string; kind: Entry['kind']; target?: string; digest?: string; executable?: boolean };

type Manifest =
  | { format: 1; entries: EntryOfFormat1[] }
  /** `held` has the size of each content that is stored, the least recently used first. */
  | { format: 2; checkpoints: StoredCheckpoint[]; held: [digest: string, size: number][] };

const manifestName = 'workspace/manifest';
const contentName = (digest: string): string => `workspace/sha256:${digest}`;

/** It must say nothing of a secret. Another function for a file with cuts keeps it apart from every file without. */
function digestOf(bytes: Buffer, cuts: readonly SecretCut[]): string {
  const hasher = cuts.length > 0 ? createHash('sha512-256').update(JSON.stringify(cuts)) : createHash('sha256');
  return hasher.update(bytes).digest('hex');
}

function fromFormat1({ path, kind, target, digest, executable }: EntryOfFormat1): StoredChange {
  const mode = kind === 'file' && !executable ? 0o644 : 0o755;
  const content = digest === undefined ? undefined : { digest: digest.replace('sha256:', '') };
  return [path, { kind, mode, target, content, size: 0, ino: 0, born: 0, mtime: Date.now(), ctime: 0 }];
}

export async function openJournalStore(options: JournalStoreOptions): Promise<PersistedStore> {
  const { runId, limits } = options;
  const secrets = createSecrets(options.variables, options.lenient);
  const forbidden = createSecrets(options.forbidden);
  const blobs = new Map<string, Uint8Array | undefined>();
  let isStale = false;

  function damaged(problem: string): SkillhelmError {
    return new SkillhelmError('JOURNAL_CORRUPT', `The stored workspace of run ${runId} ${problem}.`, {
      remedy: 'If the run is at work, try again. Otherwise restore the journal from a backup, or delete the run.',
    });
  }

  function notKept(problem: string): SkillhelmError {
    return new SkillhelmError('WORKSPACE_NOT_KEPT', `${problem}, so the journal cannot keep it.`.toWellFormed(), {
      remedy: 'Leave it out of the workspace, or put it in /tmp.',
    });
  }

  function refuseForbidden(bytes: Buffer, subject: string): void {
    const [cut] = forbidden.cut(bytes).cuts;
    if (cut) throw notKept(`${subject} holds the value of ${cut.name}`);
  }

  async function readManifest(): Promise<Manifest> {
    const bytes = await options.getBlob(manifestName);
    let manifest: Manifest = { format: 2, checkpoints: [], held: [] };
    try {
      if (bytes) manifest = JSON.parse(new TextDecoder().decode(bytes)) as Manifest;
    } catch {
      throw damaged('has a manifest that is not JSON');
    }
    if (manifest.format <= 2) return manifest;
    throw new SkillhelmError('JOURNAL_TOO_NEW', `A newer Skillhelm stored the workspace of run ${runId}.`, {
      remedy: 'Upgrade Skillhelm. The workspace was left untouched.',
    });
  }

  /** Whoever can write to the journal chose these, so they get no path outside, no owner and no set-id bit. */
  function toLocal([stored, entry]: StoredChange): StoredChange {
    const path = secrets.fillName(stored);
    const names = path.split(process.platform === 'win32' ? /[/\\:]/ : '/');
    if (names.some((name) => ['', '.', '..'].includes(name)))
      throw damaged(`has a stray path ${JSON.stringify(stored)}`);
    const target = entry?.target === undefined ? undefined : secrets.fillName(entry.target);
    return [path, entry && { ...entry, target, mode: entry.mode & 0o1777, owner: undefined, omitted: undefined }];
  }

  function toPortable([path, entry]: StoredChange): StoredChange {
    if (!entry || entry.kind === 'special') return [secrets.cutName(path), null];
    const target = entry.target === undefined ? undefined : secrets.cutName(entry.target);
    return [secrets.cutName(path), { ...entry, target, ctime: 0, born: 0, owner: undefined }];
  }

  const manifest = await readManifest();
  const checkpoints = manifest.format === 2 ? manifest.checkpoints : [];
  const oldEntries = manifest.format === 1 ? manifest.entries.map(fromFormat1).map(toLocal) : [];
  const held = new Map(
    manifest.format === 2
      ? manifest.held
      : oldEntries.flatMap(([, entry]) => (entry?.content ? [[entry.content.digest, 0] as const] : [])),
  );

  /** Earlier versions may take as much room again as the workspace. */
  function dropOldVersions(tree: Tree): void {
    for (const [, { content, size }] of tree.entries()) {
      if (content && held.delete(content.digest)) held.set(content.digest, size);
    }
    const inUse = new Set(tree.entries().map(([, { content }]) => content?.digest));
    const old = [...held].filter(([digest]) => !inUse.has(digest));
    let bytes = old.reduce((total, [, size]) => total + size, 0);
    for (const [digest, size] of old) {
      if (bytes <= limits.carriedBytes) break;
      held.delete(digest);
      blobs.set(contentName(digest), undefined);
      bytes -= size;
    }
  }

  return {
    stored: checkpoints.map((checkpoint) => ({ ...checkpoint, changes: checkpoint.changes.map(toLocal) })),
    seed: async () => oldEntries,
    admit(changes, tree) {
      if (changes.length === 0) return;
      const entries = new Map<string, Entry | undefined>(tree.entries());
      for (const { path, after } of changes) entries.set(path, after);
      const present = [...entries.values()].filter((entry) => entry !== undefined);
      if (present.length > limits.carriedFiles || present.some(({ omitted }) => omitted === 'checkpointFiles')) {
        throw limitExceeded('carriedFiles', limits.carriedFiles, 'The workspace');
      }
      const bytes = present.reduce((total, { kind, size }) => total + (kind === 'file' ? size : 0), 0);
      if (bytes > limits.carriedBytes) throw limitExceeded('carriedBytes', limits.carriedBytes, 'The workspace');
      for (const { path, after } of changes) refuseForbidden(Buffer.from(`${path} ${after?.target}`), "A file's name");
    },
    async keep(source, path) {
      const original = source.bytes();
      refuseForbidden(original, secrets.cutName(path).replaceAll('\0', ''));
      const { bytes, cuts } = secrets.cut(original);
      const digest = digestOf(bytes, cuts);
      if (!held.has(digest)) blobs.set(contentName(digest), new Uint8Array(bytes));
      held.set(digest, original.length);
      return { content: { digest, ...(cuts.length > 0 && { secrets: cuts }) }, size: original.length };
    },
    has: ({ digest, secrets: cuts = [] }) => held.has(digest) && (!options.lenient || secrets.canFill(cuts)),
    async *read({ digest, secrets: cuts = [] }) {
      const bytes = blobs.get(contentName(digest)) ?? (await options.getBlob(contentName(digest)));
      if (!bytes) throw damaged(`lacks the content ${digest}`);
      yield secrets.fill(bytes, cuts);
    },
    async append(checkpoint, tree) {
      const lost = checkpoint.changes.find(({ after }) => after?.omitted && after.omitted !== 'special');
      if (lost) throw notKept(`${secrets.cutName(lost.path).replaceAll('\0', '')} cannot be read`);
      const news = checkpoint.changes.filter(({ before, after }) => !isSameWithLinks(before, after));
      const stored = toStored({ ...checkpoint, changes: news });
      // Work that no commit holds is lost with its worker, so nothing is ever left open here.
      checkpoints.push({ ...stored, next: 'outside', changes: stored.changes.map(toPortable) });
      if (news.length === 0 && !checkpoint.undo && checkpoints.length > 1) return;
      dropOldVersions(tree);
      isStale = true;
    },
    unsaved: () => undefined,
    takeBlobs() {
      const taken = new Map(blobs);
      blobs.clear();
      const next: Manifest = { format: 2, checkpoints, held: [...held] };
      if (isStale) taken.set(manifestName, new TextEncoder().encode(JSON.stringify(next)));
      isStale = false;
      return taken;
    },
    close() {},
  };
}
