import type { RunStart } from './events.ts';
import { releaseCollection, runLog } from './layout.ts';
import type { Claim, JournalStore } from './stores/port.ts';

const pollMs = 50;
const answerPatienceMs = 3000;
// A holder that has accepted still has to close its sandbox and take a checkpoint.
const releasePatienceMs = 60_000;

/** Asks a toolset to release the run that it holds between calls, and claims it. Returns `undefined` while it is in a call. */
export async function claimFromToolset(store: JournalStore, runId: string): Promise<Claim | undefined> {
  const [start] = await store.readLog(runLog(runId), { limit: 1 });
  if (!(start as RunStart | undefined)?.toolset) return undefined;
  const request = (value: true | undefined): Promise<void> =>
    store.commit({ records: [{ collection: releaseCollection, key: runId, value }] });

  await request(true);
  let claim: Claim | undefined;
  for (let waitedMs = 0; !claim && waitedMs < releasePatienceMs; waitedMs += pollMs) {
    if (waitedMs === answerPatienceMs && (await store.getRecord(releaseCollection, runId))) break;
    await new Promise((resolve) => setTimeout(resolve, pollMs));
    claim = await store.claim(runLog(runId));
  }
  // The holder removes a request that is left behind.
  await request(undefined).catch(() => {});
  return claim;
}
