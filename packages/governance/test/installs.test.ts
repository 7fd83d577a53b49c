import { expect, test, vi } from 'vitest';
import { openContent } from '../src/content.ts';
import { auditLog, listRecords } from '../src/governor/records.ts';
import { contents, governed } from './harness.ts';

test('the skills of an install share transactions up to a size, and each gets its own entry and version', async () => {
  const { governor, store } = await governed();
  const large = (fill: number) => ({ 'data.bin': new Uint8Array(9 * 1024 * 1024).fill(fill) });
  const skills = await Promise.all(
    [contents('a', 'A.', large(1)), contents('b'), contents('c', 'C.', large(2)), contents('d')].map((content) =>
      openContent(content, { kind: 'installed', label: 'test' }),
    ),
  );
  const commit = vi.spyOn(store, 'commit');
  await governor.recordInstall(skills, 'ada');

  expect(commit.mock.calls.map(([{ appends }]) => appends?.[0]?.entries.length)).toEqual([3, 1]);
  const places = ['a', 'b', 'c', 'd'].map((name, index) => ({ name, seq: index + 1 }));
  expect(await store.readLog(auditLog)).toMatchObject(
    places.map(({ name, seq }) => ({ action: 'skill.installed', actor: 'ada', skill: name, seq })),
  );
  expect(await listRecords(store, 'versions')).toMatchObject(places);
  for (const skill of skills) expect((await governor.openVersion(skill))?.text).toBe(skill.text);
});
