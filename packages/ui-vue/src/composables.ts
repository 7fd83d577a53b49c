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
import { computed, getCurrentInstance, onMounted, onScopeDispose, shallowRef, toValue, watch } from 'vue';
import type { ComputedRef, MaybeRefOrGetter } from 'vue';

function useStore<State, Actions>(store: Store<State>, actions: Actions): ComputedRef<State & Actions> {
  const state = shallowRef(store.getSnapshot());
  const sync = (): void => void (state.value = store.getSnapshot());
  let unsubscribe: (() => void) | undefined;
  const subscribe = (): void => {
    unsubscribe = store.subscribe(sync);
    sync();
  };
  // A server never mounts a component, nor ends its scope.
  if (getCurrentInstance()) onMounted(subscribe);
  else subscribe();
  onScopeDispose(() => unsubscribe?.(), true);
  return computed(() => ({ ...state.value, ...actions }));
}

/** A run's state and actions, in one ref. */
export function useRun(
  source: RunSource,
  options: Omit<RunStoreOptions, 'runId'> & { runId?: MaybeRefOrGetter<string | undefined> } = {},
): ComputedRef<RunController> {
  const store = createRunStore(source, { ...options, runId: toValue(options.runId) });
  watch(
    () => toValue(options.runId),
    (runId) => store.actions.open(runId),
  );
  return useStore(store, store.actions);
}

/** The skills that match a query, for a picker of your own. */
export function useSkillSearch(
  source: SkillSearchSource,
  options?: SkillSearchOptions,
): ComputedRef<SkillSearchState & { setQuery: (query: string) => void }> {
  const search = createSkillSearch(source, options);
  return useStore(search, { setQuery: search.setQuery });
}
