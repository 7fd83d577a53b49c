import { limitExceeded, mimeTypeOf, toBytes, type Artifact, type FileContent, type Json } from '@skillhelm/core';
import { asStored } from './as-stored.ts';
import type { RunEvent, RunEventBody, RunStart } from './events.ts';
import { applyEvent, startRun } from './reducer.ts';
import {
  artifactKey,
  childCollection,
  childKey,
  pauseCollection,
  runLog,
  summaryCollection,
  toEntry,
} from './layout.ts';
import { ownerIndexWrites } from './listing.ts';
import { toRunSummary, type Run } from './run.ts';
import type { StoreChange, Claim, JournalStore } from './stores/port.ts';

/** By name within the run. Removing a name also removes those that start with it. */
export type RunBlobs = ReadonlyMap<string, Uint8Array | undefined>;

/** The single writer of a run. What it records is applied to the run's state at once, and stored together at the next `commit`. */
export interface RunWriter {
  readonly run: Run;
  record: (event: RunEventBody) => void;
  /** Stores the bytes with the next commit. The artifact joins the run through the event that names it. */
  stageArtifact: (file: FileContent) => Artifact;
  /** Stores or, without bytes, removes blobs of the host's own with the next commit. They are deleted with the run. */
  stageBlobs: (changes: RunBlobs) => void;
  /** After one failure every later commit fails the same way, since the run's state is then ahead of the store. */
  commit(): Promise<void>;
  /** A commit before letting go on purpose, so that a run which is still `running` does not count as interrupted. */
  pause(): Promise<void>;
  /** Drops what was not committed, and frees the run. */
  release(): Promise<void>;
}

export interface WriterOptions {
  store: JournalStore;
  claim: Claim;
  /** Awaited after each commit, with its events. */
  onCommit: (events: readonly RunEvent[]) => Promise<void> | void;
}

/** The file with its content as bytes. Throws if there are more of them than the limit. */
export function checkArtifact(file: FileContent, artifactBytes: number): FileContent & { content: Uint8Array } {
  const content = toBytes(file.content);
  if (content.length > artifactBytes) throw limitExceeded('artifactBytes', artifactBytes, file.name);
  return { ...file, content };
}

export function newRunWriter(runId: string, start: RunStart, options: WriterOptions): RunWriter {
  const started = asStored<RunEvent>({ type: 'run.started', format: 1, ...start, runId, revision: 1, at: Date.now() });
  return runWriter(startRun(started), options, [started]);
}

export function runWriter(run: Run, { store, claim, onCommit }: WriterOptions, unsaved: RunEvent[] = []): RunWriter {
  const log = runLog(run.id);
  const listing = (): string => `${run.status} ${run.owner}`;
  const blobs = new Map<string, Uint8Array | undefined>();
  let savedListing = unsaved.length > 0 ? '' : listing();
  let indexedOwner = unsaved.length > 0 ? undefined : run.owner;
  let lastCommit = Promise.resolve();

  async function save(isPausing: boolean): Promise<void> {
    if (unsaved.length === 0 && !isPausing) return;
    const events = unsaved.splice(0);
    const change: StoreChange = {
      appends: [{ log, revision: run.revision - events.length, epoch: claim.epoch, entries: events.map(toEntry) }],
    };
    if (blobs.size > 0) {
      change.blobs = [...blobs].flatMap(([key, bytes]) => (bytes ? { key, bytes } : []));
      const blobPrefixes = [...blobs].flatMap(([key, bytes]) => (bytes ? [] : key));
      if (blobPrefixes.length > 0) change.deletes = { blobPrefixes };
      blobs.clear();
    }
    if (savedListing !== listing() || events.some(({ type }) => type === 'run.completed' || type === 'run.failed')) {
      const { parent } = run.start;
      const summary = toRunSummary(run);
      const renewsPause = !parent && !isPausing && !savedListing.startsWith(`${run.status} `);
      change.records = [
        { collection: summaryCollection, key: run.id, value: summary as unknown as Json },
        ...(parent ? [{ collection: childCollection, key: childKey(parent, run.id), value: run.id }] : []),
        ...(renewsPause
          ? [{ collection: pauseCollection, key: run.id, value: run.status === 'running' ? 0 : undefined }]
          : []),
        ...(indexedOwner === run.owner
          ? []
          : [...ownerIndexWrites({ ...summary, owner: indexedOwner }, false), ...ownerIndexWrites(summary)]),
      ];
      indexedOwner = run.owner;
      savedListing = listing();
    }
    if (isPausing)
      change.records = [...(change.records ?? []), { collection: pauseCollection, key: run.id, value: run.revision }];
    await store.commit(change);
    await onCommit(events);
  }

  return {
    run,
    record(body) {
      // The fold gets the event as the store will give it back, and shares no object with whoever made it.
      const event = asStored({ ...body, runId: run.id, revision: run.revision + 1, at: Date.now() });
      applyEvent(run, event);
      unsaved.push(event);
    },
    stageArtifact({ name, content, mimeType = mimeTypeOf(name) }) {
      const id = crypto.randomUUID().slice(-12);
      const bytes = toBytes(content);
      blobs.set(artifactKey(run.id, id), bytes);
      return { id, name, mimeType, size: bytes.length };
    },
    stageBlobs(changes) {
      for (const [name, bytes] of changes) blobs.set(artifactKey(run.id, name), bytes);
    },
    commit: () => (lastCommit = lastCommit.then(() => save(false))),
    pause: () => (lastCommit = lastCommit.then(() => save(run.status === 'running' && !run.start.parent))),
    async release() {
      await Promise.allSettled([lastCommit]);
      await claim.release();
    },
  };
}
