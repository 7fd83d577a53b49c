import { programsFolder } from '@skillhelm/sandbox-core/engines';
import type { GuestFile } from '../messages.ts';
import { walk, type SessionFiles } from './files.ts';

/** Copies of all that a guest sees. */
export async function copyFiles(files: SessionFiles): Promise<GuestFile[]> {
  const trees = await Promise.all([...files.mounts.keys()].map((top) => walk(files, top, 'folder')));
  const copies = trees.flat().map(async ({ name: path }) => {
    const info = await files.stat(path);
    if (!info) return [];
    const { kind, modifiedAt } = info;
    // OPFS keeps no execute bit.
    const executable = info.executable || path.startsWith(`${programsFolder}/`);
    const bytes = kind === 'file' ? await files.read(path) : undefined;
    return { path, bytes, executable, modifiedAt, readOnly: await files.isProtected(path) };
  });
  return (await Promise.all(copies)).flat();
}
