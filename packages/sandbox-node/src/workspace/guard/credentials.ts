import { readFileSync, type Stats } from 'node:fs';
import { posix } from 'node:path';
import { baseName, isInside } from '@skillhelm/core';
import { blobId, type Tracking } from '../git/tracking.ts';
import { entriesOf } from '../tree.ts';
import { pathCache } from './cache.ts';
import { folderAbove, identityOf, readSmallFile, stampOf, statOf, textOf, trace } from './paths.ts';
import type { Scan } from './scan.ts';
import type { Memory } from './state.ts';

const samplePattern = /\.(example|sample|template|dist)(\.env)?$/i;

/** `.pem` is also a certificate, and `.key` a Keynote presentation. */
function isHarmlessKeyFile(path: string): boolean {
  if (/\.pem$/i.test(path)) {
    const labels = readSmallFile(path)
      ?.toString('latin1')
      .match(/-----BEGIN [^-]+/g);
    return labels?.every((label) => /CERTIFICATE|PUBLIC KEY|PARAMETERS|CRL/.test(label)) ?? false;
  }
  const stats = statOf(path);
  return stats !== undefined && (stats.isDirectory() || stats.size > 64 * 1024);
}

/** Such a sample is meant to be committed, and the exception would override the guest's own list of ignored files. */
function isSampleExemptFromIgnoring(root: string, path: string): boolean {
  const exempts = (folder: string): boolean =>
    textOf(`${folder}/.gitignore`)
      ?.split('\n')
      .some((line) => line.startsWith('!') && posix.matchesGlob(baseName(path), baseName(line.slice(1).trim()))) ??
    false;
  return samplePattern.test(path) && (exempts(posix.dirname(path)) || exempts(root));
}

/** A guest has a network namespace of its own, so its sockets are not in the host's list. */
function isHostSocket(path: string): boolean {
  try {
    return readFileSync('/proc/net/unix', 'utf8')
      .split('\n')
      .map((line) => line.split(/ +/).slice(7).join(' '))
      .some(
        (bound) => bound === path || (bound !== '' && !bound.startsWith('/') && baseName(bound) === baseName(path)),
      );
  } catch {
    return false;
  }
}

export interface CredentialSearch {
  scan: Scan;
  memory: Memory;
  tracking: Tracking;
  /** Sockets and pipes that the scan does not reach. */
  specials: readonly string[];
  /** What is new appeared during a command, or else while only background processes may have run, or else with no guest. */
  during?: 'command' | 'background';
  /** Nothing of this look is remembered. */
  tentative?: boolean;
}

/** Adds to `memory.hidden` what must be hidden. Gives the paths that are named like credentials, and shown. */
export function credentialFinder(root: string): (search: CredentialSearch) => Promise<Set<string>> {
  const keyFiles = pathCache(isHarmlessKeyFile);
  /** What a command made is no secret from it, until someone else changes it. */
  let madeByGuest = new Map<string, string>();

  return async ({ scan, memory, tracking, specials, during, tentative }) => {
    const { hidden, distrusted, guestSpecials } = memory;
    const shown = new Set<string>();
    const stillGuests = new Map<string, string>();
    const seen = new Set<string>();

    /** The guest can read the index's copy anyway. */
    const equalsIndex = async (path: string): Promise<boolean> => {
      const id = await tracking.idOf(path);
      return id !== undefined && id === blobId(path, id.length);
    };

    async function isTracked(path: string): Promise<boolean> {
      if (!distrusted.has(path)) return (await tracking.idOf(path)) !== undefined;
      if (!(await equalsIndex(path))) return false;
      if (samplePattern.test(path)) distrusted.delete(path);
      return true;
    }

    function isGuests(path: string, stats: Stats): boolean {
      if (during !== 'command' && madeByGuest.get(path) !== stampOf(stats)) return false;
      stillGuests.set(path, stampOf(stats));
      return true;
    }

    function holdsNoSecret(path: string, stats: Stats): boolean {
      if (/\.(pem|key)$/i.test(path)) return keyFiles.get(path) === true;
      return stats.isDirectory() ? statOf(`${path}/pyvenv.cfg`) !== undefined : isSampleExemptFromIgnoring(root, path);
    }

    async function consider(path: string): Promise<void> {
      const stats = statOf(path);
      if (!stats || seen.has(path) || hidden.has(path) || folderAbove(path, hidden)) return;
      seen.add(path);
      if (stats.isSymbolicLink()) {
        shown.add(path);
        const { end } = trace(path);
        if (!isGuests(path, stats) && end !== root && isInside(root, end)) await consider(end);
      } else if (holdsNoSecret(path, stats) || (await isTracked(path))) {
        shown.add(path);
      } else if (stats.isDirectory() && (await tracking.holdsTracked(path))) {
        shown.add(path);
        for (const { name } of entriesOf(path)) await consider(`${path}/${name}`);
      } else if (isGuests(path, stats)) {
        shown.add(path);
      } else {
        hidden.set(path, identityOf(path, stats));
      }
    }

    for (const path of hidden.keys()) if (await equalsIndex(path)) hidden.delete(path);
    for (const path of scan.credential) await consider(path);
    if (!tentative) madeByGuest = stillGuests;
    keyFiles.prune();

    const present = new Set<string>();
    for (const path of [...scan.special, ...specials]) {
      const stats = statOf(path);
      if (!stats || hidden.has(path)) continue;
      // A socket's number is soon used again, so its time belongs to its identity.
      const identity = `${stats.ino}:${stats.isSocket() ? stats.mtimeMs : 'pipe'}`;
      const isNewFromGuest = (): boolean => during !== undefined && !(stats.isSocket() && isHostSocket(path));
      if (guestSpecials.has(identity) || isNewFromGuest()) present.add(identity);
      else hidden.set(path, identityOf(path, stats));
    }
    memory.guestSpecials = present;
    return shown;
  };
}
