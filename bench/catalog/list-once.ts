// Lists one root in a fresh process, then again, and prints the times. Loading the library is not timed.
import type { Catalog } from '@skillhelm/catalog';

export interface Listed {
  count: number;
  first: number;
  again: number;
  /** What stays in use after a collection, in MB. */
  heap: number;
}

const [contender, root = '', cacheFolder] = process.argv.slice(2);

async function lister(): Promise<() => Promise<readonly unknown[]>> {
  if (contender === 'deepagents') {
    const { listSkills } = await import('deepagents');
    console.warn = () => {};
    return async () => listSkills({ projectSkillsDir: root });
  }
  const { openCatalog } = await import('@skillhelm/runtime/node/catalog');
  let catalog: Catalog | undefined;
  return async () => {
    await catalog?.refresh();
    catalog ??= await openCatalog({ roots: [root], cacheFolder });
    return catalog.list();
  };
}

const list = await lister();
let start = performance.now();
const { length: count } = await list();
const first = performance.now() - start;

globalThis.gc?.();
const heap = process.memoryUsage().heapUsed / 1e6;

start = performance.now();
await list();
console.log(JSON.stringify({ count, first, again: performance.now() - start, heap } satisfies Listed));
