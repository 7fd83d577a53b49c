export interface WebLock {
  name: string;
  release(): Promise<void>;
}

/** A lock under a new name. The browser frees it when its tab or worker ends. */
export function acquireLock(): Promise<WebLock> {
  const name = `skillhelm-claim-${crypto.randomUUID()}`;
  return new Promise((resolve, reject) => {
    const released: Promise<unknown> = navigator.locks
      .request(name, () => {
        const held = Promise.withResolvers<void>();
        async function release(): Promise<void> {
          held.resolve();
          await released;
        }
        resolve({ name, release });
        return held.promise;
      })
      .catch(reject);
  });
}

/** Whether a lock is held. It asks for a shared lock, so that two concurrent checks do not take each other for the holder. */
export function isLockHeld(name: string): Promise<boolean> {
  return navigator.locks.request(name, { mode: 'shared', ifAvailable: true }, (lock) => lock === null);
}
