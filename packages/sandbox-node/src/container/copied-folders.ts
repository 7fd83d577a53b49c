// When a session's folders travel, where the engine cannot mount them.
import { posix } from 'node:path';
import type { Files, PathRule } from '@skillhelm/core';
import type { Program } from '@skillhelm/sandbox-core';
import type { Layout } from '../os/layout.ts';
import type { FolderSync } from '../os/session.ts';
import type { SessionPlace } from '../session/backend.ts';
import { relativeInside } from '../workspace/tree.ts';
import type { ContainerMachine } from './backend.ts';
import { startCopier } from './copier.ts';
import { createCopies } from './copies.ts';
import type { Bind } from './mounts.ts';

export interface CopiedFolders extends FolderSync {
  isAlive(): boolean;
  /** Call it while no guest runs. Copies what the mounts need, and gives them with their sources on the engine's machine. */
  prepare(binds: readonly Bind[], rules: readonly PathRule[]): Promise<Bind[]>;
}

const shared = ['workspace', 'outer'] as const;

export async function copyFolders(
  machine: ContainerMachine,
  place: SessionPlace,
  layout: Layout,
  events: Parameters<typeof startCopier>[1],
): Promise<CopiedFolders> {
  // A session's own read-only folders hold the packages of all skills, of which a program needs few.
  const packageFolders = place.shown.filter((folder) => !machine.readOnly.includes(folder));
  const copier = await startCopier({ ...machine, imageId: machine.image.id }, events);
  const copies = createCopies(copier);
  const packagesSent = new Set<string>();
  const calls = new Set<Promise<unknown>>();
  let [running, mayHaveWritten, isWatched] = [0, false, false];

  copies.add(place.root, 'workspace');
  for (const folder of [place.home, place.temporary]) copies.add(folder, 'private');
  for (const folder of [place.scratch, machine.code()]) copies.add(folder, 'fixed');
  copies.add(place.skills, 'given');

  /** The guest's changes come first, so that a file which both sides changed is noticed. */
  async function catchUp(selection: Parameters<typeof copies.push>[0]): Promise<void> {
    if (running > 0 || mayHaveWritten) await copies.pull(selection);
    await copies.push(selection);
  }

  /** Only those that the program's search paths name. They never change. */
  async function sendPackages({ env = {} }: Program): Promise<void> {
    const named = [env.PYTHONPATH, env.NODE_PATH].flatMap((folders) => folders?.split(':') ?? []);
    for (const path of named.filter((folder) => !packagesSent.has(folder))) {
      if (packageFolders.some((folder) => relativeInside(folder, path))) await copies.push({ path, deep: true });
      packagesSent.add(path);
    }
  }

  const runInCopies: FolderSync['around'] = async (program, run) => {
    await catchUp([...shared, 'given']);
    await sendPackages(program);
    running++;
    const exit = await run().finally(() => running--);
    // A process that was just killed may still write.
    mayHaveWritten = exit.background === true || exit.exitCode === null;
    await copies.pull(shared);
    const notes = [...(exit.notes ?? []), ...copies.takeNotes()];
    return notes.length > 0 ? { ...exit, notes } : exit;
  };

  function syncedFiles(files: Files): Files {
    async function read<Value>(path: string, deep: boolean, call: () => Promise<Value>): Promise<Value> {
      const { source, target } =
        [layout.workspace, layout.skills].find((mount) => `${posix.normalize(path)}/`.startsWith(`${mount.target}/`)) ??
        {};
      await catchUp({ path: source && target ? source + posix.normalize(path).slice(target.length) : path, deep });
      return call();
    }
    async function write(call: () => Promise<void>): Promise<void> {
      await catchUp([...shared, 'given']);
      await call().finally(() => copies.pull(shared));
    }
    return {
      read: (path, range) => read(path, false, () => files.read(path, range)),
      list: (path) => read(path, true, () => files.list(path)),
      stat: (path) => read(path, false, () => files.stat(path)),
      realPath: (path) => read(path, false, async () => (await files.realPath?.(path)) ?? path),
      write: (...args) => write(() => files.write(...args)),
      remove: (path) => write(() => files.remove(path)),
      rename: (from, to) => write(() => files.rename(from, to)),
    };
  }

  return {
    isAlive: () => copier.isAlive(),
    files: syncedFiles,
    async prepare(binds, rules) {
      // Under the rules that the last guest had.
      if (mayHaveWritten) await copies.pull(shared);
      copies.setRules(rules);
      const sources = binds.flatMap(({ source }) => source ?? []);
      for (const folder of place.shown.filter((path) => sources.includes(path)))
        copies.add(folder, packageFolders.includes(folder) ? 'asked' : 'given');
      for (const source of sources) if (copies.nameOf(source) === undefined) copies.add(source, 'outer');
      await copies.push([...shared, 'private', 'given', 'fixed']);
      for (const path of packageFolders) await copies.push({ path, deep: false });
      await copies.check(sources);
      if (!isWatched && Number.isFinite(place.limits.diskBytes)) {
        const names = [place.root, place.home, place.temporary].flatMap((path) => copies.nameOf(path) ?? []);
        await copier.call('watch', names, place.limits.diskBytes);
      }
      isWatched = true;
      return binds.map((bind) => ({
        ...bind,
        source: bind.source && `${copier.volume}/${copies.nameOf(bind.source)}`,
      }));
    },
    around(program, run) {
      const call = runInCopies(program, run).finally(() => calls.delete(call));
      calls.add(call);
      return call;
    },
    async close() {
      try {
        await Promise.allSettled(calls);
        if (copier.isAlive()) await copies.pull(place.workspace.privateFolder ? [...shared, 'private'] : shared);
      } finally {
        await copier.stop();
      }
    },
  };
}
