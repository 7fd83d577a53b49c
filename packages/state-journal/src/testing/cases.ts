import { toErrorInfo, type Json } from '@skillhelm/core';
import type { Expect } from '@skillhelm/core/testing';
import type { Claim, JournalStore } from '../stores/port.ts';

/** Each call gives another store on the same database. */
export type OpenStore = (options: { namespace: string }) => JournalStore | Promise<JournalStore>;

export type StoreCase = (
  store: JournalStore,
  expect: Expect,
  openAnother: (namespace?: string) => Promise<JournalStore>,
) => Promise<void>;

export type Cases = Record<string, StoreCase>;

export function append(store: JournalStore, revision: number, entries: Json[], epoch?: number): Promise<void> {
  return store.commit({ appends: [{ log: 'log', revision, entries, epoch }] });
}

export async function mustClaim(store: JournalStore, takeOver = false): Promise<Claim> {
  const claim = await store.claim('log', { takeOver });
  if (!claim) throw new Error('The store refused a claim that it should have granted.');
  return claim;
}

/** `ok`, or the error's code. */
export function outcome(work: Promise<unknown>): Promise<string> {
  return work.then(
    () => 'ok',
    (error: unknown) => toErrorInfo(error).code,
  );
}
