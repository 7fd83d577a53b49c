import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { limitStorage, randomBytes } from '../../../test-support/browser-quota.ts';
import { opfsFiles } from '../src/files/opfs.ts';
import { filesSuite } from '../src/testing/index.ts';

const files = opfsFiles();
const readText = async (path: string) => new TextDecoder().decode(await files.read(path));

function emptyFolder() {
  const path = `/${crypto.randomUUID()}`;
  onTestFinished(() => files.remove(path));
  return path;
}

describe('opfsFiles', () => {
  filesSuite(
    { test, expect },
    { create: () => ({ files, path: emptyFolder() }), exclude: { 'keeps the execute bit': 'OPFS has none' } },
  );

  test('says when storage is full, and keeps what was there', async () => {
    const path = emptyFolder();
    const large = randomBytes(3_000_000);
    await files.write(`${path}/kept`, 'before');
    await files.write(`${path}/folder/large`, large);
    await limitStorage(500_000);

    const full = { code: 'FILE_FAILED', message: expect.stringContaining('is full') };
    await expect(files.write(`${path}/kept`, large)).rejects.toMatchObject(full);
    await expect(files.write(`${path}/new`, large)).rejects.toMatchObject(full);
    await expect(files.rename(`${path}/folder`, `${path}/moved`)).rejects.toMatchObject(full);
    expect(await readText(`${path}/kept`)).toBe('before');
    expect(await files.stat(`${path}/folder/large`)).toMatchObject({ size: large.length });
    expect((await files.list(path)).map(({ name }) => name).sort()).toEqual(['folder', 'kept']);
  });

  test('says when there is no OPFS, and does not take that for a missing file', async () => {
    vi.stubGlobal('navigator', {});
    onTestFinished(() => void vi.unstubAllGlobals());
    await expect(files.stat('/a')).rejects.toMatchObject({
      code: 'FILE_FAILED',
      message: expect.stringContaining('OPFS'),
    });
  });

  test('keeps one whole content when writes to a file overlap', async () => {
    const path = emptyFolder();
    const contents = ['a', 'bb', 'ccc', 'dddd'].map((text) => text.repeat(50_000));
    await Promise.all(contents.map((content) => files.write(`${path}/x/file`, content)));
    expect(contents.includes(await readText(`${path}/x/file`))).toBe(true);
    expect(await files.list(`${path}/x`)).toEqual([{ name: 'file', kind: 'file' }]);
  });
});
