// Fixed to one locale, so that a server and a browser render the same text.
import type { Json, Usage } from '@skillhelm/core';

const grouped = new Intl.NumberFormat('en', { maximumSignificantDigits: 15 });

export const formatNumber = (value: number): string => grouped.format(value);

export function count(amount: number, noun: string): string {
  return `${formatNumber(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return count(bytes, 'byte');
  const [size, unit] = bytes < 1024 ** 2 ? [bytes / 1024, 'KiB'] : [bytes / 1024 ** 2, 'MiB'];
  return `${Number(size.toFixed(1))} ${unit}`;
}

export function formatDuration(ms: number): string {
  const units = [
    [86_400_000, 'd'],
    [3_600_000, 'h'],
    [60_000, 'min'],
    [1000, 's'],
  ] as const;
  const [size, unit] = units.find(([least]) => ms >= least) ?? [1, 'ms'];
  return `${Number((ms / size).toFixed(size === 1 ? 0 : 1))} ${unit}`;
}

export function formatCost(cost: number): string {
  return cost > 0 && cost < 0.0001 ? '<$0.0001' : `$${cost.toFixed(cost < 1 ? 4 : 2)}`;
}

/** The share of input tokens that were cached, if the provider reports it. */
export function cacheShare({ inputTokens, cachedInputTokens }: Usage): string | undefined {
  return cachedInputTokens === undefined || inputTokens === 0
    ? undefined
    : `${Math.floor((100 * cachedInputTokens) / inputTokens)}%`;
}

/** As in "12,000 tokens in (75% cached) · 300 out · $0.0108". Empty for a model that reports no tokens. */
export function describeUsage(usage: Usage): string {
  const { inputTokens, outputTokens, cost } = usage;
  if (inputTokens + outputTokens === 0) return '';
  const cached = cacheShare(usage);
  const input = `${formatNumber(inputTokens)} tokens in${cached ? ` (${cached} cached)` : ''}`;
  return [input, `${formatNumber(outputTokens)} out`, ...(cost === undefined ? [] : [formatCost(cost)])].join(' · ');
}

/** `dueDate` and `due_date` become "Due date". */
export function humanize(name: string): string {
  const words = name
    .replaceAll(/(?<=[a-z\d])[A-Z](?=[a-z])/g, (start) => ` ${start.toLowerCase()}`)
    .replaceAll(/[_-]+/g, ' ');
  return words.trim().replace(/^./u, (first) => first.toUpperCase()) || name;
}

export function toText(value: Json | undefined): string {
  if (value === null || value === undefined) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export { reveal } from '@skillhelm/core';
