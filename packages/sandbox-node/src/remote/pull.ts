// Brings what programs changed on the machine to the host.
import * as fs from 'node:fs';
import { join } from 'node:path';
import type { View } from '../guest/view.ts';
import { removeTree } from '../workspace/tree.ts';
import { apply, type Applied, type Changes } from './apply.ts';
import { hashOf, isSame, type Link } from './host-tree.ts';
import { listMachine, type Entry, type Listing } from './listing.ts';
import { download } from './transfer.ts';

export interface Pulled extends Applied {
  hasProcesses: boolean;
  /** Programs wrote more than `diskBytes`, so nothing was brought back. */
  isTooLarge?: boolean;
  /** Files that did not arrive whole. The next pull asks for them again. */
  missing: string[];
}

function changesIn({ machine, synced }: Link, { entries }: Listing): Changes {
  const changes: Changes = new Map();
  const { temporary } = machine.paths;
  for (const [path, entry] of entries) {
    const top = path.startsWith(`${temporary}/`) ? (path.split('/')[2] ?? '') : undefined;
    if (top && machine.othersFiles.has(top) && !synced.has(`${temporary}/${top}`)) continue;
    const known = synced.get(path);
    if (entry.kind === 'file' && entry.stamp !== undefined && entry.stamp === known?.stamp)
      entry.content ??= known.content;
    if (known && isSame(entry, known)) known.stamp = entry.stamp;
    else changes.set(path, entry);
  }
  return changes;
}

/** Forgets those of the paths that the machine does not show. They go up again, and are never taken for removed. */
export async function confirmArrival(link: Link, paths: readonly string[]): Promise<void> {
  const listing = await listMachine(link.machine);
  // For their stamps, since the next listing may not hash them again.
  changesIn(link, listing);
  // A process may have taken one away already.
  if (listing.hasProcesses) return;
  for (const path of paths) if (!listing.entries.has(path)) link.synced.delete(path);
}

/** A download can end early without an error. Only a running process can have changed the file since it was listed. */
function isWhole(listed: Entry, size: number, content: string, hasProcesses: boolean): boolean {
  if (content === listed.content) return true;
  return hasProcesses ? size >= listed.size : size === listed.size && listed.content === undefined;
}

/** Copies the machine's changes to the host. Nothing changes until the last download ends, so a lost machine leaves no partial change. */
export async function pull(link: Link, view: View, scratch: string): Promise<Pulled> {
  const { machine, synced, diskBytes } = link;
  const listing = await listMachine(machine);
  const { entries, hasProcesses, isUnseen, outOfReach } = listing;
  const changes = changesIn(link, listing);
  const tooLarge = {
    hasProcesses,
    isTooLarge: true,
    missing: [],
    refused: new Map(),
    conflicts: new Map(),
    earlier: new Map(),
  };
  let room = diskBytes;
  for (const [path, { size }] of entries) if (!changes.has(path) && synced.get(path)?.byGuest) room -= size;
  const files = [...changes].flatMap(([path, { kind, size }]) => (kind === 'file' ? { path, size } : []));
  if (files.reduce((sum, { size }) => sum + size, 0) > room) return tooLarge;

  const staging = fs.mkdtempSync(join(scratch, 'pull-'));
  try {
    const missing = new Map([...changes].filter(([, { kind }]) => kind === 'file'));
    function take(path: string, bytes: Uint8Array): void {
      const [entry, size, content] = [changes.get(path) as Entry, bytes.length, hashOf(bytes)];
      if (size <= room && !isWhole(entry, size, content, hasProcesses)) return;
      if ((room -= size) < 0) return;
      fs.writeFileSync(join(staging, content), bytes);
      Object.assign(entry, { size, content });
      missing.delete(path);
    }
    for (let attempt = 0; attempt < 2 && room >= 0; attempt++)
      await download(
        machine,
        files.filter(({ path }) => missing.has(path)),
        room + 1,
        take,
      );
    if (room < 0) return tooLarge;
    for (const path of missing.keys()) changes.delete(path);
    // A file that went between the listing and its download may have been moved, so removals wait for the next pull.
    const gone = missing.size > 0 ? [] : [...synced.keys()].filter((path) => !entries.has(path) && !isUnseen(path));
    const isNewlyOutOfReach = outOfReach !== undefined && outOfReach !== link.outOfReach;
    link.outOfReach = outOfReach;
    const absent = { gone, missing: [...missing.values()], outOfReach, isNewlyOutOfReach };
    return { hasProcesses, missing: [...missing.keys()], ...apply(view, synced, changes, absent, staging) };
  } finally {
    removeTree(staging);
  }
}
