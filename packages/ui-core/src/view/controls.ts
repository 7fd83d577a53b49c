// Small pieces that several parts share.
import { toErrorInfo } from '@skillhelm/core';
import { formatNumber } from '../format.ts';
import { createStore, type WritableStore } from '../store.ts';
import { h, type Attributes, type Child, type ElementView } from './tree.ts';

/** A button that is unavailable keeps the focus, which a disabled one would drop. */
export function button(
  label: Child,
  onClick: ((event: Event) => unknown) | undefined,
  attributes: Attributes = {},
): ElementView {
  return h(
    'button',
    { type: 'button', class: 'sh-button', onClick, 'aria-disabled': onClick ? undefined : 'true', ...attributes },
    label,
  );
}

export function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

/** A region that scrolls must be reachable by keyboard. */
export function scrollable(tag: string, className: string, label: string, ...children: Child[]): ElementView {
  return h(tag, { class: className, tabindex: 0, role: 'group', 'aria-label': label }, children);
}

export function pager(
  noun: string,
  range: { start: number; size: number; total: number },
  go: (start: number) => void,
): Child {
  const { start, size, total } = range;
  const end = Math.min(start + size, total);
  const step = (arrow: string, label: string, target: number, isPossible: boolean): Child =>
    button(arrow, isPossible ? () => go(target) : undefined, {
      class: 'sh-button sh-quiet sh-arrow',
      'aria-label': `${label} ${noun}`,
      title: label,
    });
  return (
    total > size &&
    h(
      'div',
      { class: 'sh-pager' },
      h('span', { role: 'status' }, `${formatNumber(start + 1)}–${formatNumber(end)} of ${formatNumber(total)}`),
      step('«', 'First', 0, start > 0),
      step('‹', 'Previous', Math.max(start - size, 0), start > 0),
      step('›', 'Next', end, end < total),
      step('»', 'Last', Math.floor((total - 1) / size) * size, end < total),
    )
  );
}

export type Toggle<Extra = object> = WritableStore<{ open: boolean } & Extra>;

export const createToggle = (): Toggle => createStore<{ open: boolean }>({ open: false });

/** The content exists only while it is open, which keeps a long run's page small. */
export function disclosure(toggle: Toggle, className: string, summary: Child, content: () => Child): ElementView {
  const { open } = toggle.getSnapshot();
  return h(
    'div',
    { class: className },
    button(summary, () => toggle.update({ open: !open }), { class: 'sh-summary', 'aria-expanded': String(open) }),
    open && h('div', { class: 'sh-details' }, content()),
  );
}

export interface Task {
  pending: boolean;
  failure: string | undefined;
}

export const noTask: Task = { pending: false, failure: undefined };

/** Runs one piece of work at a time, and keeps its failure to be shown. */
export async function runTask(
  store: { getSnapshot: () => Task; update: (task: Task) => void },
  work: () => unknown,
): Promise<void> {
  if (store.getSnapshot().pending) return;
  store.update({ pending: true, failure: undefined });
  try {
    await work();
    store.update(noTask);
  } catch (error) {
    store.update({ pending: false, failure: toErrorInfo(error).message });
  }
}

export function alertLine(text: string | undefined): Child {
  return text && h('p', { class: 'sh-error', role: 'alert' }, text);
}

/** Saves a file, with a type that keeps a browser from ever opening it in this origin. */
export function saveFile(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
