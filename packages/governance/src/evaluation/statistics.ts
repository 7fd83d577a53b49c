import type { Estimate } from './types.ts';

const z = 1.959964;

/** The 97.5% point of Student's t. Past the table, two terms of its expansion are within 1%. */
function studentT(freedom: number): number {
  const expansion = z + (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);
  return [12.706, 4.303, 3.182, 2.776][freedom - 1] ?? expansion;
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** Wilson's 95% interval, which stays accurate for few observations and for rates of 0 and 1. */
export function wilson(value: number, count: number): Estimate {
  const spread = (z * z) / count;
  const centre = (value + spread / 2) / (1 + spread);
  const half = Math.sqrt(spread * value * (1 - value) + (spread * spread) / 4) / (1 + spread);
  return { value, low: Math.max(0, Math.min(value, centre - half)), high: Math.min(1, Math.max(value, centre + half)) };
}

/**
 * The mean over cases, each given as the scores of its trials. Repeats of a case are not independent, so the interval
 * rests on the effective number of observations: that of the cases, rising towards that of the trials as far as the
 * cases are seen to agree. A few cases may agree by chance, which Korn and Graubard's factor of (z / t)² allows for.
 */
export function passRate(cases: readonly (readonly number[])[]): Estimate | null {
  const rates = cases.filter((scores) => scores.length > 0).map(mean);
  if (rates.length === 0) return null;
  const value = mean(rates);
  const varianceOfMean = mean(rates.map((rate) => (rate - value) ** 2)) / (rates.length - 1);
  const effective =
    varianceOfMean > 1e-12 ? ((value * (1 - value)) / varianceOfMean) * (z / studentT(rates.length - 1)) ** 2 : 0;
  return wilson(value, Math.min(cases.flat().length, Math.max(rates.length, effective)));
}

/** Newcombe's interval for the difference of two rates. */
export function difference(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  return {
    value,
    low: value - Math.hypot(a.value - a.low, b.high - b.value),
    high: value + Math.hypot(a.high - a.value, b.value - b.low),
  };
}
