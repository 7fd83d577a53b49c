import { opfsFiles } from '@skillhelm/core/opfs';
import { scriptedModel } from '@skillhelm/models/testing';
import { expect, test } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { governed } from './harness.ts';

const bytes = Uint8Array.of(0, 255, 7);
const file = new File([bytes], 'a.bin');

test.each([file, { name: 'a.bin', content: file }, { name: 'a.bin', content: bytes.buffer }])(
  'a run keeps the bytes of attachment %#',
  async (attachment) => {
    const { agent, journal } = await governed({ model: scriptedModel(['Done.']) });
    const { runId } = await agent.run('Go', { files: [attachment] });
    const [stored] = (await journal.read(runId)).attachments;
    expect(stored).toMatchObject({ name: 'a.bin', size: 3 });
    expect(await journal.readArtifact(runId, stored!.id)).toEqual(bytes);
  },
);

test.each([{ name: 'a', content: { rows: 1 } }, { name: 'a' }, new Blob(['a'])])(
  'a run refuses attachment %#',
  async (attachment) => {
    const { agent } = await governed({ model: scriptedModel(['Done.']) });
    await expect(agent.run('Go', { files: [attachment as never] })).rejects.toMatchObject({ code: 'INVALID_CONTENT' });
  },
);

test('a skill in memory, a candidate and the private file system take a File', async () => {
  const { catalog, governance, source } = await governed({
    skills: [{ text: skillText('notes'), files: { 'a.bin': file } }],
  });
  expect(await catalog.readFile('notes', 'a.bin')).toMatchObject({ content: 'AP8H' });
  expect(() => source.add(file as never)).toThrow(expect.objectContaining({ code: 'INVALID_CONTENT' }));

  await governance.submit({ contents: { 'SKILL.md': new Blob([skillText('draft')]), 'a.bin': file } }, { by: 'ada' });
  const { folder } = await governance.open('draft');
  expect(await folder.files.read(`${folder.path}/a.bin`)).toEqual(bytes);

  const path = `/${crypto.randomUUID()}`;
  await opfsFiles().write(path, file);
  expect(await opfsFiles().read(path)).toEqual(bytes);
});
