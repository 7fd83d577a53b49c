import { expect, test, vi } from 'vitest';
import { openContent } from '../src/content.ts';
import { auditLog, listRecords } from '../src/governor/records.ts';
import { contents, governed } from './harness.ts';

test('the skills of an install share transactions up to a size, and each gets its own entry and version', async () => {
  const { governor, store } = await governed();
  const names = 'a b c d e f g h i j'.split(' ');
  const data = (fill: number) => ({ 'data.bin': new Uint8Array(2_000_000).fill(fill) });
  const skills = await Promise.all(
    names.map((name, index) => openContent(contents(name, 'Text.', data(index)), { kind: 'installed', label: 'test' })),
  );
  const commit = vi.spyOn(store, 'commit');
  await governor.recordInstall(skills, 'ada');

  expect(commit.mock.calls.map(([{ appends }]) => appends?.[0]?.entries.length)).toEqual([9, 1]);
  const places = names.map((name, index) => ({ name, seq: index + 1 }));
  expect(await store.readLog(auditLog)).toMatchObject(
    places.map(({ name, seq }) => ({ action: 'skill.installed', actor: 'ada', skill: name, seq })),
  );
  expect(await listRecords(store, 'versions')).toMatchObject(places);
  for (const skill of skills) expect((await governor.openVersion(skill))?.text).toBe(skill.text);
});
