import type { Json } from '@skillhelm/core';
import type { JournalStore } from './stores/port.ts';

/** What outlives a run, by scope (`user:42`, `project`) and key. Deleting a run leaves it alone. @experimental */
export interface Memories {
  set(scope: string, key: string, value: Json): Promise<void>;
  delete(scope: string, key: string): Promise<void>;
  list(scope: string): Promise<{ key: string; value: Json }[]>;
  clear(scope: string): Promise<void>;
}

/** What runs remember, by scope, for a host to read and change. @experimental */
export function createMemories(store: JournalStore): Memories {
  const collectionOf = (scope: string): string => `memory/${scope}`;
  const write = (scope: string, keys: string[], value: Json | undefined): Promise<void> =>
    store.commit({ records: keys.map((key) => ({ collection: collectionOf(scope), key, value })) });
  const list: Memories['list'] = async (scope) =>
    (await store.listRecords(collectionOf(scope))).map(({ key, value }) => ({ key, value }));

  return {
    list,
    set: (scope, key, value) => write(scope, [key], value),
    delete: (scope, key) => write(scope, [key], undefined),
    clear: async (scope) =>
      write(
        scope,
        (await list(scope)).map(({ key }) => key),
        undefined,
      ),
  };
}
