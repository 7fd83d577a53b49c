// Moves files to and from a machine: small ones in archives where it has tar, since each request is a round trip.
import { shellWord } from '@skillhelm/core';
import { packTar, unpackTar } from 'modern-tar';
import { hashOf } from './host-tree.ts';
import { machineLost, type Machine } from './machine.ts';

export interface Upload {
  path: string;
  size: number;
  mode: number;
  /** Gives nothing for a file that has gone since. */
  read(): Uint8Array | undefined;
}

const bytesPerBatch = 16 * 2 ** 20;
const requestsAtOnce = 8;

function batches<File extends { size: number }>(files: readonly File[], { hasGnuTools }: Machine): File[][] {
  const all: File[][] = [];
  let room = 0;
  for (const file of files) {
    if (file.size > room || all.at(-1)?.length === (hasGnuTools ? 5000 : requestsAtOnce) || all.length === 0) {
      all.push([]);
      room = bytesPerBatch;
    }
    all.at(-1)?.push(file);
    room -= file.size;
  }
  return all;
}

export async function mustRun({ run }: Machine, script: string): Promise<void> {
  const { exitCode, stderr } = await run(script);
  if (exitCode !== 0) throw machineLost(new Error(`Files could not be put on it. ${stderr.slice(-500)}`.trim()));
}

/** A write can end early without an error, and the next pull would take that for a program's change. */
const holds = (path: string, bytes: Uint8Array): string =>
  `{ sha256sum ${shellWord(path)} | grep -q ${hashOf(bytes)} || { echo 'An upload did not arrive whole.' >&2; false; }; }`;

/** Uploads files. Their folders must exist, and nothing may be at their paths. */
export async function upload(machine: Machine, files: readonly Upload[]): Promise<void> {
  const archive = `${machine.paths.state}/up.tar`;
  for (const batch of batches(files, machine)) {
    const loaded = batch.flatMap((file) => {
      const body = file.read();
      return body ? { ...file, body } : [];
    });
    if (machine.hasGnuTools && loaded.length > 1) {
      const entries = loaded.map(({ path, mode, body }) => ({
        header: { name: path.slice(1), mode, size: body.length },
        body,
      }));
      const packed = await packTar(entries);
      await machine.write(archive, packed);
      await mustRun(machine, `${holds(archive, packed)} && tar -xpmf ${shellWord(archive)} --no-same-owner -C /`);
    } else if (loaded.length > 0) {
      // Each appears whole, since a background process may be looking. The script may run twice.
      const draft = (index: number): string => `${machine.paths.state}/up-${index}`;
      await Promise.all(loaded.map(({ body }, index) => machine.write(draft(index), body)));
      const moves = loaded.map(({ path, mode, body }, index) => {
        const [from, to] = [shellWord(draft(index)), shellWord(path)];
        return `if [ -f ${from} ]; then ${holds(draft(index), body)} && chmod ${mode.toString(8)} ${from} && mv -f ${from} ${to}; else [ -f ${to} ]; fi || exit 1`;
      });
      await mustRun(machine, moves.join('\n'));
    }
  }
}

async function readArchive(machine: Machine, paths: string[], most: number): Promise<Map<string, Uint8Array>> {
  const [list, archive] = [`${machine.paths.state}/down.list`, `${machine.paths.state}/down.tar`];
  await machine.write(list, paths.map((path) => `${path.slice(1)}\0`).join(''));
  const flags = '--format=pax --no-recursion --hard-dereference --null';
  const { exitCode } = await machine.run(`tar -cf ${shellWord(archive)} -C / ${flags} -T ${shellWord(list)}`);
  const bytes = exitCode === 0 ? await machine.read(archive, most) : undefined;
  // Whatever is missing here is read by itself.
  const entries = bytes && bytes.length < most ? await unpackTar(bytes, { strict: true }).catch(() => []) : [];
  return new Map(
    entries.flatMap(({ header, data = new Uint8Array() }) =>
      header.type === 'file' ? [[`/${header.name}`, data]] : [],
    ),
  );
}

/** Leaves out a file that has gone since it was listed. No more than `most` bytes of one are read. */
export async function download(
  machine: Machine,
  files: readonly { path: string; size: number }[],
  most: number,
  take: (path: string, bytes: Uint8Array) => void,
): Promise<void> {
  for (const batch of batches(files, machine)) {
    const paths = batch.map(({ path }) => path);
    const packed = machine.hasGnuTools && paths.length > 1 && (await readArchive(machine, paths, 4 * bytesPerBatch));
    for (let start = 0; start < paths.length; start += requestsAtOnce) {
      const reading = paths.slice(start, start + requestsAtOnce).map(async (path) => {
        const bytes = (packed && packed.get(path)) || (await machine.read(path, most));
        if (bytes) take(path, bytes);
      });
      await Promise.all(reading);
    }
  }
}
