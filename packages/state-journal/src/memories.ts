import type { Json } from '@skillhelm/core';
import type { JournalStore } from './stores/port.ts';

/** Notes that outlive a run, by scope (`user:42`, `project`) and key. Deleting a run does not delete them. */
export interface Memories {
  /** `owner` is the owner of the run that wrote it. */
  set(scope: string, key: string, value: Json, options?: { owner?: string }): Promise<void>;
  delete(scope: string, key: string): Promise<void>;
  list(scope: string): Promise<{ key: string; value: Json }[]>;
  clear(scope: string): Promise<void>;
}

const collectionOf = (scope: string): string => `memory/${scope}`;
/** Under the same keys, the owner who last wrote each note. */
const authorsOf = (scope: string): string => `memory-authors/${scope}`;

/** What runs remember, by scope, for a host to read and change. */
export function createMemories(store: JournalStore): Memories {
  const write = (scope: string, keys: string[], value?: Json, owner?: string): Promise<void> =>
    store.commit({
      records: keys.flatMap((key) => [
        { collection: collectionOf(scope), key, value },
        { collection: authorsOf(scope), key, value: owner },
      ]),
    });
  const list: Memories['list'] = async (scope) =>
    (await store.listRecords(collectionOf(scope))).map(({ key, value }) => ({ key, value }));

  return {
    list,
    set: (scope, key, value, options) => write(scope, [key], value, options?.owner),
    delete: (scope, key) => write(scope, [key]),
    clear: async (scope) =>
      write(
        scope,
        (await list(scope)).map(({ key }) => key),
      ),
  };
}

/** Deletes the scope `user:OWNER`, and from every other the notes that the owner's runs wrote. */
export async function eraseMemoriesOf(store: JournalStore, owner: string): Promise<void> {
  const memories = createMemories(store);
  await memories.clear(`user:${owner}`);
  for (const collection of (await store.inventory()).collections.filter((name) => name.startsWith(authorsOf('')))) {
    const scope = collection.slice(authorsOf('').length);
    for (const { key, value } of await store.listRecords(collection))
      if (value === owner) await memories.delete(scope, key);
  }
}
