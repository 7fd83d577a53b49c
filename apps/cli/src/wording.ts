// How values are written for people. The demo's model also runs in browsers, so nothing here may need Node.

export const shortDigest = (digest = ''): string => digest.slice(7, 19);

/** Formats a local time as ISO 8601, which is how the Swedish locale writes it. */
export const localTime = (ms: number): string =>
  new Date(ms).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });

export const percent = (share: number | null | undefined): string =>
  typeof share === 'number' ? `${Math.round(share * 100)}%` : 'no data';

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;
