import { compareText, SkillhelmError } from '@skillhelm/core';
import { indexCollection, ownerCollection, ownerKey, ownerPrefix, summaryCollection } from './layout.ts';
import type { RunStatus, RunSummary } from './run.ts';
import type { JournalStore, RecordWrite } from './stores/port.ts';

export interface RunFilter {
  status?: RunStatus;
  limit?: number;
  /** Lists this run's children, in place of the runs that nobody delegated. */
  parent?: string;
  owner?: string;
  /** Only the runs whose ids start with this. */
  idPrefix?: string;
  /** The last run of the previous page. It need not exist any more. */
  after?: Pick<RunSummary, 'runId' | 'startedAt'>;
}

type Position = NonNullable<RunFilter['after']>;

const pageSize = 100;
const newestFirst = (a: Position, b: Position): number => b.startedAt - a.startedAt || compareText(b.runId, a.runId);

/** Adds a run to its owner's index, or removes it. */
export function ownerIndexWrites(run: Position & Pick<RunSummary, 'owner' | 'parent'>, isListed = true): RecordWrite[] {
  if (run.owner === undefined || run.parent !== undefined) return [];
  return [{ collection: ownerCollection, key: ownerKey(run.owner, run), value: isListed ? run.runId : undefined }];
}

async function allSummaries(store: JournalStore, prefix?: string): Promise<RunSummary[]> {
  return (await store.listRecords(summaryCollection, { prefix })).map(({ value }) => value as unknown as RunSummary);
}

async function indexEarlierRuns(store: JournalStore): Promise<void> {
  if (await store.getRecord(indexCollection, ownerCollection)) return;
  const records = (await allSummaries(store)).flatMap((summary) => ownerIndexWrites(summary));
  await store.commit({ records: [...records, { collection: indexCollection, key: ownerCollection, value: 1 }] });
}

/** The cost of a page does not grow with the journal. */
async function listOwned(
  store: JournalStore,
  owner: string,
  { limit = Infinity, after: position }: RunFilter,
  matches: (summary: RunSummary) => boolean,
): Promise<RunSummary[]> {
  await indexEarlierRuns(store);
  const found: RunSummary[] = [];
  const range = {
    prefix: ownerPrefix(owner),
    after: position && ownerKey(owner, position),
    limit: Math.min(limit, pageSize),
  };
  while (found.length < limit) {
    const page = await store.listRecords(ownerCollection, range);
    const records = await Promise.all(page.map(({ value }) => store.getRecord(summaryCollection, value as string)));
    found.push(...records.flatMap((record) => (record ? [record.value as unknown as RunSummary] : [])).filter(matches));
    if (page.length < range.limit) break;
    range.after = page.at(-1)?.key;
  }
  return found.slice(0, limit);
}

export async function listRuns(store: JournalStore, filter: RunFilter = {}): Promise<RunSummary[]> {
  const { status, limit, parent, owner, idPrefix, after } = filter;
  if (after !== undefined && !(typeof after?.runId === 'string' && Number.isInteger(after.startedAt))) {
    throw new SkillhelmError('INVALID_OPTION', 'The option after has no runId or no startedAt.', {
      remedy: 'Give the last run of the previous page.',
    });
  }
  const matches = (summary: RunSummary): boolean =>
    summary.parent === parent &&
    (status === undefined || summary.status === status) &&
    (owner === undefined || summary.owner === owner) &&
    (after === undefined || newestFirst(after, summary) < 0);
  if (owner !== undefined && parent === undefined && !idPrefix) return listOwned(store, owner, filter, matches);
  return (await allSummaries(store, idPrefix)).filter(matches).sort(newestFirst).slice(0, limit);
}
