import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../../test-support/folders.ts';
import { memoryStore } from '../../src/stores/memory.ts';
import { sqliteStore } from '../../src/stores/sqlite/index.ts';
import { journalStoreSuite } from '../../src/testing/index.ts';

describe('memoryStore', () => {
  const separate = 'each memory store is a database of its own';
  journalStoreSuite(
    { test, expect },
    {
      create: () => memoryStore,
      exclude: {
        'keeps data and epochs when it is opened again': separate,
        'shares logs and claims between stores': separate,
      },
    },
  );

  test('refuses ranges and values that make no sense', async () => {
    const store = memoryStore();
    const invalid = { code: 'INVALID_OPTION' };
    await expect(store.readLog('log', { after: -1 })).rejects.toMatchObject(invalid);
    await expect(store.getBlob('b', { length: Number.NaN })).rejects.toMatchObject(invalid);
    for (const entry of [undefined, 1n]) {
      const appends = [{ log: 'log', revision: 0, entries: [entry as never] }];
      await expect(store.commit({ appends })).rejects.toMatchObject(invalid);
    }
  });
});

describe('sqliteStore', () => {
  function create() {
    const path = join(tempFolder(), 'journal.sqlite');
    return ({ namespace }: { namespace: string }) => sqliteStore({ path, namespace });
  }
  journalStoreSuite({ test, expect }, { create });
});
