import { limitExceeded, shellWord } from '@skillhelm/core';
import type { View } from '../guest/view.ts';
import { hashOf, isSame, listHost, readOnHost, type Link } from './host-tree.ts';
import { confirmArrival } from './pull.ts';
import { mustRun, upload } from './transfer.ts';

const wordsPerCommand = 200;

function commands(start: string, paths: readonly string[]): string[] {
  return Array.from({ length: Math.ceil(paths.length / wordsPerCommand) }, (_, index) =>
    [start, ...paths.slice(index * wordsPerCommand, (index + 1) * wordsPerCommand).map(shellWord)].join(' '),
  );
}

/**
 * Makes the machine's folders the same as the host's, and sends only content that it lacks. It always asks the machine
 * something, so that a lost one is noticed before a program starts. `isHidden` knows of credentials newer than `view`.
 */
export async function push(link: Link, view: View, isHidden: (path: string) => Promise<boolean>): Promise<void> {
  const { machine, synced, diskBytes } = link;
  const onHost = listHost(view, machine.paths, synced);
  const differing = [...onHost].filter(([path, entry]) => !isSame(entry, synced.get(path)));
  const hidden = await Promise.all(differing.map(([path]) => isHidden(path)));
  const changed = differing.filter((_, index) => !hidden[index]);
  const files = changed.filter(([, { kind }]) => kind === 'file');
  if (files.reduce((sum, [, { size }]) => sum + size, 0) > diskBytes) {
    throw limitExceeded('diskBytes', diskBytes, 'What the workspace would send to the remote machine');
  }

  const gone = [...synced.keys()].filter((path) => !onHost.has(path));
  const replaced = changed.filter(([path]) => synced.has(path)).map(([path]) => path);
  const folders = changed.filter(([, { kind }]) => kind === 'folder');
  const script = [
    ...commands('rm -rf', [...gone, ...replaced]),
    ...commands(
      'mkdir -p',
      folders.map(([path]) => path),
    ),
    ...[...Map.groupBy(folders, ([, { mode }]) => mode)].flatMap(([mode, same]) =>
      commands(
        `chmod ${mode.toString(8)}`,
        same.map(([path]) => path),
      ),
    ),
    ...changed
      .filter(([, { kind }]) => kind === 'link')
      .map(
        ([path, { content = '' }]) => `rm -f ${shellWord(path)} && ln -s -- ${shellWord(content)} ${shellWord(path)}`,
      ),
  ];
  await mustRun(machine, [...script, ':'].join(' &&\n'));
  for (const path of [...gone, ...replaced]) synced.delete(path);
  for (const [path, entry] of changed) if (entry.kind !== 'file') synced.set(path, entry);
  for (const [path, entry] of onHost) {
    const known = synced.get(path);
    if (known && isSame(entry, known)) known.hostStamp = entry.hostStamp;
  }

  const sent = changed.map(([path]) => path);
  await upload(
    machine,
    files.map(([path, entry]) => ({
      ...entry,
      path,
      read() {
        const bytes = readOnHost(view, path);
        if (bytes) synced.set(path, { ...entry, size: bytes.length, content: hashOf(bytes) });
        return bytes;
      },
    })),
  ).finally(() => (sent.length > 0 ? confirmArrival(link, sent) : undefined));
}
