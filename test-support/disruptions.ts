import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import type { Locator } from 'playwright';
import { seeded } from './properties.ts';

/** One seed, or as many as `PROPERTY_RUNS` says. */
export function disruptionSeeds(): number[] {
  const { seed, numRuns } = seeded(1);
  return Array.from({ length: numRuns }, (_, place) => seed + place);
}

export interface Walk {
  seed: number;
  /** What a person does on seeing something. Each move is open to them again whenever that shows. */
  moves: [when: Locator, act: () => Promise<unknown>][];
  until: Locator;
  /** One or two of these follow each move's first time, each after a seeded time of up to `withinMs`. */
  disruptions: (() => unknown)[];
  withinMs: number;
}

const patienceMs = 240_000;

/** Walks an app to its end as a person would who never presses Resume. The times only choose where a disruption falls. */
export async function walkDisrupted({ seed, moves, until, disruptions, withinMs }: Walk): Promise<void> {
  const draws = await fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: 200 });
  const draw = (): number => (draws.pop() ?? 0) / 1000;
  const disrupted = new Set<number>();

  for (const deadline = Date.now() + patienceMs; !(await until.isVisible()); await sleep(50)) {
    if (Date.now() > deadline) throw new Error(`Seed ${seed} is stuck at: ${await until.page().innerText('body')}`);
    for (const [place, [when, act]] of moves.entries()) {
      if (!(await when.isVisible())) continue;
      // What was seen may be gone by now, and then the person looks again.
      const isDone = await act().then(
        () => true,
        () => false,
      );
      if (!isDone || disrupted.has(place)) break;
      disrupted.add(place);
      for (let left = draw() < 0.3 ? 2 : 1; left > 0; left--) {
        // Squared, since most happens just after a move.
        await sleep(draw() ** 2 * withinMs);
        await disruptions[Math.floor(draw() * disruptions.length)]?.();
      }
      break;
    }
  }
}

/** For a move, whose target may go away. */
export const briefly = { timeout: 3000 };
