/** Counts a script's own time. */
export interface Clock {
  /** Milliseconds since the clock was made, less its pauses. */
  elapsed(): number;
  /** Stops the clock until `wait` settles. Pauses may overlap. */
  pause<Result>(wait: () => Promise<Result>): Promise<Result>;
}

export function createClock(): Clock {
  let counted = 0;
  let runningSince = performance.now();
  let pauses = 0;
  const elapsed = (): number => counted + (pauses > 0 ? 0 : performance.now() - runningSince);
  return {
    elapsed,
    async pause(wait) {
      counted = elapsed();
      pauses++;
      try {
        return await wait();
      } finally {
        if (--pauses === 0) runningSince = performance.now();
      }
    },
  };
}
