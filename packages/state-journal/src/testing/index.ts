import { defineSuite, type Expect, type Suite } from '@skillhelm/core/testing';
import type { JournalStore } from '../stores/port.ts';
import type { Cases, OpenStore, StoreCase } from './cases.ts';
import { claimCases } from './claim-cases.ts';
import { dataCases } from './data-cases.ts';
import { sharingCases } from './sharing-cases.ts';

export type { OpenStore } from './cases.ts';

function closingAfter(check: StoreCase): (open: OpenStore, expect: Expect) => Promise<void> {
  return async (open, expect) => {
    const opened: JournalStore[] = [];
    async function openTracked(namespace = 'default'): Promise<JournalStore> {
      const store = await open({ namespace });
      opened.push(store);
      return store;
    }
    try {
      await check(await openTracked(), expect, openTracked);
    } finally {
      await Promise.all(opened.map((store) => store.close()));
    }
  };
}

const cases: Cases = { ...dataCases, ...claimCases, ...sharingCases };

/** The conformance suite for a `JournalStore`. The subject opens stores on one empty database; the suite closes them. */
export const journalStoreSuite: Suite<OpenStore> = defineSuite(
  Object.fromEntries(Object.entries(cases).map(([name, check]) => [name, closingAfter(check)])),
);
