import { expect, test } from 'vitest';
import { takeSlot } from '../src/tools/slots.ts';

const { signal } = new AbortController();

test('tenants take turns at one slot, however many waiters the first has', async () => {
  const order: string[] = [];
  await Promise.all(
    'aaaaabbc'.split('').map(async (tenant) => {
      const free = await takeSlot(1, signal, { tenant, poolSize: 1 });
      order.push(tenant);
      free();
    }),
  );
  expect(order.join('')).toBe('aabcabaa');
});

test("a freed slot goes to the tenant with the fewest, within the tenant's own limit", async () => {
  const held: Record<string, (() => void)[]> = { a: [], b: [], c: [] };
  const ask = (tenant: string, count: number, limit = 8) =>
    Array.from({ length: count }, () =>
      takeSlot(limit, signal, { tenant, poolSize: 8 }).then((free) => held[tenant].push(free)),
    );
  const counts = async () => (
    await new Promise((resolve) => setTimeout(resolve)),
    Object.values(held).map(({ length }) => length)
  );
  const asked = [...ask('a', 12), ...ask('b', 4), ...ask('c', 3, 1)];
  expect(await counts()).toEqual([6, 1, 1]);
  for (const free of held.a.splice(0, 4)) free();
  expect(await counts()).toEqual([3, 2, 1]);
  while ((await counts()).some(Boolean))
    for (const frees of Object.values(held)) for (const free of frees.splice(0)) free();
  await Promise.all(asked);
});
