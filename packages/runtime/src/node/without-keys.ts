import { keyVariables } from '@skillhelm/models/internal';
import { createRedactor } from '@skillhelm/sandbox-node/internal';
import type { JournalStore } from '@skillhelm/state-journal';

// Local servers take any key, so people set "ollama" or "none", which must stay ordinary words.
const shortestKey = 12;

export function providerKeys(): Record<string, string> {
  const keys = keyVariables
    .map((variable) => [variable, process.env[variable] ?? ''] as const)
    .filter(([, key]) => key.length >= shortestKey);
  return Object.fromEntries(keys);
}

export function keyRedactor(): ReturnType<typeof createRedactor> | undefined {
  const keys = providerKeys();
  return Object.keys(keys).length > 0 ? createRedactor(keys) : undefined;
}

/** Nothing of ours puts a provider's key in the journal, but a prompt, a model or a tool may quote one. */
export function withoutKeys(store: JournalStore): JournalStore {
  const redact = keyRedactor();
  if (!redact) return store;
  return {
    ...store,
    commit: (change) =>
      store.commit({
        ...change,
        appends: change.appends?.map((append) => ({ ...append, entries: redact.json(append.entries) })),
        records: change.records?.map((record) => ({ ...record, value: redact.json(record.value) })),
        blobs: change.blobs?.map((blob) => ({ ...blob, bytes: redact.bytes(blob.bytes) })),
      }),
  };
}
