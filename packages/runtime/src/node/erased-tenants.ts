// A tenant has folders on every machine that served it. The journal counts each tenant's erasures, and each machine
// removes its own folders when it finds a count that it has not acted on.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { JournalStore } from '@skillhelm/state-journal';
import { trustFolderOf } from '../trust/store.ts';
import type { Project } from './project.ts';
import { removeFolder, removeTenantFolders, tenantFolder } from './run-folders.ts';

const collection = 'erased-tenants';

export interface Erasures {
  record(id: string): Promise<void>;
  /** How often the tenant has been erased. */
  count(id: string): Promise<number>;
  list(): Promise<{ id: string; count: number }[]>;
  /** Removes the tenant's folders and grants, unless this machine has done so for that count. */
  applyHere(namespace: string, count: number): Promise<void>;
}

export function openErasures(store: JournalStore, { home, stateFolder }: Project): Erasures {
  return {
    record: (key) => store.commit({ records: [{ collection, key, value: 1 }] }),
    count: async (id) => (await store.getRecord(collection, id))?.revision ?? 0,
    list: async () => (await store.listRecords(collection)).map(({ key, revision }) => ({ id: key, count: revision })),
    async applyHere(namespace, count) {
      const mark = `${tenantFolder({ home, namespace })}.erased`;
      if (Number(await readFile(mark, 'utf8').catch(() => 0)) === count) return;
      await removeTenantFolders({ home, namespace });
      await removeFolder(await trustFolderOf(stateFolder, namespace));
      await mkdir(dirname(mark), { recursive: true, mode: 0o700 });
      await writeFile(mark, String(count));
    },
  };
}
