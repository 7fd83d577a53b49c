import { toErrorInfo, type ErrorInfo } from '@skillhelm/core';
import { toClient } from './client/local.ts';
import { isOutage } from './client/outage.ts';
import { backOff } from './client/pause.ts';
import type { RunClient, RunSource, SkillIndex, SkillMatches, SkillSummary } from './client/port.ts';
import { listIndex, matchSkills } from './client/skills.ts';
import { createStore, type Store } from './store.ts';

/** A client, a runtime, a catalog or a plain list. With `onChange`, the query is asked again whenever that says so. */
export type SkillSearchSource =
  | (Pick<RunClient, 'searchSkills'> & { onChange?(listener: () => void): () => void })
  | RunSource
  | SkillIndex
  | readonly SkillSummary[];

export interface SkillSearchState extends SkillMatches {
  query: string;
  /** The skills shown are those of an earlier query. */
  loading: boolean;
  problem: ErrorInfo | undefined;
}

export interface SkillSearch extends Store<SkillSearchState> {
  readonly setQuery: (query: string) => void;
}

export interface SkillSearchOptions {
  query?: string;
  limit?: number;
}

function searcherFor(source: SkillSearchSource, limit: number | undefined): (query: string) => Promise<SkillMatches> {
  if ('searchSkills' in source) return (query) => source.searchSkills(query, { limit });
  if ('journal' in source) return searcherFor(toClient(source), limit);
  return (query) => matchSkills('search' in source ? source : listIndex(source), query, limit);
}

/** Creates a skill search. One query runs at a time, and the next is the latest, so fast typing needs no debounce. */
export function createSkillSearch(
  source: SkillSearchSource,
  { query = '', limit }: SkillSearchOptions = {},
): SkillSearch {
  const search = searcherFor(source, limit);
  const store = createStore<SkillSearchState>(
    { query, skills: [], total: 0, loading: true, problem: undefined },
    () => {
      watching = new AbortController();
      void refresh();
      const unlisten = 'onChange' in source ? source.onChange?.(() => void refresh()) : undefined;
      return () => {
        watching?.abort();
        unlisten?.();
      };
    },
  );
  let watching: AbortController | undefined;
  let isSearching = false;
  let failures = 0;

  async function refresh(): Promise<void> {
    if (isSearching) return;
    isSearching = true;
    const asked = store.getSnapshot().query;
    const outcome = await search(asked).then(
      ({ skills, total }) => ({ skills, total, problem: undefined }),
      (error: unknown) => ({ skills: [], total: 0, problem: toErrorInfo(error) }),
    );
    isSearching = false;
    if (asked !== store.getSnapshot().query) return refresh();
    store.update({ ...outcome, loading: false });

    failures = isOutage(outcome.problem) ? failures + 1 : 0;
    if (failures === 0 || !watching) return;
    await backOff(failures, watching.signal);
    // A later search has its own retry.
    if (!watching.signal.aborted && store.getSnapshot().problem === outcome.problem) return refresh();
  }

  return {
    getSnapshot: store.getSnapshot,
    subscribe: store.subscribe,
    setQuery(typed) {
      store.update({ query: typed, loading: true });
      void refresh();
    },
  };
}
