export interface Figure {
  /** What was measured. */
  work: string;
  ours: string;
  /** The peer or baseline of the same run, with its value. */
  peer?: string;
  /** The ratio or score that the target speaks of. */
  result: string;
  /** Absent for a figure that is only reported. */
  target?: { text: string; met: boolean };
}

/** Prints one row of the table that `run.ts` heads. */
export function report({ work, ours, peer = '', result, target }: Figure): void {
  const verdict = target ? `${target.text}: ${target.met ? 'met' : '**missed**'}` : '';
  console.log(`| ${work} | ${ours} | ${peer} | ${result} | ${verdict} |`);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The median milliseconds of each contender. They take turns, so that other load on the machine hits all alike. */
export async function race<Name extends string>(
  contenders: Record<Name, () => unknown>,
  rounds = 5,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => unknown>(contenders).map(([name, work]) => ({
    name,
    work,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { work, times } of entries) {
      const start = performance.now();
      await work();
      times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

export function milliseconds(value: number): string {
  return `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ms`;
}

/** Rounded down, so that a figure just short of its target does not look like the target. */
function speedup(ratio: number): string {
  return ratio < 1 ? `${(1 / ratio).toFixed(2)}× the time` : `${(Math.floor(ratio * 10) / 10).toFixed(1)}× faster`;
}

/** Reports two timings against a target of the form "N times faster". */
export function reportSpeedup(work: string, ours: number, peer: { name: string; time: number }, times?: number): void {
  report({
    work,
    ours: milliseconds(ours),
    peer: `${peer.name} ${milliseconds(peer.time)}`,
    result: speedup(peer.time / ours),
    target: times === undefined ? undefined : { text: `${times}×`, met: peer.time / ours >= times },
  });
}
