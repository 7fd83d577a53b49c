import { toErrorInfo } from '@skillhelm/core';
import { createStore, type WritableStore } from '../store.ts';
import { noTask, type Task } from './controls.ts';

/** What a part has fetched, with the task that one of its buttons started. */
export type Loader<Value, Extra = object> = WritableStore<Task & Extra & { value?: Value }> & {
  /** The old value stays until the new one is here. */
  reload(this: void): Promise<void>;
  /** Loads again once `version` differs from the last. It may be called while the part is drawn. */
  follow(this: void, version: unknown): void;
};

export function createLoader<Value, Extra extends object = object>(
  load: (state: Extra) => Promise<Value>,
  extra = {} as Extra,
): Loader<Value, Extra> {
  type State = Task & Extra & { value?: Value };
  let requests = 0;
  let isWatched = false;
  let seen: unknown;
  const store: WritableStore<State> = createStore<State>({ ...noTask, ...extra }, () => {
    isWatched = true;
    void reload();
    return () => void (isWatched = false);
  });

  async function reload(): Promise<void> {
    const request = ++requests;
    const outcome = await load(store.getSnapshot()).then(
      (value) => ({ value, failure: undefined }),
      (error: unknown) => ({ failure: toErrorInfo(error).message }),
    );
    if (request === requests) store.update(outcome as Partial<State>);
  }

  return {
    ...store,
    reload,
    follow(version) {
      if (isWatched && version !== seen) void reload();
      seen = version;
    },
  };
}
