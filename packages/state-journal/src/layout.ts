// Where runs live in a store. These names are part of the stored format.
import type { Json } from '@skillhelm/core';
import type { RunEvent } from './events.ts';

export const summaryCollection = 'runs';
export const cancelCollection = 'cancel-requests';
/** For a `running` run, the revision at which it was paused, or 0. Later work outdates it. Earlier releases wrote none. */
export const pauseCollection = 'paused-runs';
/** Requests for the toolset that holds a run to release it. */
export const releaseCollection = 'release-requests';
/** One record for each child, under `childKey`, whose value is the child's id. */
export const childCollection = 'child-runs';
/** One record for each run that has an owner and no parent, under `ownerKey`, whose value is the run's id. */
export const ownerCollection = 'runs-by-owner';
/** A record here, named for a collection, says that the runs of earlier releases have been added to that index. */
export const indexCollection = 'indexes';

/** The key prefix of an owner's runs. Long names may share a prefix, so a reader checks each run's owner. */
export const ownerPrefix = (owner: string): string => `${JSON.stringify(owner.slice(0, 100))}/`;

/** Ascending keys give the order of `Journal.list`: the time and each character of the id are inverted. */
export function ownerKey(owner: string, { runId, startedAt }: { runId: string; startedAt: number }): string {
  const id = runId.replaceAll(/./g, (character) => String.fromCharCode(0x9f - character.charCodeAt(0)));
  return `${ownerPrefix(owner)}${9e15 - startedAt}/${id}~`;
}

export const childKey = (parentId: string, childId: string): string => `${parentId}/${childId}`;
/** The name of a run's log in a `JournalStore`. */
export const runLog = (runId: string): string => `run/${runId}`;
/** The key of a run's blob in a `JournalStore`. */
export const artifactKey = (runId: string, artifactId: string): string => `run/${runId}/${artifactId}`;

/** An event as a log entry, without the run id and the revision, which its log and position give. */
export function toEntry({ runId: _runId, revision: _revision, ...entry }: RunEvent): Json {
  return entry as unknown as Json;
}

/** A log entry as an event, without the `seal` that a host may have added. */
export function fromEntry(entry: Json, runId: string, revision: number): RunEvent {
  const { seal: _seal, ...event } = (entry ?? {}) as { seal?: Json };
  return { ...event, runId, revision } as RunEvent;
}
