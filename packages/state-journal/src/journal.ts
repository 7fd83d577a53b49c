import { isSkillhelmError, SkillhelmError, toBase64, type Artifact, type ByteRange } from '@skillhelm/core';
import type { RunEvent, RunStart } from './events.ts';
import { applyEvent, startRun } from './reducer.ts';
import { findInterruption } from './interruption.ts';
import {
  artifactKey,
  cancelCollection,
  childCollection,
  childKey,
  fromEntry,
  pauseCollection,
  releaseCollection,
  runLog,
  summaryCollection,
} from './layout.ts';
import { listRuns, ownerIndexWrites, type RunFilter } from './listing.ts';
import { claimFromToolset } from './release-requests.ts';
import { hasEnded, type Interruption, type Run, type RunSummary } from './run.ts';
import type { Claim, JournalStore, RecordWrite } from './stores/port.ts';
import { newRunWriter, runWriter, type RunWriter, type WriterOptions } from './writer.ts';

export interface ClaimOptions extends Partial<Pick<WriterOptions, 'onCommit'>> {
  /** Must be the run's owner, if it has one. */
  owner?: string;
  /** The revision that the caller last saw. If the run has moved on, the claim throws `REVISION_CONFLICT`. */
  revision?: number;
  /** Takes the run from a holder that is presumed dead, which can then write no more. */
  takeOver?: boolean;
  /** Skips the checks for an owner and a parent, for what anyone may do: cancelling, say. */
  anyOwner?: boolean;
}

export interface DeleteOptions {
  /** Removes what a run has outside the journal. It goes first, under the claim, so a failure can be tried again. */
  beforeDelete?: (runId: string) => Promise<void>;
}

export interface RunExport {
  format: 1;
  runId: string;
  events: RunEvent[];
  artifacts: (Artifact & { base64: string })[];
  /** The runs that it delegated. */
  children?: RunExport[];
}

/** The runs in a store. */
export interface Journal {
  readonly store: JournalStore;
  /** Nothing is stored until the writer's first commit. An id that was used is refused. */
  create(runId: string, start: RunStart, options?: Pick<ClaimOptions, 'onCommit'>): Promise<RunWriter>;
  /** Throws `RUN_BUSY` while someone else holds the run. */
  claim(runId: string, options?: ClaimOptions): Promise<RunWriter>;
  read(runId: string): Promise<Run>;
  /** The events that follow the revision `after`. */
  events(runId: string, range?: { after?: number; limit?: number }): Promise<RunEvent[]>;
  /** Newest first: the runs that nobody delegated, or the children of `parent`. */
  list(filter?: RunFilter): Promise<RunSummary[]>;
  /** The run's interruption, if its process or tab died while it was at work. A run that was paused is not interrupted. */
  interruption(runId: string): Promise<Interruption | undefined>;
  readArtifact(runId: string, artifactId: string, range?: ByteRange): Promise<Uint8Array>;
  export(runId: string): Promise<RunExport>;
  /** Removes the run with its artifacts and its children. */
  delete(runId: string, options?: DeleteOptions): Promise<void>;
  /** Deletes the runs that ended before a time, and gives their ids. Runs that wait or are blocked stay. */
  prune(options: { before: number; dryRun?: boolean } & DeleteOptions): Promise<string[]>;
  /** Asks whichever process holds the run to cancel it. `undefined` withdraws the request. */
  requestCancel(runId: string, request: { reason?: string } | undefined): Promise<void>;
  /** The run's pending request to cancel, if any. */
  cancelRequest(runId: string): Promise<{ reason?: string } | undefined>;
  /** The runs that someone wants cancelled, each with the reason, or released. */
  requests(): Promise<{ cancel: Map<string, string | undefined>; release: string[] }>;
  /** Tells whoever asked for the run that its holder is releasing it. */
  acceptRelease(runId: string): Promise<void>;
}

/** Makes a run id. Ids sort by the time that they were made. */
export function newRunId(): string {
  return `${Date.now().toString(36)}-${crypto.randomUUID().slice(0, 8)}`;
}

function runNotFound(runId: string): SkillhelmError {
  return new SkillhelmError('RUN_NOT_FOUND', `There is no run ${JSON.stringify(runId)} in this journal.`, {
    remedy:
      'List the runs ("skillhelm runs"), in the same project and with the same --home, --journal and --namespace.',
  });
}

function runExists(runId: string): SkillhelmError {
  return new SkillhelmError('RUN_EXISTS', `There is a run ${runId} already.`, {
    remedy: 'Resume that run, or choose another id.',
  });
}

/** Validates a run id. It also names the run's folder, so it cannot be a path. */
export function checkRunId(runId: string): void {
  if (/^[A-Za-z0-9][\w.-]{0,127}$/.test(runId)) return;
  throw new SkillhelmError('INVALID_RUN_ID', `${JSON.stringify(runId)} cannot be a run's id.`, {
    remedy: 'Use 1 to 128 of A-Z a-z 0-9 _ . - and start with a letter or digit.',
  });
}

/** Reads an artifact, if it was stored. The journal does not keep a file that holds a secret. */
export function artifactIfStored(
  { store }: Pick<Journal, 'store'>,
  runId: string,
  id: string,
): Promise<Uint8Array | undefined> {
  return store.getBlob(artifactKey(runId, id));
}

/** Throws for a child run, which can be continued only through its parent. */
export function checkTopLevel(runId: string, { parent }: { parent?: string }): void {
  if (parent === undefined) return;
  throw new SkillhelmError('RUN_IS_CHILD', `Run ${runId} was delegated by run ${parent}, and is part of it.`, {
    remedy: `Do this to run ${parent}.`,
    details: { parent },
  });
}

export function checkClaimant(run: Run, { owner, revision, anyOwner }: ClaimOptions): void {
  if (!anyOwner) checkTopLevel(run.id, run.start);
  if (!anyOwner && run.owner !== undefined && run.owner !== owner) {
    throw new SkillhelmError('RUN_OWNED', `Run ${run.id} belongs to ${JSON.stringify(run.owner)}.`, {
      remedy: 'Act as that owner, or hand the run over first ("skillhelm state handoff").',
    });
  }
  if (revision === undefined || revision === run.revision) return;
  throw new SkillhelmError('REVISION_CONFLICT', `Run ${run.id} is at revision ${run.revision}, not ${revision}.`, {
    remedy: 'Read the run again, and redo the change on what it holds now.',
    details: { revision: run.revision },
  });
}

/** The runs in a store. */
export function createJournal(store: JournalStore): Journal {
  async function events(runId: string, range: { after?: number; limit?: number } = {}): Promise<RunEvent[]> {
    const entries = await store.readLog(runLog(runId), range);
    if (entries.length === 0 && !(await store.getRecord(summaryCollection, runId))) throw runNotFound(runId);
    return entries.map((entry, index) => fromEntry(entry, runId, (range.after ?? 0) + index + 1));
  }

  function replay(runId: string, [first, ...rest]: RunEvent[]): Run {
    if (!first) throw runNotFound(runId);
    const run = startRun(first);
    for (const event of rest) applyEvent(run, event);
    return run;
  }

  const read = async (runId: string): Promise<Run> => replay(runId, await events(runId));

  /** The claim passes to what `open` gives, or is released if that throws. */
  async function withClaim<Opened>(
    runId: string,
    { takeOver = false, anyOwner }: ClaimOptions,
    open: (claim: Claim) => Promise<Opened>,
  ): Promise<Opened> {
    let claim = await store.claim(runLog(runId), { takeOver });
    // Cancelling has a request of its own.
    if (!anyOwner) claim ??= await claimFromToolset(store, runId);
    if (!claim) {
      throw new SkillhelmError('RUN_BUSY', `Another process or tab is working on run ${runId}.`, {
        remedy: 'Wait until it stops, or cancel the run.',
      });
    }
    try {
      return await open(claim);
    } catch (error) {
      await claim.release();
      throw error;
    }
  }

  async function childrenOf(runId: string): Promise<string[]> {
    return (await store.listRecords(childCollection, { prefix: childKey(runId, '') })).map(
      ({ value }) => value as string,
    );
  }

  async function withInterruption(summary: RunSummary): Promise<RunSummary> {
    if (summary.status !== 'running') return summary;
    // One run that is damaged, too new or just deleted must not take the list with it.
    const interrupted = await findInterruption({ store, read }, summary.runId).catch(() => undefined);
    return interrupted ? { ...summary, interrupted } : summary;
  }

  async function readArtifact(runId: string, artifactId: string, range?: ByteRange): Promise<Uint8Array> {
    const bytes = await store.getBlob(artifactKey(runId, artifactId), range);
    if (bytes) return bytes;
    throw new SkillhelmError('ARTIFACT_NOT_FOUND', `Run ${runId} has no artifact ${JSON.stringify(artifactId)}.`, {
      remedy: 'Use the id that the result or the attachment gave. A file that holds a secret is only in the workspace.',
    });
  }

  async function exportRun(runId: string): Promise<RunExport> {
    const history = await events(runId);
    const artifacts: RunExport['artifacts'] = [];
    for (const artifact of replay(runId, history).artifacts) {
      const bytes = await artifactIfStored({ store }, runId, artifact.id);
      if (bytes) artifacts.push({ ...artifact, base64: toBase64(bytes) });
    }
    const children = await Promise.all((await childrenOf(runId)).map(exportRun));
    return { format: 1, runId, events: history, artifacts, ...(children.length > 0 && { children }) };
  }

  async function deleteWithChildren(summary: RunSummary): Promise<void> {
    const ids = [summary.runId];
    const records: RecordWrite[] = ownerIndexWrites(summary, false);
    for (const id of ids) {
      for (const collection of [summaryCollection, cancelCollection, pauseCollection, releaseCollection])
        records.push({ collection, key: id, value: undefined });
      for (const childId of await childrenOf(id)) {
        ids.push(childId);
        records.push({ collection: childCollection, key: childKey(id, childId), value: undefined });
      }
    }
    await store.commit({
      deletes: { logs: ids.map(runLog), blobPrefixes: ids.map((id) => artifactKey(id, '')) },
      records,
    });
  }

  /** Judges the run under the claim, so that one resumed in the meantime stays. */
  async function deleteIf(
    runId: string,
    isDue: (summary: RunSummary) => boolean,
    { beforeDelete }: DeleteOptions,
  ): Promise<boolean> {
    return withClaim(runId, {}, async (claim) => {
      const summary = await store.getRecord(summaryCollection, runId);
      if (!summary) throw runNotFound(runId);
      checkTopLevel(runId, summary.value as unknown as RunSummary);
      const due = isDue(summary.value as unknown as RunSummary);
      if (due) {
        await beforeDelete?.(runId);
        await deleteWithChildren(summary.value as unknown as RunSummary);
      }
      await claim.release();
      return due;
    });
  }

  return {
    store,
    read,
    events,
    list: async (filter) => Promise.all((await listRuns(store, filter)).map(withInterruption)),
    async interruption(runId) {
      const summary = (await store.getRecord(summaryCollection, runId))?.value as RunSummary | undefined;
      return summary?.status === 'running' ? findInterruption({ store, read }, runId) : undefined;
    },
    readArtifact,
    async create(runId, start, { onCommit = () => {} } = {}) {
      checkRunId(runId);
      const refuseIfUsed = async (): Promise<void> => {
        if (await store.getRecord(summaryCollection, runId)) throw runExists(runId);
      };
      await refuseIfUsed();
      return withClaim(runId, {}, async (claim) => {
        await refuseIfUsed();
        return newRunWriter(runId, start, { store, claim, onCommit });
      });
    },
    async claim(runId, { onCommit = () => {}, ...claimant } = {}) {
      await events(runId, { limit: 1 });
      return withClaim(runId, claimant, async (claim) => {
        const run = await read(runId);
        checkClaimant(run, claimant);
        return runWriter(run, { store, claim, onCommit });
      });
    },
    export: exportRun,
    async delete(runId, options = {}) {
      await deleteIf(runId, () => true, options);
    },
    async prune({ before, dryRun, ...options }) {
      const isDue = (summary: RunSummary): boolean => hasEnded(summary) && summary.updatedAt < before;
      const pruned: string[] = [];
      for (const { runId } of (await listRuns(store)).filter(isDue)) {
        try {
          if (dryRun || (await deleteIf(runId, isDue, options))) pruned.push(runId);
        } catch (error) {
          // Someone has taken it up again, or has deleted it first.
          if (!isSkillhelmError(error, 'RUN_BUSY') && !isSkillhelmError(error, 'RUN_NOT_FOUND')) throw error;
        }
      }
      return pruned;
    },
    requestCancel: (runId, request) =>
      store.commit({ records: [{ collection: cancelCollection, key: runId, value: request }] }),
    cancelRequest: async (runId) =>
      (await store.getRecord(cancelCollection, runId))?.value as { reason?: string } | undefined,
    requests: async () => ({
      cancel: new Map(
        (await store.listRecords(cancelCollection)).map(({ key, value }) => [
          key,
          (value as { reason?: string }).reason,
        ]),
      ),
      release: (await store.listRecords(releaseCollection)).map(({ key }) => key),
    }),
    acceptRelease: (runId) =>
      store.commit({ records: [{ collection: releaseCollection, key: runId, value: undefined }] }),
  };
}
