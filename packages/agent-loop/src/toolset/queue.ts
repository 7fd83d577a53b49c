/** Orders overlapping work as the loop orders the calls of one reply: reads together, and anything else alone. */
export interface Queue {
  /** Work keeps the place that it has when it is added, however long its `kind` takes to find. */
  add<Result>(kind: Kind | Promise<Kind>, work: () => Promise<Result>): Promise<Result>;
}

type Kind = 'read' | 'write';

const nothing = (): void => {};

export function createQueue(): Queue {
  let placed: Promise<unknown> = Promise.resolve();
  let lastWrite = Promise.resolve();
  let everything = Promise.resolve();

  return {
    async add(kind, work) {
      const place = Promise.all([kind, placed]).then(([found]) => {
        const result = (found === 'read' ? lastWrite : everything).then(work);
        const done = result.then(nothing, nothing);
        everything = everything.then(() => done);
        if (found === 'write') lastWrite = done;
        return { result };
      });
      placed = Promise.allSettled([placed, place]).then(nothing);
      return (await place).result;
    },
  };
}
