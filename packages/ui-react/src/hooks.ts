import { createRunStore, createSkillSearch } from '@skillhelm/ui-core';
import type {
  RunController,
  RunSource,
  RunStoreOptions,
  SkillSearchOptions,
  SkillSearchSource,
  SkillSearchState,
  Store,
} from '@skillhelm/ui-core';
import { useEffect, useMemo, useRef, useSyncExternalStore } from 'react';

function useSnapshot<State>({ subscribe, getSnapshot }: Store<State>): State {
  return useSyncExternalStore(subscribe, getSnapshot, getSnapshot);
}

/** A run's state and actions. Make `source` once, outside the component: a new one starts afresh. */
export function useRun(source: RunSource, options: RunStoreOptions = {}): RunController {
  const { runId } = options;
  const store = useMemo(() => createRunStore(source, options), [source]);
  const lastRunId = useRef(runId);
  useEffect(() => {
    if (lastRunId.current !== runId) store.actions.open(runId);
    lastRunId.current = runId;
  }, [store, runId]);
  const state = useSnapshot(store);
  return useMemo(() => ({ ...state, ...store.actions }), [state, store]);
}

/** The skills that match a query, for a picker of your own. */
export function useSkillSearch(
  source: SkillSearchSource,
  options: SkillSearchOptions = {},
): SkillSearchState & { setQuery: (query: string) => void } {
  const search = useMemo(() => createSkillSearch(source, options), [source, options.limit]);
  return { ...useSnapshot(search), setQuery: search.setQuery };
}
