import type { Folder } from '../files/port.ts';
import { compareText } from '../json.ts';
import { defineSuite, type Suite } from './suite.ts';

const text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** The conformance suite for `Files`. The subject is an empty folder. */
export const filesSuite: Suite<Folder> = defineSuite({
  async 'keeps bytes intact and creates the folders above'({ files, path }, expect) {
    const bytes = Uint8Array.from({ length: 256 }, (_, index) => index);
    await files.write(`${path}/a/b/天气.bin`, bytes);
    expect(await files.read(`${path}/a/b/天气.bin`)).toEqual(bytes);
    expect(await files.stat(`${path}/a/b/天气.bin`)).toMatchObject({ kind: 'file', size: 256 });
    expect(await files.stat(`${path}/a/b`)).toMatchObject({ kind: 'folder' });
  },
  async 'replaces a longer file whole'({ files, path }, expect) {
    await files.write(`${path}/a`, 'a long text');
    await files.write(`${path}/a`, 'short');
    expect(text(await files.read(`${path}/a`))).toBe('short');
  },
  async 'reads ranges, also past the end'({ files, path }, expect) {
    await files.write(`${path}/a`, '0123456789');
    expect(text(await files.read(`${path}/a`, { offset: 2, length: 3 }))).toBe('234');
    expect(text(await files.read(`${path}/a`, { offset: 8, length: 30 }))).toBe('89');
    expect(text(await files.read(`${path}/a`, { offset: 30 }))).toBe('');
  },
  async 'lists one level'({ files, path }, expect) {
    await files.write(`${path}/a`, '');
    await files.write(`${path}/b/c`, '');
    expect((await files.list(path)).sort((a, b) => compareText(a.name, b.name))).toEqual([
      { name: 'a', kind: 'file' },
      { name: 'b', kind: 'folder' },
    ]);
  },
  async 'says when a path is missing'({ files, path }, expect) {
    await files.write(`${path}/file`, '');
    expect(await files.stat(`${path}/none`)).toBe(undefined);
    expect(await files.stat(`${path}/file/below`)).toBe(undefined);
    await expect(files.read(`${path}/none`)).rejects.toMatchObject({ code: 'FILE_NOT_FOUND' });
    await expect(files.list(`${path}/none`)).rejects.toMatchObject({ code: 'FILE_NOT_FOUND' });
    await expect(files.rename(`${path}/none`, `${path}/b`)).rejects.toMatchObject({ code: 'FILE_NOT_FOUND' });
  },
  async 'does not treat a folder as a file'({ files, path }, expect) {
    await files.write(`${path}/a/b`, 'kept');
    await expect(files.read(`${path}/a`)).rejects.toMatchObject({ code: 'FILE_FAILED' });
    await expect(files.write(`${path}/a`, '')).rejects.toMatchObject({ code: 'FILE_FAILED' });
    expect(text(await files.read(`${path}/a/b`))).toBe('kept');
  },
  async 'removes a whole folder, twice over'({ files, path }, expect) {
    await files.write(`${path}/a/b/c`, '');
    await files.remove(`${path}/a`);
    await files.remove(`${path}/a`);
    expect(await files.stat(`${path}/a`)).toBe(undefined);
  },
  async 'moves folders, and files over files'({ files, path }, expect) {
    await files.write(`${path}/a/new`, 'new');
    await files.write(`${path}/old`, 'old');
    await files.rename(`${path}/a`, `${path}/b/c`);
    await files.rename(`${path}/b/c/new`, `${path}/old`);
    expect(text(await files.read(`${path}/old`))).toBe('new');
    expect(await files.stat(`${path}/a`)).toBe(undefined);
  },
  async 'does not move over a folder with content'({ files, path }, expect) {
    await files.write(`${path}/a/one`, '');
    await files.write(`${path}/b/two`, 'kept');
    await expect(files.rename(`${path}/a`, `${path}/b`)).rejects.toMatchObject({ code: 'FILE_FAILED' });
    expect(text(await files.read(`${path}/b/two`))).toBe('kept');
  },
  async 'keeps the execute bit'({ files, path }, expect) {
    await files.write(`${path}/run`, '', { executable: true });
    await files.write(`${path}/data`, '');
    expect(await files.stat(`${path}/run`)).toMatchObject({ executable: true });
    expect(await files.stat(`${path}/data`)).toMatchObject({ executable: false });
  },
});
