/** The shape that React's `useSyncExternalStore` takes. A snapshot is never changed, only replaced. */
export interface Store<State> {
  readonly getSnapshot: () => State;
  readonly subscribe: (listener: () => void) => () => void;
}

export interface WritableStore<State> extends Store<State> {
  readonly update: (change: Partial<State>) => void;
}

/** `whileWatched` starts with the first subscriber, and what it returns is called after the last. So a server does no work. */
export function createStore<State extends object>(
  initial: State,
  whileWatched?: () => (() => void) | void,
): WritableStore<State> {
  const listeners = new Set<{ notify: () => void }>();
  let state = initial;
  let stop: (() => void) | void;
  return {
    getSnapshot: () => state,
    update(change) {
      state = { ...state, ...change };
      for (const { notify } of listeners) notify();
    },
    subscribe(notify) {
      const listener = { notify };
      listeners.add(listener);
      if (listeners.size === 1) stop = whileWatched?.();
      return () => {
        if (listeners.delete(listener) && listeners.size === 0) stop?.();
      };
    },
  };
}
