// How much of a run is this user's word: what they wrote on this machine, and what they have seen and accepted.
import { isRecord, parseJson, toBytes } from '@skillhelm/core';
import { applyEvent, artifactKey, startRun, type Journal, type Run, type RunEvent } from '@skillhelm/state-journal';
import { fromEntry } from '@skillhelm/state-journal/internal';
import { sealOf, type SealedLog, type SealedStore, type Seals } from './seals.ts';

/** `place` is where the run is: its workspace and its Temporal. `all` is everything that it has recorded so far. */
export type AcceptScope = 'place' | 'all';

export interface Provenance {
  /** As the journal has it. */
  run: Run;
  /** Nobody else has written any of it. */
  isOwn: boolean;
  /** Its settings are the user's, whatever others have added since. */
  isOwnStart: boolean;
  isOwnPlace: boolean;
  /** The run as it would be if nobody else had approved anything. */
  withOwnApprovals(): Run;
  accept(scope: AcceptScope): Promise<void>;
}

function replay([first, ...rest]: RunEvent[]): Run {
  const run = startRun(first!);
  for (const event of rest) applyEvent(run, event);
  return run;
}

/** An approval stops being one when its question asks for nothing. */
function withoutApprovals(events: RunEvent[], isOwn: (revision: number) => boolean): RunEvent[] {
  const foreign = new Set(
    events.flatMap((event) =>
      event.type === 'question.answered' && event.answer && !isOwn(event.revision) ? event.questionId : [],
    ),
  );
  return events.map((event) =>
    event.type === 'question.asked' && event.question.kind === 'authorize' && foreign.has(event.questionId)
      ? { ...event, question: { ...event.question, message: '', permissions: [] } }
      : event,
  );
}

export async function judge(store: SealedStore, seals: Seals, runId: string, log: SealedLog): Promise<Provenance> {
  const { entries, expected } = log;
  const events = entries.map((entry, index) => fromEntry(entry, runId, index + 1));
  const blobKey = (scope: AcceptScope): string => artifactKey(runId, `accepted/${seals.sign(scope)}`);
  const proof = (scope: AcceptScope, revision: number): string => seals.sign(`${scope} ${expected[revision - 1]}`);

  /** The revision up to which the user has accepted the run, if that part is still as it was. */
  async function accepted(scope: AcceptScope): Promise<number> {
    const stored = parseJson(new TextDecoder().decode(await store.getBlob(blobKey(scope))));
    if (!isRecord(stored) || stored.format !== 1 || typeof stored.revision !== 'number') return 0;
    return stored.proof === proof(scope, stored.revision) ? stored.revision : 0;
  }

  const wrote = (revision: number): boolean => sealOf(entries[revision - 1]) === expected[revision - 1];
  const acceptedTo = events.every(({ revision }) => wrote(revision)) ? 0 : await accepted('all');
  const isOwn = (revision: number): boolean => revision <= acceptedTo || wrote(revision);
  let run: Run | undefined;
  return {
    get run() {
      return (run ??= replay(events));
    },
    isOwn: events.every(({ revision }) => isOwn(revision)),
    isOwnStart: isOwn(1),
    isOwnPlace: isOwn(1) || (await accepted('place')) > 0,
    withOwnApprovals: () => replay(withoutApprovals(events, isOwn)),
    accept(scope) {
      const revision = scope === 'all' ? entries.length : 1;
      const bytes = toBytes(JSON.stringify({ format: 1, revision, proof: proof(scope, revision) }));
      return store.commit({ blobs: [{ key: blobKey(scope), bytes }] });
    },
  };
}

/** Whether this user wrote a run's events, for a journal from `openJournal` or `createRuntime`. */
export async function provenanceOf(journal: Journal, runId: string): Promise<Provenance> {
  const store: SealedStore = journal.store;
  if (store.seals === null) {
    const run = await journal.read(runId);
    const accept = (): Promise<void> => Promise.resolve();
    return { run, isOwn: true, isOwnStart: true, isOwnPlace: true, withOwnApprovals: () => run, accept };
  }
  // It throws for a run that is not there.
  await journal.events(runId, { limit: 1 });
  const seals = store.seals!;
  return judge(store, seals, runId, await seals.read(runId));
}
