import type { Json } from '@skillhelm/core';
import { keyVariables } from '@skillhelm/models';
import { createRedactor } from '@skillhelm/sandbox-node';
import { artifactKey, runLog, type JournalStore, type RunEvent, type StoreChange } from '@skillhelm/state-journal';
import type { Notice } from '../assemble.ts';
import type { Variables } from './secrets.ts';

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
  return Object.keys(keys).length > 0 ? createRedactor(Object.entries(keys)) : undefined;
}

/** The blobs that hold no file, but a tool's result that was too large for its event. */
function largeResults({ appends = [] }: StoreChange): Set<string> {
  const keys = appends.flatMap(({ log, entries }) =>
    (entries as unknown as RunEvent[]).flatMap((event) => {
      const output = event.type === 'tool.finished' ? event.result.output : undefined;
      const { artifact, note } = (output ?? {}) as Record<string, Json>;
      const isReference = typeof artifact === 'string' && typeof note === 'string';
      return isReference ? artifactKey(log.slice(runLog('').length), artifact) : [];
    }),
  );
  return new Set(keys);
}

/**
 * Nothing of ours puts a provider's key in the journal, but a prompt, a model or a tool may quote one: it is redacted.
 * A file is never changed. One that holds a key or one of its run's secrets is not stored.
 */
export function withoutKeys<Store extends JournalStore>(
  store: Store,
  secretsOf: (runId: string) => Variables,
  onNotice?: (notice: Notice) => void,
): Store {
  const keys = keyRedactor();
  const redactors = new WeakMap<Variables, typeof keys>();

  function redactorOf(runId: string): typeof keys {
    const secrets = secretsOf(runId);
    if (Object.keys(secrets).length === 0) return keys;
    if (!redactors.has(secrets))
      redactors.set(secrets, createRedactor([...Object.entries(providerKeys()), ...Object.entries(secrets)]));
    return redactors.get(secrets);
  }

  function keptBlobs(change: StoreChange): StoreChange['blobs'] {
    const results = largeResults(change);
    return change.blobs?.flatMap((blob) => {
      const [area, runId = '', ...name] = blob.key.split('/');
      const redactor = area === 'run' ? redactorOf(runId) : keys;
      if (!redactor) return blob;
      if (results.has(blob.key)) return { ...blob, bytes: redactor.bytes(blob.bytes) };
      // Below a run, what is no artifact is a persisted workspace, which has had the values cut out.
      if (area === 'run' && name.length > 1) return blob;
      const held = redactor.nameIn(blob.bytes);
      if (held === undefined) return blob;
      const message = `A file holds the value of ${held}, so the journal keeps no copy of it.`;
      onNotice?.({ code: 'FILE_HOLDS_SECRET', message });
      return [];
    });
  }

  return {
    ...store,
    commit: (change) =>
      store.commit({
        ...change,
        ...(keys && {
          appends: change.appends?.map((append) => ({ ...append, entries: keys.json(append.entries) })),
          records: change.records?.map((record) => ({ ...record, value: keys.json(record.value) })),
        }),
        blobs: change.blobs && keptBlobs(change),
      }),
  };
}
