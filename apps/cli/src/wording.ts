// How values are written for people. The demo's model also runs in browsers, so nothing here may need Node.

export const shortDigest = (digest = ''): string => digest.slice(7, 19);

/** Swedish dates are ISO 8601, in local time. */
export const localTime = (ms: number): string =>
  new Date(ms).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });

export const percent = (share: number | null | undefined): string =>
  typeof share === 'number' ? `${Math.round(share * 100)}%` : 'no data';
